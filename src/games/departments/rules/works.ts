// What a force does when it stays all turn: a work, or its drill.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Refusal } from './actions';
import { changeBrigades, drillOf, endOrder, menOf, theOne, whoIs } from './forces';
import { holderOf, isBase, isCity, type Scenario } from './scenario';
import { type Board, type Command, DAYS, type Force, type Work, WORKS } from './state';
import { knownLines, type Lines } from './supply';
import { announce, halt, tell, type Umpire } from './umpire';

export const MOST_RATIONS = 56;
/** Rail with this much damage is gone for good. */
export const RUINED = 3;
const FORT_ROOM = { brigade: 1000, engineers: 3000, mostInTurn: 10_000 };

export const canBeMended = ({ damage }: Board, area: AreaId) =>
  at(damage, area) > 0 && at(damage, area) < RUINED;

/** The room that a force would add to a city's fort in one turn. */
export const roomDugBy = ({ brigades }: Force) =>
  Math.min(
    FORT_ROOM.mostInTurn,
    sum(brigades, ({ arm }) => (arm === 'engineers' ? FORT_ROOM.engineers : FORT_ROOM.brigade)),
  );

/** `lines` are the real ones when the work is done, and those that its department knows of when it is ordered. */
export function workRefusal(
  scenario: Scenario,
  command: Command,
  force: Force,
  work: Work,
  lines = () => knownLines(scenario, command, theOne(command.departments, force.department)),
): Refusal | null {
  const { board } = command;
  const { area } = force;
  if (!WORKS.includes(work)) return 'malformed';
  const isHeld = holderOf(scenario, board, area) === force.side;
  // Otherwise an army that had landed or been cut off could never feed itself again.
  if (force.hungry > 0 && !(work === 'depot' && isBase(scenario, board, force.side, area))) return 'hungry';
  if (work === 'dig') return force.fieldworks && !(isHeld && isCity(scenario, area)) ? 'nothing-to-do' : null;
  if (work === 'stockpile')
    return force.rations >= MOST_RATIONS ? 'nothing-to-do' : lines().depots.has(area) ? null : 'no-line';
  if (!isHeld) return 'not-held';
  if (work === 'repair') return canBeMended(board, area) ? null : 'nothing-to-do';
  if (theOne(command.departments, force.department).depots.some((depot) => depot.area === area))
    return 'nothing-to-do';
  return isBase(scenario, board, force.side, area) || lines().depots.has(area) ? null : 'no-line';
}

export function setDamage(umpire: Umpire, area: AreaId, damage: number): void {
  const { scenario, state } = umpire;
  const mended = damage < at(state.board.damage, area);
  state.board.damage = state.board.damage.with(area, damage);
  announce(umpire, holderOf(scenario, state.board, area), { type: 'rail', area, damage, mended });
}

/** Returns whether the work is finished. `fort` is the room that there was before anybody dug this turn. */
function doWork(umpire: Umpire, force: Force, work: Work, fort: number): boolean {
  const { scenario, state } = umpire;
  const { board } = state;
  const { area } = force;
  switch (work) {
    case 'depot': {
      const department = theOne(state.departments, force.department);
      department.depots = [...department.depots, { area, source: isBase(scenario, board, force.side, area) }];
      return true;
    }
    case 'dig': {
      force.fieldworks = true;
      if (!isCity(scenario, area) || holderOf(scenario, board, area) !== force.side) return true;
      const room = Math.min(at(board.forts, area) + roomDugBy(force), fort + FORT_ROOM.mostInTurn);
      board.forts = board.forts.with(area, room);
      announce(umpire, force.side, { type: 'fortified', area, room });
      return room >= menOf(force);
    }
    case 'stockpile':
      force.rations = Math.min(MOST_RATIONS, force.rations + DAYS);
      return force.rations === MOST_RATIONS;
    case 'repair':
      setDamage(umpire, area, Math.max(0, at(board.damage, area) - (menOf(force, 'engineers') > 0 ? 2 : 1)));
      return board.damage[area] === 0;
  }
}

export function drill(umpire: Umpire, force: Force, weeks: number): void {
  if (drillOf(force) === 0) return;
  changeBrigades(force, (brigade) => ({ drill: Math.max(0, brigade.drill - weeks) }));
  if (drillOf(force) === 0)
    tell(umpire, force.department, { type: 'drilled', who: whoIs(force), area: force.area });
}

/** Does the works of some kinds. */
export function doWorks(umpire: Umpire, works: readonly Work[], linesOf: (force: Force) => Lines): void {
  const { scenario, state } = umpire;
  const { forts } = state.board;
  for (const force of state.forces) {
    const { order, area, department } = force;
    if (order?.kind === 'work' && works.includes(order.work) && !force.moved) {
      const { work } = order;
      if (force.besieged || workRefusal(scenario, state, force, work, () => linesOf(force)))
        halt(umpire, force, DAYS, 'cannot-work');
      else {
        const done = doWork(umpire, force, work, at(forts, area));
        tell(umpire, department, { type: 'worked', who: whoIs(force), area, work, done });
        if (done) endOrder(force);
      }
    }
  }
}
