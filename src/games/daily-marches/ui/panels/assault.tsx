import { Swords } from 'lucide-preact';
import { at, toggled } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { assaultsOf, strongestFirst } from '../../rules/assault';
import { mostToGoIn } from '../../rules/chances';
import type { LeaderId } from '../../rules/state';
import { leaderHex, unitsAt } from '../../rules/units';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { AttackOdds, flankScene } from '../battle/AttackOdds';
import { facesTo } from '../battle/words';
import type { PanelProps } from '../panel-props';
import { trayOf } from '../Tray';

/** A stack goes by its strongest unit, and an empty fort by its hex. */
export function enemyName({ view, names }: PanelProps, hex: AreaId): string {
  const [first, ...others] = strongestFirst(view, unitsAt(view, hex));
  return first === undefined
    ? names.area(hex)
    : names.unit(first) + (others.length > 0 ? ` and ${others.length} more` : '');
}

export const assaultChip = (context: PanelProps, area: AreaId, leader: LeaderId | null, target: AreaId) => ({
  label: `Assault ${enemyName(context, target)}`,
  select: { area, leader, target, confirming: 'assault' } as const,
});

export function assaultPanel(context: PanelProps): Panel {
  const { scenario, view, names, selection, select } = context;
  const { area, target = -1 } = selection;
  const leader = selection.leader ?? -1;
  const assaults = assaultsOf(scenario, view, leader);
  const units = strongestFirst(view, assaults.find((each) => each.target === target)?.units ?? []);
  const { picked = units } = selection;
  const named = units.filter((unit) => picked.includes(unit));
  const attack = { attackers: named, target, kind: 'assault', leader } as const;
  const from = leaderHex(view, leader);
  return sheetPanel(context, {
    scene: {
      ...(named.length > 0 ? flankScene(scenario, view, attack, [from]) : { hatched: [target] }),
      arrows: [{ path: [from, target], tone: 'attack' }],
    },
    onTap: (hex) =>
      select(
        hex !== null && assaults.some((each) => each.target === hex)
          ? { ...selection, target: hex, picked: undefined }
          : { area, leader, target: hex ?? undefined },
      ),
    tray: trayOf(context, units, (unit) => {
      const most = mostToGoIn(at(scenario.leaders, leader).command, named.indexOf(unit));
      const goes = most > 0 ? `goes on ${facesTo(most)}` : 'never goes';
      return {
        chosen: named.includes(unit),
        note: named.includes(unit) ? goes : 'stays',
        grave: most === 0,
        onClick: () => select({ ...selection, picked: toggled(picked, unit) }),
      };
    }),
    title: `Assault ${enemyName(context, target)}`,
    aside: `${names.leader(leader)} rolls a die`,
    more: (
      <>
        {named.length > 0 && <AttackOdds scenario={scenario} board={view} attack={attack} />}
        <p class="note">A ticked unit tires even if it does not go in.</p>
      </>
    ),
    buttons: [{ label: 'Back', select: { area, leader } }],
    answer: {
      label: 'Order the assault',
      icon: Swords,
      tone: 'attack',
      act: { type: 'assault', leader, units: named, target },
      refusal: named.length === 0 && 'Tick a unit first.',
    },
  });
}
