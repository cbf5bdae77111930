import { sum } from '../../../engine/lists';
import type { Point } from '../../../engine/plane';
import { type Box, holds, overlap, type Size } from '../shapes';

/** Which way from its seat something lies: -1, 0 or 1 across, and the same down, or anything between. */
export type Direction = readonly [across: number, down: number];

/** Points on the zoomed sheet that are covered only for want of a better place. */
export interface Obstacles {
  roads: readonly Point[];
  arrows: readonly Point[];
  /** Bridges and passes. */
  crossings: readonly Point[];
}

/** How far a piece may stand off to get out from under a button. Its stem shows whose it is. */
export const ESCAPES = [14, 28, 42];

/** A box that stands `gap` from the origin, in the given direction. */
export function beside({ width, height }: Size, [across, down]: Direction, gap: number): Box {
  const reach = Math.abs(across) === 1 && Math.abs(down) === 1 ? gap * 0.75 : gap;
  const offset = (way: number, length: number) =>
    ((way - 1) * length) / 2 + (Math.abs(way) === 1 ? way * reach : 0);
  return { x: offset(across, width), y: offset(down, height), width, height };
}

export const covered = (box: Box, others: readonly Box[]) => sum(others, (other) => overlap(box, other));

export function pointsIn(box: Box, points: readonly Point[]): number {
  return sum(points, (point) => Number(holds(box, point)));
}
