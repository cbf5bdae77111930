import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import { ruleOf } from '../../rules/special';
import {
  pursuersOf,
  RAID_RP,
  raidNeeds,
  raidSites,
  whyNoRaid,
  RAID_WORDS,
} from '../../rules/special/cavalry-raids';
import { cruisesOf, GUNBOAT_WORDS, STEAM_RP, whyNoCruise } from '../../rules/special/flotillas';
import { type Box, letterOf, type Sleigh } from '../../rules/state';
import { Button } from '../../../../ui/common/Button';
import { listOf } from '../../../../ui/common/words';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { type PanelProps, objectionTo } from '../panel-props';
import { arrowOf } from '../scene';

function raidWords({ scenario, board }: PanelProps, box: Box, area: AreaId): string {
  const needs = raidNeeds(board, box, area);
  const points = ruleOf(scenario, 'cavalry-raids')?.points ?? 0;
  const burns = `The depot burns${points > 0 ? `, for ${points} points` : ''}. `;
  return `It needs a roll of ${needs} or more: ${Math.round((100 * (7 - needs)) / 6)}%, if nobody thwarts it. ${board.depots.includes(area) ? burns : ''}No train runs there until the end of next turn.`;
}

/** A cavalry raid or a cruise, on the selected army's marker. */
export function sortiePanel(context: PanelProps, sleigh: Sleigh, type: 'cavalry-raid' | 'steam'): Panel {
  const { scenario, board, names, selection, select, act } = context;
  const { id: army, side, area: camp } = sleigh;
  const raids = type === 'cavalry-raid';
  const cruises = raids ? [] : cruisesOf(scenario, board, side);
  const sites = raids ? raidSites(scenario, board, sleigh) : cruises.flatMap((path) => path.slice(-1));
  const site = sites.find((area) => area === selection.target);
  const action = { type, army, area: site ?? sites[0] ?? camp };
  const objection = objectionTo(context, action);
  const refused = site === undefined ? selection.target : undefined;
  const whyNot =
    refused === undefined
      ? null
      : `${names.area(refused)}: ${raids ? whyNoRaid(scenario, board, sleigh, refused) : whyNoCruise(scenario, board, side, refused)}`;
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  const path = cruises.find((each) => each.at(-1) === site);
  const rp = raids ? RAID_RP : STEAM_RP;

  const pursuers = raids && site !== undefined ? pursuersOf(scenario, board, sleigh, site) : [];
  const warning =
    pursuers.length > 0
      ? `Cavalry with enemy army ${listOf(pursuers.map(({ id }) => letterOf(id)))} would pursue. If its die and steps match yours, the raid fails and takes a hit.`
      : !raids && own && enemy && enemy.area === site
        ? `A fight: a die plus ${own.strength} must beat a die plus ${enemy.strength}. The loser is weaker by 1, and falls back or sinks.`
        : null;
  const box = context.view.own?.boxes[army];
  const prospect = raids && box && site !== undefined ? raidWords(context, box, site) : null;
  return {
    spending: site === undefined ? 0 : rp,
    rule: raids ? 'field-armies#cavalry' : 'field-armies#gunboats',
    onTap: (tapped) => select({ ...selection, target: tapped ?? undefined }),
    scene: {
      marks: (objection ? [] : sites).map((area) => ({
        area,
        kind: raids || area === enemy?.area ? 'attack' : 'move',
        text: area === site ? '✓' : '',
        label: raids ? 'raid here' : 'steam here',
      })),
      arrows: path ? [arrowOf(path, 'river', side)] : [],
      named: site === undefined ? [] : [site],
      focus: path ?? (site === undefined ? [raids ? camp : (own?.area ?? camp)] : [camp, site]),
    },
    sheet: (
      <Sheet
        title={`${raids ? 'Raid' : 'Gunboats'}${site === undefined ? '' : `${raids ? '' : ' to'} ${names.area(site)}`}`}
        aside={`${rp} RP and ${letterOf(army)}’s marker`}
        buttons={
          <>
            <Button onClick={() => select({ area: camp })}>Back</Button>
            <Button
              tone={raids ? 'attack' : 'primary'}
              refusal={objection ?? (site === undefined && 'Tap a marked area first.')}
              onClick={() => act(action)}
            >
              {raids ? 'Ride out' : 'Steam'}
            </Button>
          </>
        }
      >
        <p class={(objection ?? whyNot ?? warning) ? 'attack-ink' : 'soft'} role="status">
          {objection ?? whyNot ?? warning ?? (site === undefined ? 'Tap a marked area.' : '')}
        </p>
        <p class="note">{prospect ?? (raids ? RAID_WORDS : GUNBOAT_WORDS)}</p>
      </Sheet>
    ),
  };
}
