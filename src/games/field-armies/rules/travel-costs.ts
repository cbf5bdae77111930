import { at, sum } from '../../../engine/lists';
import { type AreaId, linkBetween } from '../../../engine/map';
import type { Link } from '../../../engine/map-file';
import { ofSide, type Side } from '../../../engine/side';
import type { Refusal } from './actions';
import { inForce, hasEffect } from './in-force';
import type { Scenario } from './scenario';
import type { Board, Way } from './state';

export const WAYS: readonly Way[] = ['foot', 'rail', 'river', 'sea'];
export const MOST_TO_SAIL = 4;
export const SEA_RP = 3;
/** The rail links, or river reaches, that one RP buys. */
export const STAGE = 4;

/** Why a side may not travel that way at all this turn. */
export function wayRefusal(board: Board, side: Side, way: Way): Refusal | null {
  if (way === 'sea' && side !== 'union') return 'way-closed';
  if (way === 'river' && hasEffect(board, side, 'river-barred')) return 'river-barred';
  return inForce(board, side, 'no-movement').some((effect) => effect.way === way) ? 'way-closed' : null;
}

/** What cards add to the cost of a whole move. */
export const surchargeOf = (board: Board, side: Side, way: Way) =>
  sum(inForce(board, side, 'way-cost'), (effect) => (effect.way === way ? effect.by : 0));

export const longestMarch = (board: Board, side: Side) =>
  Math.min(...inForce(board, side, 'short-marches').map(({ areas }) => areas));

export function costOf(
  { map }: Scenario,
  board: Board,
  side: Side,
  way: Way,
  path: readonly AreaId[],
): number {
  let rp = way === 'sea' ? SEA_RP : Math.ceil((path.length - 1) / STAGE);
  if (way === 'foot') {
    rp = 0;
    for (let step = 1; step < path.length; step++) {
      rp += marchCost(linkBetween(map, at(path, step - 1), at(path, step)));
    }
  }
  return Math.max(rp + surchargeOf(board, side, way), 0);
}

/** With no RP left, a marker is of use only if a card has made some way free. */
export const canAffordAnything = (board: Board, side: Side) =>
  ofSide(board.accounts, side).left > 0 || WAYS.some((way) => surchargeOf(board, side, way) < 0);

export const marchCost = (link: Link | undefined) => (link?.mountain ? 2 : 1);
