import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seat';
import type { Action } from './actions';
import { choose, delegate } from './battles';
import { instruct } from './orders';
import type { Scenario } from './scenario';
import type { State } from './state';
import { playOn } from './turn';
import { umpireOf } from './umpire';

export function apply(scenario: Scenario, before: State, action: Action, dice: Dice, seat: Seat) {
  const umpire = umpireOf(scenario, before, dice);
  const { state, events } = umpire;
  if (action.type === 'tactic' || action.type === 'delegate') {
    if (!state.battle) throw new Error('There is no battle.');
    if (action.type === 'tactic') choose(umpire, state.battle, action.tactic);
    else delegate(umpire, state.battle);
  } else
    for (const instruction of 'orders' in action ? action.orders : [action]) instruct(state, instruction);
  if (action.type === 'seal') {
    const { carries, delegates } = action;
    state.board.seats = state.board.seats.map((each) =>
      each.id === seat ? { id: seat, sealed: true, carries, delegates } : each,
    );
  }
  playOn(umpire);
  return { state, events };
}
