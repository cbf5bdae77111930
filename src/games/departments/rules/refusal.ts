import { at, lastOf, unique } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { type Action, type Instruction, MOST_CARRIED, MOST_WISHES, type Refusal } from './actions';
import { tacticRefusal } from './battle';
import { drillOf, isCavalry, isGarrison, ledForces, theOne, withId } from './forces';
import { priceOf } from './items';
import { instruct } from './orders';
import { arrivalDays, raidMilesFrom, routeRefusal, routesFrom, sailingRefusal } from './routes';
import { citiesOf, correspondentsOf, holderOf, type Scenario, teamMatesOf } from './scenario';
import {
  type Command,
  DAYS,
  type Force,
  ITEMS,
  MESSAGES,
  MOST_FORCES,
  type Order,
  STANCES,
  type Step,
  type View,
} from './state';
import { leadsToSupply } from './supply';
import { copyOf } from './umpire';
import { workRefusal } from './works';

/** A hungry force may go round an enemy, but may not make its way to supply an excuse for an advance. */
function isDirect(scenario: Scenario, command: Command, force: Force, route: readonly Step[]): boolean {
  if (unique([force.area, ...route.map(({ to }) => to)]).length <= route.length) return false;
  // No march may get there more than a turn sooner.
  const longest = lastOf(arrivalDays(scenario, force, route)) - DAYS - 1;
  return (
    longest <= 0 ||
    routesFrom(scenario, command, force, { ways: ['march'], longest }).days[lastOf(route).to] === Infinity
  );
}

export function orderRefusal(
  scenario: Scenario,
  command: Command,
  force: Force,
  order: Order | null,
): Refusal | null {
  if (order && !['move', 'work', 'raid'].includes(order.kind)) return 'malformed';
  if (isGarrison(force)) return 'garrison';
  if (order?.kind === 'move') {
    const refusal = routeRefusal(scenario, command, force, order.route);
    if (refusal || force.besieged || (force.hungry === 0 && !force.fallingBack)) return refusal;
    if (
      leadsToSupply(scenario, command, force, order.route) &&
      isDirect(scenario, command, force, order.route)
    )
      return null;
    return force.fallingBack ? 'falling-back' : 'hungry';
  }
  if (force.fallingBack && (order || force.order)) return 'falling-back';
  if (!order) return null;
  if (force.besieged) return 'besieged';
  if (order.kind === 'work') return workRefusal(scenario, command, force, order.work);
  if (!isCavalry(force)) return 'not-cavalry';
  if (drillOf(force) > 0) return 'undrilled';
  if (force.hungry > 0) return 'hungry';
  if (holderOf(scenario, command.board, order.target) !== enemyOf(force.side)) return 'not-enemy';
  return raidMilesFrom(scenario, force.area, command.board).has(order.target) ? null : 'too-far';
}

function forceRefusal(
  scenario: Scenario,
  command: Command,
  told: Extract<Instruction, { force: number }>,
): Refusal | null {
  const force = withId(command.forces, told.force);
  if (!force) return 'not-yours';
  if (force.away > 0) return 'raiding';
  if ('general' in told && told.general !== null && !withId(force.generals, told.general)) return 'not-yours';
  // A general who leaves others behind him adds to the department's forces.
  const isOneTooMany = () =>
    force.generals.length > 1 && ledForces(command, force.department).length >= MOST_FORCES;
  const otherOf = (id: number) =>
    command.forces.find((each) => each.id === id && each !== force && each.department === force.department);
  switch (told.type) {
    case 'order':
      return orderRefusal(scenario, command, force, told.order);
    case 'stance':
      return !STANCES.includes(told.stance) ? 'malformed' : isGarrison(force) ? 'garrison' : null;
    case 'give':
      return told.to === null || teamMatesOf(scenario, force.department).includes(told.to)
        ? null
        : 'not-team-mate';
    case 'detach': {
      const { brigades, general } = told;
      if (unique(brigades).length < brigades.length || !brigades.every((id) => withId(force.brigades, id)))
        return 'not-yours';
      if (brigades.length === 0 || brigades.length === force.brigades.length) return 'no-brigades-left';
      return general !== null && isOneTooMany() ? 'too-many-forces' : null;
    }
    case 'merge': {
      const into = otherOf(told.into);
      return !into ? 'not-yours' : into.away > 0 ? 'raiding' : into.area === force.area ? null : 'apart';
    }
    case 'post': {
      const to = otherOf(told.to);
      if (!to) return 'not-yours';
      if (to.away > 0) return 'raiding';
      if ((force.besieged || to.besieged) && to.area !== force.area) return 'besieged';
      return isGarrison(to) && isOneTooMany() ? 'too-many-forces' : null;
    }
    case 'relieve':
      return typeof told.relieved !== 'boolean' ? 'malformed' : force.besieged ? 'besieged' : null;
    case 'resist':
      return typeof told.resists === 'boolean' ? null : 'malformed';
    case 'appoint':
      return null;
    default:
      return 'malformed';
  }
}

