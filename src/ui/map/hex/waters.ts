// The lines that keep to hexsides: rivers, shores and the edges of woods.
import type { Ends, Grid, Ground, Hexes, RiverKind } from '../../../engine/hexes';
import { at, lastOf } from '../../../engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { jitter } from '../paint/pen';
import { grown } from '../shapes';
import { between, curveThrough, nudged, wandered } from './curves';
import { cellsIn, cornersOf, hexUnder, keyOf, nearestHex, outlinesOf } from './grid';
import { PITCH, RADIUS, seatOf, sheetOf } from './grid';

export interface River {
  kind: RiverKind;
  name?: string;
  line: Line;
}

const GREATEST_FIRST: RiverKind[] = ['major', 'minor', 'creek'];

export const middleOf = (grid: Grid, [a, b]: Ends) => between(seatOf(grid, a), seatOf(grid, b));

function cornersBetween(grid: Grid, ends: Ends): Line {
  const along = bearing(seatOf(grid, ends[0]), seatOf(grid, ends[1])) + Math.PI / 2;
  return [-1, 1].map((way) => step(middleOf(grid, ends), along, (way * RADIUS) / 2));
}

/** The corners that a river passes, as several runs if its sides do not all touch. */
function runsOf(grid: Grid, sides: readonly Ends[]): Line[] {
  const runs: Line[] = [];
  for (const side of sides) {
    const corners = cornersBetween(grid, side);
    const keys = corners.map(keyOf);
    const run = runs.at(-1);
    if (run?.length === 2 && !keys.includes(keyOf(lastOf(run)))) run.reverse();
    const shared = run ? keys.indexOf(keyOf(lastOf(run))) : -1;
    if (shared < 0) runs.push(corners);
    else run?.push(at(corners, 1 - shared));
  }
  return runs;
}

/** A river that ends at the edge of the map runs on to the edge of the sheet. */
function beyond(grid: Grid, before: Point, end: Point): Line {
  if (cornersOf(end, RADIUS / 2).every((point) => hexUnder(grid, point) >= 0)) return [];
  const heading = bearing(before, end);
  return [1, 2].map((nth) => nudged(step(end, heading, 0.7 * PITCH * nth), keyOf(end) + nth, 6));
}

/** Rounds off runs of corners. A corner stays where it was first put, so that a tributary ends on its river. */
function rounder(fixed: ReadonlySet<number>) {
  const placed = new Map<number, Point>();
  return (corners: Line, ring: boolean, [before, after]: [Line, Line] = [[], []]): Line => {
    const cornerAt = (index: number) => corners[ring ? (index + corners.length) % corners.length : index];
    const points = corners.flatMap((corner, index) => {
      const [key, last, next] = [keyOf(corner), cornerAt(index - 1), cornerAt(index + 1)];
      const eased = last && next ? between(corner, between(last, next), 0.12 + 0.4 * jitter(key)) : corner;
      const point = placed.get(key) ?? nudged(eased, key, 1.5);
      placed.set(key, point);
      if (!next) return [point];
      const middle = between(corner, next);
      return [point, fixed.has(keyOf(middle)) ? middle : nudged(middle, keyOf(middle), 2.6)];
    });
    return curveThrough([...before.toReversed(), ...points, ...after], ring).map((point) =>
      wandered(point, 1.3, 9),
    );
  };
}

/** The rings round one kind of ground, which runs on past the edge of the map. */
export function edgesOf(hexes: Hexes, ground: Ground, round = rounder(new Set())): Line[] {
  const cells = cellsIn(grown(sheetOf(hexes), PITCH));
  return outlinesOf(cells.filter((cell) => hexes.ground[nearestHex(hexes, cell)] === ground)).map((ring) =>
    round(ring, true),
  );
}

export function watersOf(hexes: Hexes): { shores: Line[]; rivers: River[] } {
  const round = rounder(new Set(hexes.crossings.map(({ ends }) => keyOf(middleOf(hexes, ends)))));
  const shores = edgesOf(hexes, 'water', round);
  const offSheet = (run: Line) => {
    const [before, end] = [at(run, run.length - 2), lastOf(run)];
    const meetsShore = cornersOf(end, RADIUS / 2).some(
      (near) => hexes.ground[hexUnder(hexes, near)] === 'water',
    );
    return meetsShore || distance(end, at(run, 0)) < 1 ? [] : beyond(hexes, before, end);
  };
  const rivers = GREATEST_FIRST.flatMap((kind) => hexes.rivers.filter((each) => each.kind === kind)).flatMap(
    ({ kind, name, sides }) =>
      runsOf(hexes, sides).map((run) => ({
        kind,
        name,
        line: round(run, false, [offSheet(run.toReversed()), offSheet(run)]),
      })),
  );
  return { shores, rivers };
}
