// Hachures for mountains and ridges. Their rows are the contours of the distance from level ground.
import { contours } from 'd3-contour';
import { clamp } from '../../../engine/clamp';
import type { Hexes } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import { bearing, distance, type Line, type Point } from '../../../engine/plane';
import { boxAround, eased, grown, pace, square } from '../shapes';
import { curveThrough, noise, nudged, wandered } from './curves';
import { boundsOf, cellCentre, cellsIn, cellUnder, nearestHex, RADIUS, seatOf } from './grid';

const CELL = 4;
/** From one row of strokes to the next. */
const ROW = 5.6;
/** From the foot of a slope to its crest. Ground that is wider than two slopes folds into several ridges. */
const SLOPE = 34;
/** A ridge outside the mountains hinders nobody, so it is narrow. */
const RIDGE_WIDTH = 14;
const WEIGHTS = 5;
const POINTS_IN_A_RUN = 4;

export function crestOf(hexes: Hexes, route: readonly number[]): Line {
  const seats = route.map((hex) => nudged(seatOf(hexes, hex), hex, 4));
  return seats.length < 2 ? seats : eased(pace(curveThrough(seats), CELL), 8);
}

/** Rows of hachures for each weight, lightest first. They are left out wherever the ground is not `clear`. */
export function reliefOf(hexes: Hexes, clear: (point: Point) => boolean): Line[][] {
  const rows = Array.from({ length: WEIGHTS }, (): Line[] => []);
  const isMountain = (point: Point) => hexes.ground[nearestHex(hexes, cellUnder(point))] === 'mountain';
  const peaks = cellsIn(boundsOf(hexes)).map(cellCentre).filter(isMountain);
  const crests = hexes.ridges.flatMap((ridge) => crestOf(hexes, ridge.hexes));
  if (peaks.length + crests.length === 0) return rows;

  const box = grown(boxAround([...peaks, ...crests]), RADIUS + 4 * CELL);
  const [width, height] = [Math.ceil(box.width / CELL), Math.ceil(box.height / CELL)];
  const pointOf = (column: number, row: number): Point => [box.x + column * CELL, box.y + row * CELL];
  const heights = new Array<number>(width * height).fill(0);
  function raise(centre: Point, reach: number, test: (point: Point) => boolean): void {
    const { x, y } = square([centre[0] - box.x, centre[1] - box.y], reach);
    for (let row = Math.floor(y / CELL); row * CELL < y + 2 * reach; row++)
      for (let column = Math.floor(x / CELL); column * CELL < x + 2 * reach; column++)
        if (test(pointOf(column + 0.5, row + 0.5))) heights[row * width + column] = Infinity;
  }
  for (const peak of peaks) raise(peak, RADIUS + CELL, (point) => isMountain(wandered(point, 6, 22)));
  for (const crest of crests) {
    const reach = RIDGE_WIDTH + 3 * noise(crest, 30);
    raise(crest, reach, (point) => distance(point, crest) < reach);
  }
  measureInwards(heights, width);
  const rough = heights.map((inland, index) => {
    if (inland === 0) return 0;
    const point = pointOf(index % width, Math.floor(index / width));
    const spurs = 6 * noise(point, 17) * Math.min(1, inland / SLOPE);
    const valleys = 18 * noise(point, 55) * clamp(inland / SLOPE - 0.9, 0, 1);
    return SLOPE - Math.abs(((inland + spurs + valleys) % (2 * SLOPE)) - SLOPE);
  });

  const levels = Array.from({ length: Math.round(SLOPE / ROW) }, (_, nth) => (nth + 0.5) * ROW);
  for (const { run, middle, shadow } of runsOf(contoursOf(rough, width, levels, pointOf)))
    if (clear(middle)) at(rows, Math.round(isMountain(middle) ? 1 + 3 * shadow : 0.4 + 2 * shadow)).push(run);
  return rows;
}

/** Smooth rings round the cells of a grid that reach each level. */
export const contoursOf = (
  heights: number[],
  width: number,
  levels: number[],
  pointOf: (column: number, row: number) => Point,
): Line[] =>
  contours()
    .size([width, heights.length / width])
    .thresholds(levels)(heights)
    .flatMap(({ coordinates }) => coordinates.flat() as Line[])
    .map((ring) => ring.map(([column, row]) => pointOf(column, row)))
    .map((ring) => eased(pace(ring, 2.5), 2));

/** Contours in short lengths, each with its shadow from 0 to 1. The light is at the top left. */
export function* runsOf(lines: readonly Line[]) {
  for (const line of lines)
    for (let start = 0; start < line.length - 2; start += POINTS_IN_A_RUN) {
      const run = line.slice(start, start + POINTS_IN_A_RUN + 1);
      const middle = at(run, run.length >> 1);
      yield { run, middle, shadow: (1 + Math.cos(bearing(at(run, 0), middle) + Math.PI / 4)) / 2 };
    }
}

/** Makes each cell no higher than its distance from a cell at nought, in two sweeps. */
export function measureInwards(heights: number[], width: number): void {
  const diagonal = CELL * Math.SQRT2;
  for (const way of [1, -1])
    for (let index = way > 0 ? 0 : heights.length - 1; index >= 0 && index < heights.length; index += way) {
      if (heights[index] === 0) continue;
      const behind = (offset: number) => heights[index - way * offset] ?? 0;
      heights[index] = Math.min(
        behind(0),
        Math.min(behind(1), behind(width)) + CELL,
        Math.min(behind(width - 1), behind(width + 1)) + diagonal,
      );
    }
}
