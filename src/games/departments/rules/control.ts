// Who holds each area once the battles and raids are over.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { forcesAt, hasTroops, menIn, menOf } from './forces';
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

/** The last to march through each area, unless somebody stands there. */
function claimsOf({ scenario, state }: Umpire): Map<AreaId, DepartmentId> {
  const claims = new Map(state.passed.map(({ area, department }) => [area, department]));
  for (const { area, side, away } of state.forces) {
    if (away > 0 || (!claims.has(area) && holderOf(scenario, state.board, area) === side)) continue;
    const here = forcesAt(state, area, side);
    const largest = best(here, (force) => menOf(force, 'infantry'));
    if (hasTroops(state, area, enemyOf(side))) claims.delete(area);
    else if (largest && (!isCity(scenario, area) || menIn(here, 'infantry') > 0))
      claims.set(area, largest.department);
  }
  return claims;
}

/** `raided` is the depots that each side's raiders have burnt this turn. */
export function settleControl(umpire: Umpire, raided: BySide<number>): void {
  const { scenario, state } = umpire;
  const { board } = state;
  const [cities, depots] = [bySide(() => 0), { ...raided }];
  for (const [area, department] of claimsOf(umpire)) {
    const { side } = at(scenario.departments, department);
    // Boats may wait in neutral waters.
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
  for (const side of SIDES) {
    if (cities[side] >= 2) score(umpire, side, 'two-cities', EXTRAS.twoInTurn, null);
    if (depots[side] >= 2) score(umpire, side, 'two-depots', EXTRAS.twoInTurn, null);
  }
}
