// What a suggested plan is for.
import type { Aim } from '../../../engine/aims';
import { hexDistance } from '../../../engine/hexes';
import { at, best, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { gainOf, goalsOf } from './goals';
import { marcherFor } from './marching';
import { attackFrom, oddsOf, prospectsOf } from './odds';
import { walk } from './routes';
import type { Scenario } from './scenario';
import { type Board, MOST_FATIGUE } from './state';
import { hexOf, isInfantry } from './units';
import { targetsFrom } from './zones';

/** The furthest that a unit can be from a place, and be said to cover it. */
const COVERING = 2;

/** The board once a plan's marches are made, if nothing stops them. */
function marched(scenario: Scenario, board: Board, plan: readonly Action[]): Board {
  let { units, control } = board;
  for (const action of plan) {
    const tired = action.type === 'lead' ? action.units : action.type === 'march' ? [action.unit] : [];
    units = units.map((unit, id) =>
      tired.includes(id) ? { ...unit, fatigue: Math.min(MOST_FATIGUE, unit.fatigue + 1) } : unit,
    );
    if (action.type !== 'move' && action.type !== 'attack') continue;
    const { unit, path } = action;
    units = units.with(unit, { ...at(units, unit), hex: lastOf(path) });
    if (isInfantry(scenario, unit))
      control = control.map((side, nth) =>
        path.includes(at(scenario.objectives, nth)) ? board.active : side,
      );
  }
  return { ...board, units, control };
}

/** `gain` is what its marches alone do for the planner's score. */
export function aimsOf(scenario: Scenario, board: Board, plan: readonly Action[]) {
  const side = board.active;
  const after = marched(scenario, board, plan);
  const away = (from: AreaId, to: AreaId) => hexDistance(scenario.hexes, from, to);
  // An unnamed hex is no aim to a player, so a goal goes by the place that is nearest to it.
  const placeAt = (hex: AreaId) => best(scenario.hexes.places, (place) => -away(place, hex)) ?? hex;
  const [wanted, guarded] = [side, enemyOf(side)].map((each) =>
    goalsOf(scenario, board, each).flatMap(({ nearest }) => nearest?.area ?? []),
  ) as [AreaId[], AreaId[]];

  function aimOf(action: Action, nth: number): Aim | null {
    if (action.type === 'assault') return { kind: 'attacks', area: action.target, vp: 0 };
    if (action.type === 'dig') return { kind: 'holds', area: hexOf(board, action.unit), vp: 0, digs: true };
    if (action.type === 'attack') {
      const { unit, path, target } = action;
      const before = marched(scenario, board, plan.slice(0, nth));
      // Until the roll is made there is no marcher, and there are no odds.
      const marcher = marcherFor(board, unit);
      const stop = marcher && walk(scenario, before, marcher, path);
      const aim = { kind: 'attacks', area: target, vp: 0 } as const;
      if (!marcher || typeof stop !== 'object') return aim;
      const [then, attack] = attackFrom(before, marcher, stop, target);
      return {
        ...aim,
        exact: true,
        chances: () => [prospectsOf(then, attack, oddsOf(scenario, then, attack)).wins],
      };
    }
    if (action.type !== 'move') return null;
    const { unit, path } = action;
    const [from, to] = [at(path, 0), lastOf(path)];
    const taken = scenario.objectives.find(
      (hex, index) => path.includes(hex) && after.control[index] !== board.control[index],
    );
    if (taken !== undefined) return { kind: 'takes', area: taken, vp: 0 };
    const [met] = targetsFrom(scenario, after, unit, to);
    if (met !== undefined && from !== to) return { kind: 'threatens', area: met, vp: 0 };
    const nearer = [...wanted, ...guarded.filter((hex) => away(to, hex) <= COVERING)].filter(
      (hex) => away(to, hex) < away(from, hex),
    );
    const area = best(nearer, (hex) => -away(to, hex));
    return area === undefined
      ? null
      : { kind: wanted.includes(area) ? 'nears' : 'covers', area: placeAt(area), vp: 0 };
  }
  return {
    aims: plan.flatMap((action, nth) => aimOf(action, nth) ?? []),
    gain: gainOf(scenario, side, board, after),
  };
}
