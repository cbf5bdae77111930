// Changes a department's draft, in a working copy of a state or of its own view.
import { unique, without } from '../../../engine/lists';
import type { Instruction } from './actions';
import {
  byId,
  endOrder,
  isGarrison,
  menOf,
  isByBoat,
  setBrigades,
  transportsFor,
  routeOf,
  seniorOf,
  takeId,
  theOne,
} from './forces';
import { changeGeneral } from './generals';
import { daysInHand, freeTransports } from './routes';
import type { Command, DepartmentId, Force, General, Order } from './state';

type Of<Type> = Extract<Instruction, { type: Type }>;

export function departmentOf(command: Command, instruction: Instruction): DepartmentId {
  if ('department' in instruction) return instruction.department;
  return 'force' in instruction
    ? theOne(command.forces, instruction.force).department
    : theOne(command.squadrons, instruction.squadron).department;
}

export function setOrder(force: Force, order: Order | null): void {
  const next = order?.kind === 'move' ? order.route[0] : undefined;
  force.spent = next ? daysInHand(force, next) : 0;
  if (next?.by !== force.aboard) force.aboard = 'march';
  force.order = order;
}

/** After a general has left it. */
function settle(force: Force): void {
  if (!force.generals.some(({ id }) => id === force.chosen)) force.chosen = null;
  if (isGarrison(force)) endOrder(force);
}

function detach(command: Command, force: Force, { brigades, general }: Of<'detach'>): void {
  const id = takeId(theOne(command.departments, force.department));
  const generals = force.generals.filter((each) => each.id === general);
  const part: Force = { ...force, id, generals, chosen: null, gear: [], giveTo: null };
  setBrigades(
    part,
    force.brigades.filter((brigade) => brigades.includes(brigade.id)),
  );
  if (!part.fallingBack || isGarrison(part)) endOrder(part);
  command.forces = [...command.forces, part].sort(byId);
  setBrigades(force, without(force.brigades, part.brigades));
  force.generals = without(force.generals, generals);
  settle(force);
}

/** A senior who joins takes command, so that nobody starts a quarrel by accident. */
function join(force: Force, generals: readonly General[]): void {
  force.generals = [...force.generals, ...generals];
  if (seniorOf(force)?.resents !== force.chosen) force.chosen = null;
}

/** What is left goes on with its order if it still can, but no faster than the slower of the two. */
function merge(command: Command, force: Force, into: Force): void {
  // An order that was given to fed men may lead anywhere.
  if (force.fallingBack > into.fallingBack)
    Object.assign(into, { order: force.order, fallingBack: true, spent: 0 });
  else if (force.hungry > 0 && into.hungry === 0) endOrder(into);
  const [next] = routeOf(into);
  into.spent = next ? Math.min(into.spent, daysInHand(force, next)) : 0;
  if (into.aboard !== force.aboard || !next) into.aboard = 'march';
  const [own, other] = [menOf(into), menOf(force)];
  into.rations = Math.floor((into.rations * own + force.rations * other) / (own + other));
  into.fieldworks ||= force.fieldworks;
  into.depot ??= force.depot;
  into.hungry = Math.max(into.hungry, force.hungry);
  into.clashes = Math.max(into.clashes, force.clashes);
  into.gear = unique([...into.gear, ...force.gear]);
  setBrigades(into, [...into.brigades, ...force.brigades]);
  join(into, force.generals);
  command.forces = command.forces.filter((each) => each !== force);
  const lacksBoats = isByBoat(routeOf(into)) && freeTransports(command, into) < transportsFor(into);
  if (lacksBoats || into.order?.kind === 'raid') endOrder(into);
  const department = theOne(command.departments, into.department);
  if (department.headquarters === force.id) department.headquarters = into.id;
}

function instructForce(command: Command, instruction: Extract<Instruction, { force: number }>): void {
  const force = theOne(command.forces, instruction.force);
  switch (instruction.type) {
    case 'order':
      return setOrder(force, instruction.order);
    case 'stance':
      return void (force.stance = instruction.stance);
    case 'resist':
      return void (force.resists = instruction.resists);
    case 'give':
      return void (force.giveTo = instruction.to);
    case 'detach':
      return detach(command, force, instruction);
    case 'merge':
      return merge(command, force, theOne(command.forces, instruction.into));
    case 'post': {
      join(theOne(command.forces, instruction.to), [theOne(force.generals, instruction.general)]);
      force.generals = force.generals.filter(({ id }) => id !== instruction.general);
      return settle(force);
    }
    case 'appoint': {
      const { id, rank } = theOne(force.generals, instruction.general);
      for (const senior of force.generals)
        if (senior.rank < rank) changeGeneral(force, senior.id, { resents: id });
      return void (force.chosen = seniorOf(force)?.id === id ? null : id);
    }
    case 'relieve':
      return changeGeneral(force, instruction.general, { relieved: instruction.relieved });
  }
}

/** It must be legal. */
export function instruct(command: Command, instruction: Instruction): void {
  const department = theOne(command.departments, departmentOf(command, instruction));
  department.draft = [...department.draft, instruction];
  switch (instruction.type) {
    case 'sail': {
      const squadron = theOne(command.squadrons, instruction.squadron);
      if (squadron.route[0] !== instruction.route[0]) squadron.spent = 0;
      return void (squadron.route = instruction.route);
    }
    case 'combine': {
      const [squadron, into] = [
        theOne(command.squadrons, instruction.squadron),
        theOne(command.squadrons, instruction.into),
      ];
      into.ships = [...into.ships, ...squadron.ships];
      into.spent = into.route[0] === squadron.route[0] ? Math.min(into.spent, squadron.spent) : 0;
      return void (command.squadrons = command.squadrons.filter((each) => each !== squadron));
    }
    case 'headquarters':
      return void (department.headquarters = instruction.at);
    case 'muster':
      return void (department.muster = instruction.area);
    case 'wishes':
      return void (department.wishes = instruction.wishes);
    case 'message':
      return void (department.message = instruction.message);
    case 'answer': {
      const { to, agrees } = instruction;
      const message = department.dispatches.find(({ from }) => from === to)?.message;
      const others = department.answers.filter((answer) => answer.to !== to);
      return void (department.answers =
        message && agrees !== null ? [...others, { to, message, agrees }] : others);
    }
    default:
      return instructForce(command, instruction);
  }
}
