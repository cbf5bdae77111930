// Where a beaten defender would go.
import type { AreaId } from '../../engine/map';
import { OFF_MAP } from '../../rules/blocks/state';
import type { Army } from './army';
import type { Board } from './board';
import type { Piece } from './piece';
import { isHeld } from './prizes';

const isOpen = (army: Army, attackers: readonly Piece[], to: AreaId) =>
  !army.campAt[to] && !attackers.some(({ from }) => from === to);

export function isCutOff({ terrain }: Board, army: Army, attackers: readonly Piece[], area: AreaId): boolean {
  for (const to of terrain.neighbours[area] ?? []) if (isOpen(army, attackers, to)) return false;
  return true;
}

/**
 * The two ways that the waiter might leave a field: back to his friends, or round the winner towards a prize.
 * They may be the same, and are `OFF_MAP` if he is cut off.
 */
export function retreatsOf(board: Board, attackers: readonly Piece[], area: AreaId) {
  const { terrain, mover, waiter, control, prizesAt, interest } = board;
  const behind = terrain.from(attackers[0]?.from ?? area);
  let [retreat, slip, safest, richest] = [OFF_MAP, OFF_MAP, -1, -1];
  for (const to of terrain.neighbours[area] ?? []) {
    if (!isOpen(mover, attackers, to)) continue;
    if (control[to] === mover.side && prizesAt[to]?.some(isHeld)) continue;
    const safety = (waiter.campAt[to]?.sp ?? 0) + (behind[to] ?? 0) + (interest[mover.side][to] ?? 0);
    const riches = interest[waiter.side][to] ?? 0;
    if (safety > safest) [retreat, safest] = [to, safety];
    if (riches > richest) [slip, richest] = [to, riches];
  }
  return { retreat, slip };
}

/** Somewhere within two links for a defender who is cut off. */
export function breakOut({ terrain, control, mover, waiter }: Board, area: AreaId): AreaId {
  for (const near of terrain.neighbours[area] ?? []) {
    if (mover.campAt[near]) continue;
    for (const to of [near, ...(terrain.neighbours[near] ?? [])]) {
      if (to !== area && control[to] === waiter.side && !mover.campAt[to]) return to;
    }
  }
  return OFF_MAP;
}
