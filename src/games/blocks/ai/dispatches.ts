import { at, lastOf } from '../../../engine/lists';
import type { Action, Move, Order } from '../rules/actions';
import type { Board } from './board';
import type { Scheme } from './scheme';

/** A scheme that has been laid out, as actions: trenches and raids, quiet moves, and attacks last. */
export function dispatches({ mover, waiter }: Board, scheme: Scheme): Action[] {
  const actions: Action[] = [];
  const moves = new Map<string, Move>();
  scheme.forEach(({ order, path }, place) => {
    const { id: block, paired } = at(mover.pieces, place);
    if (order === 'stay') return;
    if (order === 'entrench' || order === 'raid') return void actions.push({ type: order, block });
    const given: Order = order === 'paired' && !paired ? 'march' : order;
    const key = `${order === 'rail' || order === 'sea' ? order : 'road'} ${path.join()}`;
    const orders = [...(moves.get(key)?.orders ?? []), { block, order: given }];
    moves.set(key, { type: 'move', orders, path });
  });
  const foeOf = ({ path }: Move) => waiter.campAt[lastOf(path)];
  const quiet = [...moves.values()].filter((move) => !foeOf(move));
  const attacks = [...moves.values()].filter(foeOf);
  // An attack that may meet only a screen can leave links to use, so the general looks again after it.
  const sure = attacks.every((move) => foeOf(move)?.stands === 1);
  return [...actions, ...quiet, ...attacks, ...(sure ? [{ type: 'end-orders' } as const] : [])];
}
