// The roads as a general expects them to be, when rain has stopped and pontoons have been laid.
import type { GameMap } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { pontoonsDue, pontoonsLeft } from '../rules/special/pontoons';
import type { View } from '../rules/view';
import { almanacOf, mapWithout } from '../rules/today';
import { closedCrossings } from '../rules/special/crossings';

/** He marches towards a crossing this many turns before he can bridge it. */
const FORETHOUGHT = 2;

const mayBridge = (scenario: Scenario, view: View, within: number) =>
  pontoonsLeft(scenario, view) > 0 && pontoonsDue(scenario, view) <= view.turn + within;

export function roadsToCome(scenario: Scenario, view: View): GameMap {
  const closed = mayBridge(scenario, view, FORETHOUGHT)
    ? []
    : closedCrossings(scenario, almanacOf(view), false);
  return mapWithout(scenario, closed);
}

/** One whose enemy has a pontoon to hand trusts no river. */
export function asFeared(scenario: Scenario, view: View, side: Side): Scenario {
  if (scenario.pontoons?.side === side || !mayBridge(scenario, view, 1)) return scenario;
  return { ...scenario, map: mapWithout(scenario, []) };
}
