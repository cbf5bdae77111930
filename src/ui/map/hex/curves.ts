import { at } from '../../../engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { jitter } from '../paint/pen';

export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** From -1 to 1, and always the same for the same number. */
export const swing = (seed: number) => 2 * jitter(seed) - 1;

export const nudged = ([x, y]: Point, seed: number, most: number): Point => [
  x + most * swing(seed + 0.17),
  y + most * swing(seed + 0.53),
];

/** From -1 to 1, changing smoothly over about `span`. */
export function noise([x, y]: Point, span: number): number {
  const [column, row] = [Math.floor(x / span), Math.floor(y / span)];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const [across, down] = [ease(x / span - column), ease(y / span - row)];
  const along = (line: number) =>
    swing(column + line * 57.3) * (1 - across) + swing(column + 1 + line * 57.3) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** It depends only on the place, so lines that met still meet. */
export const wandered = ([x, y]: Point, most: number, span: number): Point => [
  x + most * noise([x, y], span),
  y + most * noise([y + 500, x], span),
];

const STRIDE = 3;

/** A smooth line through every point. A `ring` comes back to its first. */
export function curveThrough(points: Line, ring = false): Line {
  const pointAt = (index: number) =>
    ring ? at(points, (index + points.length) % points.length) : points[index];
  const headingAt = (index: number) =>
    bearing(pointAt(index - 1) ?? at(points, index), pointAt(index + 1) ?? at(points, index));
  const line = points.slice(0, 1);
  points.forEach((from, index) => {
    const to = pointAt(index + 1);
    if (!to) return;
    const length = distance(from, to);
    const [out, back] = [
      step(from, headingAt(index), length / 3),
      step(to, headingAt(index + 1), -length / 3),
    ];
    const steps = Math.ceil(length / STRIDE);
    for (let nth = 1; nth <= steps; nth++) {
      const mix = (a: Point, b: Point) => between(a, b, nth / steps);
      const middle = mix(out, back);
      line.push(mix(mix(mix(from, out), middle), mix(middle, mix(back, to))));
    }
  });
  return line;
}
