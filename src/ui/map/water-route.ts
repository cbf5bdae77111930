import { lastOf } from '../../engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../engine/plane';
import { CELL, waterGridOf, type CellKind, type WaterGrid } from './water-grid';
import type { Arrow } from './scene';
import { eased, pace } from './shapes';
import type { Terrain } from './terrain';

export type Water = NonNullable<Arrow['by']>;

/** The cost of a cell. Land is dear but open, for a seat may stand back from its water. */
const TOLLS: Record<Water, Record<CellKind, number>> = {
  river: { land: 9, creek: 3, river: 1, shallows: 1, sea: 1, 'off-sheet': 9 },
  sea: { land: 30, creek: 14, river: 6, shallows: 3, sea: 1, 'off-sheet': 3 },
};

const charts = new WeakMap<Terrain, { waterGrid: WaterGrid; found: Map<string, Line> }>();

/** The way by water between two points of the sheet. With no geometry it is a plain bow. */
export function waterRoute(terrain: Terrain | undefined, from: Point, to: Point, by: Water): Line {
  if (!terrain) return bowed(from, to);
  const known = charts.get(terrain) ?? { waterGrid: waterGridOf(terrain), found: new Map<string, Line>() };
  charts.set(terrain, known);
  const key = [by, from, to].join();
  const line = known.found.get(key) ?? sail(known.waterGrid, from, to, by);
  known.found.set(key, line);
  return line;
}

function bowed(from: Point, to: Point): Line {
  const [heading, length] = [bearing(from, to), distance(from, to)];
  return Array.from({ length: 25 }, (_, index) => {
    const share = index / 24;
    const ahead = step(from, heading, length * share);
    return step(ahead, heading - Math.PI / 2, 0.55 * length * share * (1 - share));
  });
}

function sail(waterGrid: WaterGrid, from: Point, to: Point, by: Water): Line {
  const cells = cheapestWay(waterGrid, waterGrid.cellAt(from), waterGrid.cellAt(to), TOLLS[by]);
  const line = [from, ...cells.slice(1, -1).map(waterGrid.centreOf), to];
  return by === 'sea' ? eased(pace(taut(waterGrid, line), CELL), 3) : eased(line, 1);
}

/** Dijkstra's search, with a bucket for each whole cost in place of a heap. */
function cheapestWay(
  { columns, cells }: WaterGrid,
  start: number,
  goal: number,
  tolls: Record<CellKind, number>,
) {
  const moves = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y, length: x && y ? 3 : 2 })));
  const costs = new Float64Array(cells.length).fill(Infinity);
  const before = new Int32Array(cells.length).fill(-1);
  const buckets: (number[] | undefined)[] = [[start]];
  costs[start] = 0;
  for (let cost = 0; cost < (costs[goal] ?? 0); cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (costs[cell] !== cost) continue;
      for (const { x, y, length } of moves) {
        const [next, column] = [cell + y * columns + x, (cell % columns) + x];
        const bottom = cells[next];
        if (!bottom || column < 0 || column >= columns) continue;
        const total = cost + length * tolls[bottom];
        if (total >= (costs[next] ?? 0)) continue;
        costs[next] = total;
        before[next] = cell;
        (buckets[total] ??= []).push(next);
      }
    }
  }
  const way: number[] = [];
  for (let cell = goal; cell >= 0; cell = before[cell] ?? -1) way.push(cell);
  return way.reverse();
}

/** Straightens the grid's dog-legs wherever there is open sea between two points. */
function taut({ cells, cellAt }: WaterGrid, line: Line): Line {
  const open = (from: Point, to: Point) =>
    pace([from, to], CELL).every((point) => cells[cellAt(point)] === 'sea');
  const kept = line.slice(0, 1);
  line.slice(1).forEach((point, index) => {
    const next = line[index + 2];
    if (!next || !open(lastOf(kept), next)) kept.push(point);
  });
  return kept;
}
