import type { Listing } from '../../../engine/decision';
import type { AreaId } from '../../../engine/map';
import { pathOf, type Route, routeOn } from '../../../engine/route';
import type { Move } from './actions';

/** Each set of orders under which the blocks could go one link further. */
export type WaysTo = (before: Route, end: AreaId) => readonly Move['orders'][];

/** The moves that share all but their last link. */
interface Branch {
  before: Route;
  ends: readonly AreaId[];
  waysTo: WaysTo;
  count: number;
}

/** Counts moves without making them, since a random player wants only one. */
export class MoveListing implements Listing<Move> {
  private readonly branches: Branch[] = [];
  length = 0;

  add(before: Route, ends: readonly AreaId[], waysTo: WaysTo): void {
    let count = 0;
    for (const end of ends) count += waysTo(before, end).length;
    if (count > 0) this.branches.push({ before, ends, waysTo, count });
    this.length += count;
  }

  at(index: number): Move | undefined {
    let left = index;
    for (const { before, ends, waysTo, count } of this.branches) {
      if (left >= count) {
        left -= count;
        continue;
      }
      for (const end of ends)
        for (const orders of waysTo(before, end)) if (left-- === 0) return moveOf(orders, before, end);
    }
    return undefined;
  }

  all(): Move[] {
    const moves: Move[] = [];
    for (const { before, ends, waysTo } of this.branches)
      for (const end of ends)
        for (const orders of waysTo(before, end)) moves.push(moveOf(orders, before, end));
    return moves;
  }
}

export const moveOf = (orders: Move['orders'], before: Route, end: AreaId): Move => ({
  type: 'move',
  orders,
  path: pathOf(routeOn(before, end)),
});
