// The working copy on which a turn is played. Its forces, squadrons, departments and board may be changed in place.
import type { Dice } from '../../../engine/dice';
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Event, Halt, Report } from './events';
import { endOrder, whoIs } from './forces';
import type { Scenario } from './scenario';
import type { Command, DepartmentId, Force, PointKind, State } from './state';

export interface Umpire {
  scenario: Scenario;
  state: State;
  dice: Dice;
  events: Event[];
}

/** The pieces of a department that is not `changed` are shared with the original. */
export const copyOf = <Whole extends Command>(
  command: Whole,
  changed: (id: DepartmentId) => boolean = () => true,
): Whole => ({
  ...command,
  board: { ...command.board },
  departments: command.departments.map((each) => (changed(each.id) ? { ...each } : each)),
  forces: command.forces.map((each) => (changed(each.department) ? { ...each } : each)),
  squadrons: command.squadrons.map((each) => (changed(each.department) ? { ...each } : each)),
});

export const umpireOf = (scenario: Scenario, state: State, dice: Dice): Umpire => ({
  scenario,
  state: copyOf(state),
  dice,
  events: [],
});

export function announce({ state, events }: Umpire, side: Side | null, report: Report): void {
  events.push(Object.assign(report, { turn: state.turn, side, audience: null }));
}

/** Tells the seats of some departments. If that is every seat, it is told on the table. */
export function tellAll(umpire: Umpire, side: Side, told: readonly DepartmentId[], report: Report): void {
  const { scenario, state, events } = umpire;
  const seats = unique(told.map((id) => at(scenario.departments, id).seat));
  const audience = seats.length === 2 && scenario.seats.length === 2 ? null : seats;
  events.push(Object.assign(report, { turn: state.turn, side, audience }));
}

export function tell({ scenario, state, events }: Umpire, department: DepartmentId, report: Report): void {
  const { side, seat } = at(scenario.departments, department);
  events.push(Object.assign(report, { turn: state.turn, side, audience: [seat] }));
}

export const departmentsOf = (pieces: readonly { department: DepartmentId }[]) =>
  unique(pieces.map(({ department }) => department));

export function score(
  umpire: Umpire,
  side: Side,
  kind: PointKind,
  points: number,
  area: AreaId | null,
): void {
  if (points === 0) return;
  const { board } = umpire.state;
  board.points = {
    ...board.points,
    [side]: { ...board.points[side], [kind]: board.points[side][kind] + points },
  };
  announce(umpire, side, { type: 'scored', kind, points, area });
}

/** Ends the carrying on of these departments' seats. */
export function recall(umpire: Umpire, departments: readonly DepartmentId[]): void {
  const { board } = umpire.state;
  board.seats = board.seats.map((seat) => {
    const own = departments.find((id) => at(umpire.scenario.departments, id).seat === seat.id);
    if (own === undefined || seat.carries === 0) return seat;
    tell(umpire, own, { type: 'recalled' });
    return { ...seat, carries: 0 };
  });
}

export function halt(umpire: Umpire, force: Force, day: number, reason: Halt): void {
  tell(umpire, force.department, { type: 'halted', who: whoIs(force), day, area: force.area, reason });
  endOrder(force);
}

/** Takes forces off the map for good, with their generals. */
export function remove({ state }: Umpire, gone: (force: Force) => boolean): void {
  for (const department of state.departments)
    if (state.forces.some((force) => force.id === department.headquarters && gone(force)))
      department.headquarters = null;
  state.forces = state.forces.filter((force) => !gone(force));
}

export const removeEmpty = (umpire: Umpire) => remove(umpire, ({ brigades }) => brigades.length === 0);
