import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { SIDES } from '../../../../engine/side';
import { freshReports } from '../../rules/deal-by-reports';
import { objectiveAt } from '../../rules/scenario';
import { isUnentered } from '../../rules/special/inroads';
import { spoilsLeft, spoilWords } from '../../rules/special/spoils';
import { bountiesAt, bountyWords } from '../../rules/special/bounties';
import { reportWords } from '../../rules/special/graded-probes';
import { capitulationWords } from '../../rules/special/capitulation';
import { Button } from '../../../../ui/common/Button';
import { capitalised, count, halves, NATION, SIDE } from '../../../../ui/common/words';
import { Sheet } from '../../../../ui/game/Sheet';
import { worthOf } from '../Briefing';
import { staleIn } from '../scene';
import { statesOf, tokenOf } from '../tokens';
import { Tray } from '../Tray';
import { type PanelProps, type Panel, tokensAt } from '../panel-props';

export function factsOf({ scenario, view }: PanelProps, area: AreaId): string {
  const { port, fortress } = at(scenario.map.areas, area);
  const objective = objectiveAt(scenario, area);
  const holder = at(view.control, area);
  const facts = [
    fortress > 0 && `a fortress for ${count(fortress, 'block')}`,
    port && 'a port',
    scenario.sources[holder].includes(area) && `a source of ${SIDE[holder]} supply`,
    objective && `a ${SIDE[objective.side]} objective (${worthOf(objective)})`,
  ];
  return capitalised(facts.filter(Boolean).join(' · '));
}

/** All that the viewer knows of an area where he has nothing to order. */
export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, names, view, select } = context;
  const tokens = tokensAt(context, area);
  const sightings = staleIn(scenario, view).flatMap(({ area: where, block, sp, turn }) =>
    where === area && !context.finalViews ? { turn, face: tokenOf(scenario, block, sp).face } : [],
  );
  const reports = freshReports(view).filter((report) => report.area === area);
  const sieges = scenario.capitulations.filter((rule) =>
    [rule, ...rule.heights].some((each) => each.area === area),
  );
  const inroads = scenario.inroads.filter((_, index) => isUnentered(scenario, view, index, area));
  return {
    scene: { named: [area], focus: [area] },
    sheet: (
      <Sheet
        tray={SIDES.map((side) => {
          const stack = tokens.filter((token) => token.side === side);
          return stack.length > 0 && <Tray key={side} tokens={stack} />;
        })}
        title={names.area(area)}
        aside={`Held by the ${NATION[at(view.control, area)]}`}
        buttons={<Button onClick={() => select({})}>Close</Button>}
      >
        <p>{factsOf(context, area)}</p>
        <ul class="note">
          {tokens.map((token, place) => {
            const states = statesOf(token).join(', ');
            return states && <li key={place}>{`${token.face?.name ?? 'A hidden block'}: ${states}.`}</li>;
          })}
          {sightings.map(({ face, turn }) => (
            <li key={face?.id}>{face && `Last seen here on turn ${turn}: ${face.name}, ${face.spoken}.`}</li>
          ))}
          {inroads.map(({ place, side, vp }) => (
            <li key={place}>{`${halves(vp)} VP to the ${NATION[side]} when its infantry first enters.`}</li>
          ))}
          {reports.map((report) => (
            <li
              key={report.turn}
            >{`Reported on turn ${report.turn}: ${reportWords(scenario, report)}. It may be false.`}</li>
          ))}
          {spoilsLeft(scenario, view)
            .filter((spoil) => spoil.area === area)
            .map((spoil) => (
              <li key={spoil.index}>{spoilWords(spoil)}</li>
            ))}
          {sieges.map((rule) => (
            <li key={rule.place}>{capitulationWords(scenario, rule)}</li>
          ))}
          {bountiesAt(scenario, area).map((bounty) => (
            <li key={bounty.place}>{bountyWords(scenario, bounty, view.turn)}</li>
          ))}
        </ul>
      </Sheet>
    ),
  };
}
