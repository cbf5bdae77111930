import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Instruction, Refusal } from './actions';
import { entranceOf } from './arrivals';
import { entryOf, type Field, isNextTo } from './field';
import { centreOf, divisionsFor, mayGunsStand } from './leaders';
import type { Scenario } from './scenario';
import { HOLD, type Order, type State, type Unit } from './state';
import { isDitch } from './terrain';

type Position = Pick<Field, 'scenario' | 'state'>;

const replaced = <T>(list: readonly T[], index: number, change: Partial<T>) =>
  list.map((item, place) => (place === index ? { ...item, ...change } : item));

/** A new order for a division ends its units' own. */
export function instructed(scenario: Scenario, state: State, instruction: Instruction): State {
  switch (instruction.type) {
    case 'order': {
      const { division, order } = instruction;
      const isOwn = (unit: Unit) => unit.order !== null && at(scenario.units, unit.id).division === division;
      const units = state.units.map((unit) => (isOwn(unit) ? { ...unit, order: null } : unit));
      return { ...state, units, divisions: replaced(state.divisions, division, { order }) };
    }
    case 'unit-order':
      return { ...state, units: replaced(state.units, instruction.unit, { order: instruction.order }) };
    case 'ride':
      return { ...state, corps: replaced(state.corps, instruction.corps, { with: instruction.division }) };
    case 'hold-back':
      return {
        ...state,
        arrivals: replaced(state.arrivals, instruction.arrival, { held: instruction.held }),
      };
  }
}

/** Where a unit is, or will come on. Null once it is lost. */
export const whereIs = (position: Position, unit: Unit) =>
  unit.area ?? entranceOf(position, unit)?.area ?? null;

function orderRefusal(position: Position, units: readonly Unit[], order: Order | null): Refusal | null {
  const { scenario } = position;
  const left = units.filter(({ stands }) => stands > 0);
  if (left.length === 0) return 'lost';
  if (!order || !('to' in order)) return null;
  if (!scenario.map.areas[order.to]) return 'no-such-area';
  const canGo = (unit: Unit) => {
    const { side, arm } = entryOf(position, unit);
    const from = whereIs(position, unit) ?? order.to;
    const hasWay = at(scenario.waysInto[side][arm], order.to).length > 0;
    return from === order.to || (hasWay && at(scenario.linksFrom(order.to), from) < Infinity);
  };
  return left.some(canGo) ? null : 'no-way-there';
}

function gunsRefusal(position: Position, unit: Unit, order: Order | null): Refusal | null {
  const entry = entryOf(position, unit);
  if (entry.arm !== 'guns') return null;
  if (order?.type === 'attack') return 'guns-cannot-charge';
  if (order?.type !== 'move') return null;
  if (isDitch(position.scenario, order.to)) return 'guns-cannot-stand';
  return mayGunsStand(position, divisionsFor(position, entry), order.to) ? null : 'out-of-reach';
}

function instructionRefusal(position: Position, instruction: Instruction): Refusal | null {
  const { scenario, state } = position;
  switch (instruction.type) {
    case 'order': {
      const division = scenario.divisions[instruction.division];
      if (division?.side !== state.side) return 'not-yours';
      return orderRefusal(
        position,
        division.brigades.map((id) => at(state.units, id)),
        instruction.order,
      );
    }
    case 'unit-order': {
      if (scenario.units[instruction.unit]?.side !== state.side) return 'not-yours';
      const unit = at(state.units, instruction.unit);
      if (entryOf(position, unit).fixed && unit.stands > 0) return 'fixed-guns';
      return (
        orderRefusal(position, [unit], instruction.order) ?? gunsRefusal(position, unit, instruction.order)
      );
    }
    case 'ride':
      if (scenario.corps[instruction.corps]?.side !== state.side) return 'not-yours';
      if (scenario.divisions[instruction.division]?.corps !== instruction.corps) return 'not-his-division';
      // He comes on with the division that he starts with.
      if (isStillToCome(position, at(state.corps, instruction.corps).with)) return 'not-on-the-field';
      return centreOf(position, instruction.division) === null ? 'not-on-the-field' : null;
    case 'hold-back': {
      const arrival = scenario.arrivals[instruction.arrival];
      if (arrival?.side !== state.side) return 'not-yours';
      return arrival.optional && !at(state.arrivals, instruction.arrival).come ? null : 'cannot-be-held';
    }
  }
}

const isStillToCome = ({ scenario, state }: Position, division: number) =>
  at(scenario.divisions, division).brigades.every((id) => {
    const { arrival } = at(scenario.units, id);
    return arrival !== null && !at(state.arrivals, arrival).come;
  });

export function refusal(scenario: Scenario, state: State, action: Action): Refusal | null {
  if (state.result) return 'game-over';
  for (const instruction of action.type === 'end' ? action.orders : [action]) {
    const refused = instructionRefusal({ scenario, state }, instruction);
    if (refused) return refused;
  }
  return null;
}

/** An attack becomes a move once its area is taken, and a rest becomes a hold once it is clear of the enemy. */
export function settleOrders(field: Field): void {
  const { scenario, state, holders, brigades } = field;
  const isTaken = (area: AreaId) => holders[area] === state.side && at(brigades, area).length > 0;
  const isClear = ({ area }: Unit) => area === null || !isNextTo(field, enemyOf(state.side), area);
  function settled(order: Order, units: () => Unit[]): Order {
    if (order.type === 'attack' && isTaken(order.to)) return { type: 'move', to: order.to };
    return order.type === 'rest' && units().every(isClear) ? HOLD : order;
  }
  for (const { id, side, brigades: own } of scenario.divisions) {
    if (side !== state.side) continue;
    const division = at(state.divisions, id);
    const order = settled(division.order, () =>
      own.map((each) => at(state.units, each)).filter((unit) => !unit.order),
    );
    if (order !== division.order) state.divisions[id] = { ...division, order };
  }
  for (const unit of state.units)
    if (unit.order && entryOf(field, unit).side === state.side)
      unit.order = settled(unit.order, () => [unit]);
}
