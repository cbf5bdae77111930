// Where a beaten defender would go.
import type { AreaId } from '../../../engine/map';
import { isPrized } from '../rules/scenario';
import { OFF_MAP } from '../rules/state';
import type { Army } from './army';
import type { Board } from './board';
import type { Piece } from './piece';
import { isHeld } from './prizes';

/** A country of more areas than this is taken to have a source in it. */
const WIDEST_POCKET = 12;

const isOpen = (army: Army, attackers: readonly Piece[], to: AreaId) =>
  !army.campAt[to] && !attackers.some(({ from }) => from === to);

/** Nobody retreats into an objective that his enemy holds. */
export const isBarred = ({ control, mover, prizesAt }: Board, area: AreaId) =>
  control[area] === mover.side && prizesAt[area]?.some(isHeld) === true;

/** Whether an area is still the waiter's, now that the mover has marched. */
const isKept = ({ scenario, control, mover, waiter }: Board, area: AreaId) =>
  control[area] === waiter.side &&
  !mover.campAt[area] &&
  (!mover.pieces.some(({ path }) => path.includes(area)) || isPrized(scenario, area));

export function isCutOff({ terrain }: Board, army: Army, attackers: readonly Piece[], area: AreaId): boolean {
  for (const to of terrain.neighbours[area] ?? []) if (isOpen(army, attackers, to)) return false;
  return true;
}

/**
 * The two ways that the waiter might leave a field: back to his friends, or round the winner towards a prize.
 * They may be the same, and are `OFF_MAP` if he is cut off.
 */
export function retreatsOf(board: Board, attackers: readonly Piece[], area: AreaId) {
  const { terrain, mover, waiter, interest } = board;
  const behind = terrain.from(attackers[0]?.from ?? area);
  let [retreat, slip, safest, richest] = [OFF_MAP, OFF_MAP, -1, -1];
  for (const to of terrain.neighbours[area] ?? []) {
    if (!isOpen(mover, attackers, to) || isBarred(board, to)) continue;
    const safety = (waiter.campAt[to]?.sp ?? 0) + (behind[to] ?? 0) + (interest[mover.side][to] ?? 0);
    const riches = interest[waiter.side][to] ?? 0;
    if (safety > safest) [retreat, safest] = [to, safety];
    if (riches > richest) [slip, richest] = [to, riches];
  }
  return { retreat, slip };
}

/** Somewhere within two links for a defender who is cut off. */
export function breakOut(board: Board, area: AreaId): AreaId {
  const { terrain, mover } = board;
  for (const near of terrain.neighbours[area] ?? []) {
    if (mover.campAt[near]) continue;
    for (const to of [near, ...(terrain.neighbours[near] ?? [])]) {
      if (to !== area && isKept(board, to)) return to;
    }
  }
  return OFF_MAP;
}

/** Whether the mover's marches have left the waiter's camp a line of supply. */
export function staysFed(board: Board, area: AreaId): boolean {
  const { scenario, terrain, control, waiter } = board;
  const sources = scenario.sources[waiter.side];
  if (scenario.rations?.side === waiter.side) return true;
  if (control[area] === waiter.side && sources.includes(area)) return true;
  const pocket = [area];
  for (const from of pocket) {
    for (const to of terrain.neighbours[from] ?? []) {
      if (pocket.includes(to) || !isKept(board, to)) continue;
      if (sources.includes(to) || pocket.length > WIDEST_POCKET) return true;
      pocket.push(to);
    }
  }
  return false;
}
