// New brigades and their generals.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { dateOf, isMuster } from './calendar';
import { BATTLES_FOR, BRIGADE_MEN, byId, hasTroops, ledForces, newForce, takeId, whoIs } from './forces';
import { newGeneral } from './generals';
import { citiesOf, holderOf, type Scenario } from './scenario';
import { type Arm, ARMS, type Brigade, type Department, type DepartmentId, MOST_FORCES } from './state';
import { tell, type Umpire } from './umpire';

export const newBrigade = (department: Department, arm: Arm, drill = 0, battles = 0): Brigade => ({
  id: takeId(department),
  arm,
  men: BRIGADE_MEN[arm],
  battles,
  drill,
  rifled: false,
  demoralised: false,
});

/** The brigades that a department gets at the start of a turn, if that is a muster. */
export function recruitsFor(scenario: Scenario, department: DepartmentId, turn: number): number {
  const date = dateOf(scenario, turn);
  const { side } = at(scenario.departments, department);
  return turn > 1 && isMuster(date) ? (scenario.campaign.sides[side].recruits[date.year] ?? 0) : 0;
}

/**
 * Raises brigades under a new general, at the first of `wanted` that is safe, or else in the department's best city.
 * A department with no city gets none. In one that has all the forces it may, they are a garrison, and he joins the
 * force with the fewest generals.
 */
export function raise(
  umpire: Umpire,
  id: DepartmentId,
  wanted: readonly (AreaId | null)[],
  brigades: Partial<Record<Arm, number>>,
  training: 'recruits' | 'raw' | 'seasoned',
): void {
  const { scenario, state, dice } = umpire;
  const department = at(state.departments, id);
  const { side } = at(scenario.departments, id);
  const area = [...wanted, department.muster, ...citiesOf(scenario, state.board, id)].find(
    (each) =>
      each !== null &&
      holderOf(scenario, state.board, each) === side &&
      !hasTroops(state, each, enemyOf(side)),
  );
  if (area === undefined || area === null) return;
  const general = newGeneral(umpire, id);
  const drill = training === 'recruits' ? Math.ceil(dice.roll() / 2) : 0;
  const battles = training === 'seasoned' ? BATTLES_FOR.seasoned : 0;
  const raised = ARMS.flatMap((arm) =>
    Array.from({ length: brigades[arm] ?? 0 }, () => newBrigade(department, arm, drill, battles)),
  );
  const led = ledForces(state, id);
  const host =
    led.length < MOST_FORCES
      ? undefined
      : best(led, ({ generals, besieged, away }) => -generals.length - 9 * Number(besieged || away > 0));
  if (host) host.generals = [...host.generals, general];
  const force = newForce(takeId(department), id, side, area, raised, host ? [] : [general]);
  state.forces = [...state.forces, force].sort(byId);
  if (state.turn > 0) tell(umpire, id, { type: 'mustered', who: whoIs(force), area, brigades, drill });
}

/** Those who are first given orders in the next turn. */
export function muster(umpire: Umpire): void {
  const { scenario, state } = umpire;
  const next = state.turn + 1;
  scenario.departments.forEach(({ forces }, id) => {
    for (const { area, infantry, cavalry, artillery, recruits, turn } of forces)
      if (turn === next)
        raise(umpire, id, [area], { infantry, cavalry, artillery }, recruits ? 'recruits' : 'raw');
    const infantry = recruitsFor(scenario, id, next);
    if (infantry > 0) raise(umpire, id, [], { infantry }, 'recruits');
  });
}
