import { at, lastOf, sum } from '../../../engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';

export const QUARTER = Math.PI / 2;

export const meanOf = (points: readonly Point[]): Point => [
  sum(points, ([x]) => x) / points.length,
  sum(points, ([, y]) => y) / points.length,
];

/** The least turn from one heading to another, clockwise if positive. */
export const turnOf = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The way from a point to several others, of which the near ones count for more as `power` rises. */
export const headingTo = (from: Point, others: readonly Point[], power = 0) =>
  bearing([0, 0], meanOf(others.map((to) => step([0, 0], bearing(from, to), distance(from, to) ** -power))));

export const headingAt = (line: Line, index: number) =>
  bearing(line[index - 1] ?? at(line, index), line[index + 1] ?? at(line, index));

/** A line moved to its right. */
export const offset = (line: Line, by: number): Line =>
  line.map((point, index) => step(point, headingAt(line, index) + QUARTER, by));

/** The unbroken parts of a line whose points pass a test. */
export function partsOf(line: Line, test: (point: Point) => boolean): Line[] {
  const parts: Line[] = [[]];
  for (const point of line)
    if (test(point)) lastOf(parts).push(point);
    else if (lastOf(parts).length > 0) parts.push([]);
  return parts.filter(({ length }) => length > 1);
}