export function instructionRefusal(scenario: Scenario, command: Command, told: Instruction): Refusal | null {
  if ('force' in told) return forceRefusal(scenario, command, told);
  if ('squadron' in told) {
    if (!['sail', 'combine'].includes(told.type)) return 'malformed';
    const squadron = withId(command.squadrons, told.squadron);
    if (!squadron) return 'not-yours';
    if (told.type === 'sail') return sailingRefusal(scenario, command.board, squadron, told.route);
    const into = withId(command.squadrons, told.into);
    if (!into || into === squadron || into.department !== squadron.department) return 'not-yours';
    return into.area === squadron.area ? null : 'apart';
  }
  const { department: id } = told;
  if (!withId(command.departments, id)) return 'not-yours';
  switch (told.type) {
    case 'headquarters':
      return told.at === null || withId(command.forces, told.at)?.department === id ? null : 'not-yours';
    case 'muster':
      return told.area === null || citiesOf(scenario, command.board, id).includes(told.area)
        ? null
        : 'not-a-city';
    case 'wishes':
      if (told.wishes.length > MOST_WISHES || !told.wishes.every((item) => ITEMS.includes(item)))
        return 'malformed';
      return told.wishes.every((item) => priceOf(at(scenario.departments, id).side, item))
        ? null
        : 'cannot-make';
    case 'message': {
      const { message } = told;
      if (message && !(MESSAGES.includes(message.kind) && scenario.map.areas[message.area]))
        return 'malformed';
      return correspondentsOf(scenario, id).length > 0 ? null : 'not-team-mate';
    }
    case 'answer':
      return theOne(command.departments, id).dispatches.some(
        ({ from, message }) => from === told.to && message,
      )
        ? null
        : 'no-message';
    default:
      return 'malformed';
  }
}

/** Each is judged as those before it leave things. */
function draftRefusal(scenario: Scenario, view: View, orders: readonly Instruction[]): Refusal | null {
  const command = orders.length > 1 ? copyOf(view) : view;
  for (const instruction of orders) {
    const refusal = instructionRefusal(scenario, command, instruction);
    if (refusal) return refusal;
    if (command !== view) instruct(command, instruction);
  }
  return null;
}

/** Whether the viewer may answer for the battle. In a game of two it lies on the table. */
export function mayChoose({ viewer, board: { fighting, seats }, battle }: View): boolean {
  return !!fighting && !!battle && (seats.length === 2 || viewer === fighting.seats[fighting.asked]);
}

export const isDrafting = ({ viewer, board, result }: View) =>
  !result && !board.fighting && board.seats.some(({ id, sealed }) => id === viewer && !sealed);

const CARRIES = [...Array(MOST_CARRIED + 1).keys()];

export function refusal(scenario: Scenario, view: View, action: Action): Refusal | null {
  if (action.type === 'tactic' || action.type === 'delegate') {
    if (!view.battle || !mayChoose(view)) return 'not-asked';
    return action.type === 'tactic' ? tacticRefusal(view.battle, action.tactic) : null;
  }
  if (!isDrafting(view)) return 'not-asked';
  if (action.type === 'seal' && !(CARRIES.includes(action.carries) && typeof action.delegates === 'boolean'))
    return 'malformed';
  return draftRefusal(scenario, view, 'orders' in action ? action.orders : [action]);
}
