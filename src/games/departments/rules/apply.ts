import type { Dice } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { Seat } from '../../../engine/seat';
import type { Action } from './actions';
import { choose, delegate } from './battles';
import { instruct } from './orders';
import type { Scenario } from './scenario';
import type { State } from './state';
import { playOn } from './turn';
import { copyOf, type Umpire, umpireOf } from './umpire';

export function apply(
  scenario: Scenario,
  before: State,
  action: Action,
  dice: Dice,
  seat: Seat,
): Pick<Umpire, 'state' | 'events'> {
  let drafted = before;
  if (action.type !== 'tactic' && action.type !== 'delegate') {
    // The undos are stored with every order, so they share all that is another seat's.
    drafted = copyOf(before, (id) => at(scenario.departments, id).seat === seat);
    for (const instruction of 'orders' in action ? action.orders : [action]) instruct(drafted, instruction);
    if (action.type === 'seal') {
      const sealed = { id: seat, sealed: true, carries: action.carries, delegates: action.delegates };
      drafted.board.seats = before.board.seats.map((each) => (each.id === seat ? sealed : each));
    }
    if (drafted.board.seats.some(({ sealed }) => !sealed)) return { state: drafted, events: [] };
  }
  const umpire = umpireOf(scenario, drafted, dice);
  const { state, events } = umpire;
  if (state.battle && action.type === 'tactic') choose(umpire, state.battle, action.tactic);
  if (state.battle && action.type === 'delegate') delegate(umpire, state.battle);
  playOn(umpire);
  return { state, events };
}
