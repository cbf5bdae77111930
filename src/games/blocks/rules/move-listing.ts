import type { Listing } from '../../../engine/decision';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { pathOf, type Route, routeOn } from '../../../engine/route';
import { enemyOf, ofSide } from '../../../engine/side';
import type { Move } from './actions';
import { behind, type Roads } from './routes';

/** Each set of orders under which the blocks could make one move. */
export type Ways = readonly Move['orders'][];

export const NO_WAY: Ways = [];

/** How the blocks could go one link further. Many routes share one. */
export interface LastLink {
  peaceful: Ways;
  /** Into an area that holds the enemy. */
  attack: (before: Route, end: AreaId) => Ways;
  /** They may enter only their side's own areas. */
  ownGround: boolean;
}

/** The moves that share all but their last link. */
interface Branch {
  before: Route;
  ends: readonly AreaId[];
  last: LastLink;
  count: number;
}

/** Counts moves without making them, since a random player wants only one. */
export class MoveListing implements Listing<Move> {
  private readonly branches: Branch[] = [];
  private readonly enemies: readonly number[];
  length = 0;

  constructor(private readonly roads: Roads) {
    this.enemies = ofSide(roads.stacks, enemyOf(roads.active));
  }

  add(before: Route, ends: readonly AreaId[], last: LastLink): void {
    const { enemies } = this;
    const back = behind(before);
    const usual = last.peaceful.length;
    let count = 0;
    for (let way = 0; way < ends.length; way++) {
      const end = ends[way] ?? back;
      if (end === back) continue;
      count += last.ownGround || enemies[end] ? this.waysTo(before, end, last).length : usual;
    }
    if (count > 0) this.branches.push({ before, ends, last, count });
    this.length += count;
  }

  at(index: number): Move | undefined {
    let left = index;
    for (const { before, ends, last, count } of this.branches) {
      if (left >= count) {
        left -= count;
        continue;
      }
      for (const end of ends) {
        if (end === behind(before)) continue;
        const ways = this.waysTo(before, end, last);
        if (left < ways.length) return moveOf(at(ways, left), before, end);
        left -= ways.length;
      }
    }
    return undefined;
  }

  all(): Move[] {
    const moves: Move[] = [];
    for (const { before, ends, last } of this.branches)
      for (const end of ends) {
        if (end === behind(before)) continue;
        for (const orders of this.waysTo(before, end, last)) moves.push(moveOf(orders, before, end));
      }
    return moves;
  }

  private waysTo(before: Route, end: AreaId, last: LastLink): Ways {
    if (last.ownGround && this.roads.control[end] !== this.roads.active) return NO_WAY;
    return this.enemies[end] ? last.attack(before, end) : last.peaceful;
  }
}

const moveOf = (orders: Move['orders'], before: Route, end: AreaId): Move => ({
  type: 'move',
  orders,
  path: pathOf(routeOn(before, end)),
});
