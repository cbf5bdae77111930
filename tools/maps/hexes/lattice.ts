// The grid that a survey is laid on, which reaches beyond every map cut from it.
import { centreOf, type Ends, type Grid, NOWHERE, sixAround } from '../../../src/engine/hexes';
import { at, best, sum } from '../../../src/engine/lists';
import { distance, type Point } from '../../../src/engine/plane';
import { distanceToSegment } from '../lines';

export const GRID: Grid = { left: 0, top: 0, width: 64, height: 50 };
export const HEXES = Array.from({ length: GRID.width * GRID.height }, (_, hex) => hex);

export const middleOf = (hexes: readonly number[]): Point => [
  sum(hexes, (hex) => centreOf(GRID, hex)[0]) / hexes.length,
  sum(hexes, (hex) => centreOf(GRID, hex)[1]) / hexes.length,
];

export const keyOf = (hexes: readonly number[]) => hexes.toSorted((a, b) => a - b).join();

/** Points, and the others that each is joined to. */
export interface Lattice {
  points: Point[];
  next: (node: number) => number[];
}

export const centres: Lattice = {
  points: HEXES.map((hex) => centreOf(GRID, hex)),
  next: (hex) => sixAround(GRID, hex).filter((other) => other !== NOWHERE),
};

/** The three hexes at each corner. Every corner is the east or the west one of some hex. */
const MEETINGS = HEXES.flatMap((hex) => {
  const six = sixAround(GRID, hex);
  return [1, 4].map((side) => [hex, at(six, side), at(six, side + 1)]);
}).filter((three) => !three.includes(NOWHERE));

const CORNERS_OF = HEXES.map((): number[] => []);
MEETINGS.forEach((three, corner) => three.forEach((hex) => at(CORNERS_OF, hex).push(corner)));

export const cornersOf = ([a, b]: Ends) =>
  at(CORNERS_OF, a).filter((corner) => at(MEETINGS, corner).includes(b));

export function sideFrom(corner: number, other: number): Ends {
  const both = at(MEETINGS, corner).filter((hex) => at(MEETINGS, other).includes(hex));
  return [at(both, 0), at(both, 1)];
}

export const corners: Lattice = {
  points: MEETINGS.map(middleOf),
  next: (corner) =>
    at(MEETINGS, corner)
      .flatMap((hex, index, three) => cornersOf([hex, at(three, (index + 1) % 3)]))
      .filter((other) => other !== corner),
};

export function nearest({ points }: Lattice, point: Point): number {
  const gaps = points.map((each) => distance(each, point));
  return gaps.indexOf(Math.min(...gaps));
}

export type Toll = (from: number, to: number) => number;

/** The cheapest way that keeps near the straight line, without its first node. */
export function wayBetween({ points, next }: Lattice, start: number, end: number, toll: Toll = () => 1) {
  const reached = new Map([[start, { cost: 0, way: [] as number[] }]]);
  const open = new Set([start]);
  for (;;) {
    const node = best([...open], (each) => -(reached.get(each)?.cost ?? 0));
    const here = node === undefined ? undefined : reached.get(node);
    if (node === undefined || !here) throw new Error(`No way leads to ${at(points, end).join()}.`);
    if (node === end) return here;
    open.delete(node);
    for (const to of next(node)) {
      const astray = distanceToSegment(...at(points, to), at(points, start), at(points, end));
      const cost = here.cost + toll(node, to) + astray / 2;
      if (cost >= (reached.get(to)?.cost ?? Infinity)) continue;
      reached.set(to, { cost, way: [...here.way, to] });
      open.add(to);
    }
  }
}

export function withoutLoops(nodes: number[]): number[] {
  const kept: number[] = [];
  for (const node of nodes) {
    if (kept.includes(node)) kept.length = kept.indexOf(node);
    kept.push(node);
  }
  return kept;
}

export const stepsOf = (nodes: readonly number[]): Ends[] =>
  nodes.slice(1).map((node, step) => [at(nodes, step), node]);
