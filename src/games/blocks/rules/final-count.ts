// The points that are counted only when the game ends, as far as a viewer can tell them.
import { enemyOf, type Side } from '../../../engine/side';
import type { Scenario } from './scenario';
import { isInfantry } from './state';
import type { View } from './view';

/** What infantry that is not home would give its enemy. He cannot tell which face-down blocks are infantry. */
export function dueAtEnd(
  { homecoming, units }: Scenario,
  view: View,
): { side: Side; title: string; least: number; most: number } | null {
  if (!homecoming || (view.result && !view.result.resigned)) return null;
  const { side, areas, vp, title } = homecoming;
  const isOurs = (block: Parameters<typeof isInfantry>[0] & { side: Side }) =>
    block.side === side && isInfantry(block);
  const isHome = ({ area }: { area: number }) => areas.includes(area);
  const come = units.filter((unit) => isOurs(unit) && !view.due.includes(unit.id));
  const seen = [...view.own, ...view.faces].filter(isOurs);
  const backs = view.backs.filter((back) => back.side === side);
  const lost = come.filter(({ id }) => view.sightings[id]?.lost).length + view.disbanded[side];
  const unseen = view.viewer === side ? 0 : come.length - seen.length - lost;
  const backsHome = backs.filter(isHome).length;
  const notSeenHome = come.length - seen.filter(isHome).length;
  return {
    side: enemyOf(side),
    title,
    least: vp * (notSeenHome - Math.min(unseen, backsHome)),
    most: vp * (notSeenHome - Math.max(0, unseen - (backs.length - backsHome))),
  };
}
