import simplify from 'simplify-js';
import { clamp } from '../../src/engine/clamp';
import { at, lastOf } from '../../src/engine/lists';
import { bearing, distance, lengthOf, type Line, type Point } from '../../src/engine/plane';

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function segments(line: Line): [Point, Point][] {
  return line.slice(1).map((point, index) => [at(line, index), point]);
}

export function distanceToSegment(x: number, y: number, a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const share = clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1));
  return lengthOf(a[0] + dx * share - x, a[1] + dy * share - y);
}

/** A place on a line, and the way that the line runs there. */
export interface Station {
  point: Point;
  angle: number;
}

/** Where `line` passes through `other`, in order along it. Lines that only share an end do not cross. */
export function intersections(line: Line, other: Line): Station[] {
  const side = (a: Point, b: Point, c: Point) =>
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const [eastings, northings] = [line.map(([x]) => x), line.map(([, y]) => y)];
  const [west, east] = [Math.min(...eastings), Math.max(...eastings)];
  const [north, south] = [Math.min(...northings), Math.max(...northings)];
  // A coast has thousands of segments, and few of them are near.
  const others: [Point, Point][] = [];
  other.forEach((d, index) => {
    const c = index > 0 && other[index - 1];
    if (!c || Math.max(c[0], d[0]) < west || Math.min(c[0], d[0]) > east) return;
    if (Math.max(c[1], d[1]) >= north && Math.min(c[1], d[1]) <= south) others.push([c, d]);
  });
  if (others.length === 0) return [];
  return segments(line).flatMap(([a, b]) =>
    others
      .filter(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0)
      .map(([c, d]) => side(c, d, a) / (side(c, d, a) - side(c, d, b)))
      .sort((first, second) => first - second)
      .map((share) => ({ point: between(a, b, share), angle: bearing(a, b) })),
  );
}

/** The same line, with a point every `spacing` along it. */
export function resample(line: Line, spacing: number): Line {
  const points: Line = [];
  let ahead = 0;
  for (const [a, b] of segments(line)) {
    const length = distance(a, b);
    for (; ahead < length; ahead += spacing) points.push(between(a, b, ahead / length));
    ahead -= length;
  }
  return [...points, ...line.slice(-1)];
}

/** Cuts each corner by at most `deepest`, keeping the ends where they are. */
export function smooth(line: Line, passes: number, deepest = Infinity): Line {
  if (passes === 0 || line.length < 3) return line;
  const cut = segments(line).flatMap(([a, b]) => {
    const share = Math.min(0.25, deepest / distance(a, b));
    return [between(a, b, share), between(a, b, 1 - share)];
  });
  return smooth([at(line, 0), ...cut.slice(1, -1), ...line.slice(-1)], passes - 1, deepest);
}

export function thin(line: Line, tolerance: number): Line {
  const points = line.map(([x, y]) => ({ x, y }));
  return simplify(points, tolerance, true).map(({ x, y }) => [x, y]);
}

/** The unbroken stretches of a line whose points pass a test. */
export function stretches(line: Line, keep: (point: Point) => boolean): Line[] {
  const runs: Line[] = [[]];
  for (const point of line) {
    if (keep(point)) lastOf(runs).push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}
