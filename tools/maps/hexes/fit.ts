import { sum } from '../../../src/engine/lists';
import { distance, type Point } from '../../../src/engine/plane';

export interface Anchor {
  earth: Point;
  grid: Point;
}

const KM_A_DEGREE = 111.2;
/** How far an anchor drags the country round it towards its own hex, in hexes. */
const PULL = 2.5;

const meanOf = (points: Point[]): Point => [
  sum(points, ([x]) => x) / points.length,
  sum(points, ([, y]) => y) / points.length,
];

/** The shift, scale and turn that bring the anchors nearest to their hexes, by least squares. */
export function fitToEarth(anchors: Anchor[]) {
  const [longitude, latitude] = meanOf(anchors.map(({ earth }) => earth));
  const [left, top] = meanOf(anchors.map(({ grid }) => grid));
  const inKm = ([east, north]: Point): Point => [
    (east - longitude) * KM_A_DEGREE * Math.cos((latitude * Math.PI) / 180),
    (latitude - north) * KM_A_DEGREE,
  ];
  const pairs = anchors.map(({ earth, grid }) => [...inKm(earth), grid[0] - left, grid[1] - top] as const);
  const spread = sum(pairs, ([x, y]) => x * x + y * y);
  const cos = sum(pairs, ([x, y, u, v]) => x * u + y * v) / spread;
  const sin = sum(pairs, ([x, y, u, v]) => x * v - y * u) / spread;
  const fitted = (earth: Point): Point => {
    const [x, y] = inKm(earth);
    return [left + cos * x - sin * y, top + sin * x + cos * y];
  };
  const misses = anchors.map(({ earth, grid }) => ({ from: fitted(earth), to: grid }));
  const kmAHex = 1 / Math.hypot(cos, sin);

  /** Where the fit and a number disagree the number wins, so the nearby country moves with it. */
  function onGrid(earth: Point): Point {
    const point = fitted(earth);
    const weightOf = (from: Point) => (PULL / (distance(point, from) + 0.01)) ** 3;
    const total = 1 + sum(misses, ({ from }) => weightOf(from));
    const moved = (axis: 0 | 1) =>
      point[axis] + sum(misses, ({ from, to }) => weightOf(from) * (to[axis] - from[axis])) / total;
    return [moved(0), moved(1)];
  }

  return {
    onGrid,
    anchors: anchors.length,
    kmAHex,
    errorKm: kmAHex * Math.sqrt(sum(misses, ({ from, to }) => distance(from, to) ** 2) / misses.length),
  };
}
