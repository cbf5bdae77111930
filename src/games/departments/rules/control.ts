// Who holds each area once the battles and raids are over.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { forcesAt, hasTroops, isAfloat, menIn, menOf, whoIs } from './forces';
import { EXTRAS, GREAT_CITY } from './points';
import { holderOf, isCity, menToTake } from './scenario';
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

const ashoreAt = ({ state }: Umpire, area: AreaId, side: Side) =>
  forcesAt(state, area, side).filter((force) => !isAfloat(force));

/** The department that a side's troops would take an area for. A city needs infantry, and more men than its home guard. */
export function captorOf(umpire: Umpire, area: AreaId, side: Side): DepartmentId | undefined {
  const { scenario, state } = umpire;
  if (hasTroops(state, area, enemyOf(side))) return undefined;
  const ashore = ashoreAt(umpire, area, side);
  const needed = holderOf(scenario, state.board, area) === side ? 0 : menToTake(scenario, state.board, area);
  const isEnough = !isCity(scenario, area) || (menIn(ashore, 'infantry') > 0 && menIn(ashore) >= needed);
  return isEnough ? best(ashore, (force) => menOf(force, 'infantry'))?.department : undefined;
}

/** The last to march through each area, unless somebody stands there. Any troops can keep a city. */
function claimsOf(umpire: Umpire): Map<AreaId, DepartmentId> {
  const { scenario, state } = umpire;
  const claims = new Map(state.passed.map(({ area, department }) => [area, department]));
  for (const force of state.forces) {
    const { area, side } = force;
    if (force.away > 0 || isAfloat(force)) continue;
    const isHeld = holderOf(scenario, state.board, area) === side;
    const captor = isHeld ? undefined : captorOf(umpire, area, side);
    if (isHeld) claims.delete(area);
    else if (captor !== undefined) claims.set(area, captor);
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
    const loser = board.control[area] ?? department;
    board.control = board.control.with(area, department);
    announce(umpire, side, { type: 'taken', area, department, city });
    depots[side] += burnDepots(umpire, area, enemyOf(side));
    if (!city) continue;
    cities[side] += 1;
    score(umpire, side, 'cities', at(board.worth, area), area);
    board.worth = board.worth.with(area, Math.ceil(at(board.worth, area) / 2));
    // Some small city falls nearly every turn of a long war.
    recall(
      umpire,
      at(scenario.values, area) >= GREAT_CITY ? [...scenario.departments.keys()] : [department, loser],
    );
  }
  state.passed = [];
}

/** Tells each department that stands in a city with too few to take it. */
export function tellTooFew(umpire: Umpire): void {
  const { scenario, state } = umpire;
  for (const force of state.forces) {
    const { area, side, department } = force;
    if (holderOf(scenario, state.board, area) === side || hasTroops(state, area, enemyOf(side))) continue;
    const [ashore, needed] = [ashoreAt(umpire, area, side), menToTake(scenario, state.board, area)];
    if (menIn(ashore) < needed && ashore.find((each) => each.department === department) === force)
      tell(umpire, department, { type: 'too-few', who: whoIs(force), area, needed });
  }
}

export function scoreHaul(umpire: Umpire, { cities, depots }: Haul): void {
  for (const side of SIDES) {
    if (cities[side] >= 2) score(umpire, side, 'two-cities', EXTRAS.twoInTurn, null);
    if (depots[side] >= 2) score(umpire, side, 'two-depots', EXTRAS.twoInTurn, null);
  }
}
