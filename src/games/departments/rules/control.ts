// Who holds each area once the battles and raids are over.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { forcesAt, hasTroops, isAfloat, menOf } from './forces';
import { EXTRAS } from './points';
import { holderOf, isCity } from './scenario';
import type { DepartmentId } from './state';
import { announce, recall, score, tell, type Umpire } from './umpire';

/** Returns how many there were. */
export function burnDepots(umpire: Umpire, area: AreaId, side: Side): number {
  const owners = umpire.state.departments.filter(
    ({ id, depots }) =>
      at(umpire.scenario.departments, id).side === side && depots.some((depot) => depot.area === area),
  );
  for (const department of owners) {
    department.depots = department.depots.filter((depot) => depot.area !== area);
    tell(umpire, department.id, { type: 'depot-lost', area });
  }
  return owners.length;
}

/** The last to march through each area, unless somebody stands there. Any troops can keep a city, but only infantry take one. */
function claimsOf({ scenario, state }: Umpire): Map<AreaId, DepartmentId> {
  const claims = new Map(state.passed.map(({ area, department }) => [area, department]));
  for (const force of state.forces) {
    const { area, side } = force;
    if (force.away > 0 || isAfloat(force)) continue;
    if (holderOf(scenario, state.board, area) === side || hasTroops(state, area, enemyOf(side)))
      claims.delete(area);
    else {
      const ashore = forcesAt(state, area, side).filter((each) => !isAfloat(each));
      const largest = best(ashore, (each) => menOf(each, 'infantry')) ?? force;
      if (!isCity(scenario, area) || menOf(largest, 'infantry') > 0) claims.set(area, largest.department);
    }
  }
  return claims;
}

/** What each side has taken or burnt in a turn. */
export type Haul = Record<'cities' | 'depots', BySide<number>>;

export function settleControl(umpire: Umpire, { cities, depots }: Haul): void {
  const { scenario, state } = umpire;
  const { board } = state;
  for (const [area, department] of claimsOf(umpire)) {
    const { side } = at(scenario.departments, department);
    if (holderOf(scenario, board, area) !== enemyOf(side)) continue;
    const city = isCity(scenario, area);
    board.control = board.control.with(area, department);
    announce(umpire, side, { type: 'taken', area, department, city });
    depots[side] += burnDepots(umpire, area, enemyOf(side));
    if (!city) continue;
    cities[side] += 1;
    score(umpire, side, 'cities', at(board.worth, area), area);
    board.worth = board.worth.with(area, Math.ceil(at(board.worth, area) / 2));
    recall(umpire, [...scenario.departments.keys()]);
  }
  state.passed = [];
}

export function scoreHaul(umpire: Umpire, { cities, depots }: Haul): void {
  for (const side of SIDES) {
    if (cities[side] >= 2) score(umpire, side, 'two-cities', EXTRAS.twoInTurn, null);
    if (depots[side] >= 2) score(umpire, side, 'two-depots', EXTRAS.twoInTurn, null);
  }
}
