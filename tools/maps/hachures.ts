import { clamp } from '../../src/engine/clamp';
import { at } from '../../src/engine/lists';
import { bearing, type Line } from '../../src/engine/plane';
import { isBarrier } from './crossings';
import { distanceGrid, Grid } from './grid';
import { noise } from './noise';
import { resample, segments, smooth, thin } from './lines';
import type { Sheet } from './sheet';

/** The drop from one row of strokes to the next. Slopes fall at about 1 in 1, so it is their length too. */
const ROW = 5.5;
const WEIGHTS = 5;
const SOUTH_EAST = Math.PI / 4;

/**
 * Rows of hachures, lightest first. A row is a stretch of contour: the map draws the strokes across it,
 * which keeps the file small and the strokes fine at any zoom.
 */
export function hachureRows(sheet: Sheet): Line[][] {
  const heights = heightField(sheet);
  const rows = Array.from({ length: WEIGHTS }, (): Line[] => []);
  for (let level = 0; level < 7; level++) {
    for (const ring of heights.outline((level + 0.3) * ROW).flat()) {
      for (const { weight, line } of byWeight(resample(ring, 6), level))
        at(rows, weight).push(thin(line, 0.9));
    }
  }
  return rows;
}

function heightField({ size, ridges, rivers, relief, seats, slopes }: Sheet): Grid {
  const ranks = slopes.map((spread, index) => {
    const crests = ridges
      .filter(({ rank }) => rank === index + 1)
      .map(({ line }) => smooth(thin(line, 2), 1));
    return { spread, away: distanceGrid(size, crests, 2.5 * spread) };
  });
  const clearings = [
    ...rivers.filter(isBarrier).map(({ line }) => thin(line, 1)),
    ...seats.map((seat) => [seat, seat]),
  ];
  const valley = distanceGrid(size, clearings, 36);
  const upland = new Grid(size, 0);
  for (const { metres, rings } of relief) upland.fill(rings, metres);

  const heights = new Grid(size, 0);
  return heights.survey((cell) => {
    const point = heights.centre(cell);
    const bulk = 0.95 + 0.22 * noise(point, 85) + Math.min(0.25, upland.valueIn(cell) / 3000);
    let slope = -Infinity;
    for (const { spread, away } of ranks) slope = Math.max(slope, spread * bulk - away.valueIn(cell));
    const spurs = 4.4 * noise(point, 36) + 0.9 * noise(point, 15);
    return Math.min(slope + spurs, 1.3 * (valley.valueIn(cell) - 5));
  });
}

/** Cuts a contour wherever its weight changes: heavier high up, and on the side away from the light. */
function byWeight(ring: Line, level: number): { weight: number; line: Line }[] {
  const runs: { weight: number; line: Line }[] = [];
  for (const [a, b] of segments(ring)) {
    const downhill = bearing(a, b) + Math.PI / 2;
    const exact = 0.7 + Math.min(level, 2) * 0.7 + 1.5 * Math.cos(downhill - SOUTH_EAST);
    const weight = clamp(Math.round(exact), 0, WEIGHTS - 1);
    const run = runs.at(-1);
    if (run && (Math.abs(run.weight - weight) < 1 || run.line.length < 3)) run.line.push(b);
    else runs.push({ weight, line: [a, b] });
  }
  return runs;
}
