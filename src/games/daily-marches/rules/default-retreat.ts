import { hexDistance } from '../../../engine/hexes';
import { at, best, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { ActionOf } from './actions';
import { retreatPaths } from './retreats';
import type { Scenario } from './scenario';
import type { Board } from './state';
import { hexOf, onMap, sideOfUnit, unitsAt } from './units';

/** Beyond this many hexes from the enemy, a stack is no safer for going further. */
const SAFE = 3;
/** What each hex of distance is worth, and ending on a road. */
const WORTH = { enemy: 3, goal: 1, friend: 0.5, road: 1.5, step: 0.1 };

/** The side's own goals, or if it has none the enemy's, which it has to guard. */
function goalsOf({ scoring }: Scenario, side: Side): AreaId[] {
  const goals = scoring.flatMap(({ goal }) => goal ?? []);
  const own = goals.filter(({ sides }) => sides.includes(side));
  return (own.length > 0 ? own : goals).flatMap(({ hexes }) => hexes);
}

/** Where the stack that is asked would sensibly go: away from the enemy, towards its goals and friends, by a road. */
export function defaultRetreat(scenario: Scenario, board: Board): ActionOf<'retreat'> | null {
  const { retreat } = board;
  if (!retreat) return null;
  const { hexes } = scenario;
  const side = sideOfUnit(scenario, at(unitsAt(board, retreat.hex), 0));
  const heldBy = (each: Side) => onMap(scenario, board, each).map((unit) => hexOf(board, unit));
  const [enemies, goals] = [heldBy(enemyOf(side)), goalsOf(scenario, side)];
  const friends = heldBy(side).filter((hex) => hex !== retreat.hex);
  const nearest = (from: AreaId, places: readonly AreaId[]) =>
    places.length > 0 ? Math.min(...places.map((hex) => hexDistance(hexes, from, hex))) : 0;

  const chosen = best(retreatPaths(scenario, board, retreat), ({ path }) => {
    const end = lastOf(path);
    const onRoad = hexes.sides.slice(end * 6, end * 6 + 6).some(({ road }) => road);
    return (
      WORTH.enemy * Math.min(SAFE, nearest(end, enemies)) -
      WORTH.goal * nearest(end, goals) -
      WORTH.friend * nearest(end, friends) +
      WORTH.road * Number(onRoad) -
      WORTH.step * path.length
    );
  });
  return chosen ? { type: 'retreat', path: chosen.path } : null;
}
