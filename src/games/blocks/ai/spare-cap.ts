// CAP cannot be saved, and a trench does no harm, though the lessons sometimes think that it does.
import { at } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { afterPaying, ENTRENCH_CAP } from '../rules/orders';
import { RAID_CAP } from '../rules/raids';
import { refusal } from '../rules/refusal';
import { type Command, idleCommand, OFF_MAP } from '../rules/state';
import type { View } from '../rules/view';
import type { Board } from './board';
import { PACE } from './marching';
import { isExposed, linksToEnemy } from './options';
import type { Piece } from './piece';
import type { Scheme } from './scheme';

function paying(command: Readonly<Command>, action: Action): Command {
  if (action.type === 'move') return afterPaying(command, action.orders);
  const cap = action.type === 'entrench' ? ENTRENCH_CAP : action.type === 'raid' ? RAID_CAP : 0;
  return { ...command, cap: command.cap - cap };
}

/** With this many turns to come, two raiders in three are back in time. */
const TIME_TO_RAID = 5;

/** Cavalry is kept at hand while it can probe, or if it can fight, while the enemy is within a march. */
function useFor(board: Board, piece: Piece): Action[] {
  const { id: block, area, foot, garrison, sp } = piece;
  if (foot > 0 || garrison) return isExposed(board, piece) ? [{ type: 'entrench', block }] : [];
  const unwanted = area !== OFF_MAP && linksToEnemy(board, area) > (sp > 0 ? PACE : 1);
  return unwanted && board.mover.phases >= TIME_TO_RAID ? [{ type: 'raid', block }] : [];
}

/** Orders that end the turn, with what they leave spent on trenches and raids for the idle blocks, strongest first. */
export function withSpareCapSpent(board: Board, view: View, scheme: Scheme, orders: Action[]): Action[] {
  if (!board.doctrine.schooled || orders.at(-1)?.type !== 'end-orders') return orders;
  let command = orders.reduce(paying, view.command ?? idleCommand());
  const more = board.mover.pieces
    .flatMap((piece, place) => (at(scheme, place).order === 'stay' ? useFor(board, piece) : []))
    .filter(
      (action) => !refusal(board.scenario, view, action) && (command = paying(command, action)).cap >= 0,
    );
  return orders.toSpliced(-1, 0, ...more);
}
