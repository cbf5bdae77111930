import { polygonContains } from 'd3-polygon';
import { clamp } from '../../engine/clamp';
import { at } from '../../engine/lists';
import { bearing, distance, lengthOf, type Line, type Point, step } from '../../engine/plane';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const scaled = ([x, y]: Point, zoom: number): Point => [x * zoom, y * zoom];

/** Points at even steps along a line, both ends included, no more than `spacing` apart. */
export function pace(line: Line, spacing: number): Line {
  const legs = line.slice(1).map((to, index) => ({ from: at(line, index), to }));
  const total = legs.reduce((length, { from, to }) => length + distance(from, to), 0);
  const stride = total / Math.ceil(total / spacing);
  const points: Line = [];
  let ahead = 0;
  for (const { from, to } of legs) {
    const length = distance(from, to);
    for (; ahead < length - 1e-6; ahead += stride) points.push(step(from, bearing(from, to), ahead));
    ahead -= length;
  }
  return [...points, ...line.slice(-1)];
}

/** Each point moved to the mean of those within `span` places of it. The ends stay. */
export function eased(line: Line, span: number): Line {
  return line.map((_, index) => {
    const reach = Math.min(index, line.length - 1 - index, span);
    const near = line.slice(index - reach, index + reach + 1);
    return scaled(
      near.reduce((a, b) => [a[0] + b[0], a[1] + b[1]]),
      1 / near.length,
    );
  });
}

export const pathData = (line: Line) =>
  `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export function inside(rings: readonly Line[], point: Point): boolean {
  return rings.filter((ring) => polygonContains(ring, point)).length % 2 === 1;
}

export function boxAround(points: readonly Point[]): Box {
  // Every line of a map is measured as it is unpacked.
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    x = Math.min(x, point[0]);
    y = Math.min(y, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x, y, width: right - x, height: bottom - y };
}

export function square([x, y]: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function shifted({ x, y, width, height }: Box, [dx, dy]: Point): Box {
  return { x: x + dx, y: y + dy, width, height };
}

export const centreOf = (box: Box): Point => [box.x + box.width / 2, box.y + box.height / 2];

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

export function nearestIn(box: Box, [x, y]: Point): Point {
  return [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)];
}

export const distanceTo = ({ x, y, width, height }: Box, point: Point) =>
  lengthOf(point[0] - clamp(point[0], x, x + width), point[1] - clamp(point[1], y, y + height));

export function holds(box: Box, [x, y]: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function encloses(outer: Box, inner: Box): boolean {
  return holds(outer, [inner.x, inner.y]) && holds(outer, [inner.x + inner.width, inner.y + inner.height]);
}
