// CAP cannot be saved, and a trench does no harm, though the lessons sometimes think that it does.
import { at } from '../../engine/lists';
import type { Action } from '../../rules/blocks/actions';
import { afterPaying, ENTRENCH_CAP } from '../../rules/blocks/orders';
import { RAID_CAP } from '../../rules/blocks/raids';
import { refusal } from '../../rules/blocks/refusal';
import { type Command, idleCommand } from '../../rules/blocks/state';
import type { View } from '../../rules/blocks/view';
import type { Board } from './board';
import { isExposed } from './options';
import type { Scheme } from './scheme';

function paying(command: Readonly<Command>, action: Action): Command {
  if (action.type === 'move') return afterPaying(command, action.orders);
  const cap = action.type === 'entrench' ? ENTRENCH_CAP : action.type === 'raid' ? RAID_CAP : 0;
  return { ...command, cap: command.cap - cap };
}

/** Orders that end the turn, with what they leave spent on trenches for the idle blocks, strongest first. */
export function withSpareCapSpent(board: Board, view: View, scheme: Scheme, orders: Action[]): Action[] {
  if (!board.doctrine.schooled || orders.at(-1)?.type !== 'end-orders') return orders;
  const { cap } = orders.reduce(paying, view.command ?? idleCommand());
  const trenches = board.mover.pieces
    .filter((piece, place) => at(scheme, place).order === 'stay' && isExposed(board, piece))
    .map(({ id }): Action => ({ type: 'entrench', block: id }))
    .filter((action) => !refusal(board.scenario, view, action));
  return orders.toSpliced(-1, 0, ...trenches.slice(0, cap / ENTRENCH_CAP));
}
