import { contours } from 'd3-contour';
import { clamp } from '../engine/clamp';
import { at } from '../engine/lists';
import type { Line, Point } from '../engine/plane';
import { distanceToSegment, segments } from './lines';

/** The side of a cell, in sheet units. */
export const CELL = 2;

/** A number for every small square of the sheet. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly values: number[];

  constructor(size: Point, fill: number) {
    this.columns = Math.ceil(size[0] / CELL);
    this.rows = Math.ceil(size[1] / CELL);
    this.values = new Array<number>(this.columns * this.rows).fill(fill);
  }

  /** The cell under a point, or the nearest one if the point is off the sheet. */
  cellAt([x, y]: Point): number {
    const within = (place: number, count: number) => clamp(Math.floor(place / CELL), 0, count - 1);
    return within(y, this.rows) * this.columns + within(x, this.columns);
  }

  centre(cell: number): Point {
    return [((cell % this.columns) + 0.5) * CELL, (Math.floor(cell / this.columns) + 0.5) * CELL];
  }

  valueAt(point: Point): number {
    return at(this.values, this.cellAt(point));
  }

  /** Sets every cell inside the rings, by the even-odd rule. */
  fill(rings: Line[], value: number): this {
    const edges = rings.flatMap(segments);
    for (let row = 0; row < this.rows; row++) {
      const y = (row + 0.5) * CELL;
      const cuts = edges
        .filter(([a, b]) => a[1] < y !== b[1] < y)
        .map(([a, b]) => a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]))
        .map((x) => row * this.columns + clamp(Math.round(x / CELL), 0, this.columns))
        .sort((a, b) => a - b);
      for (let cut = 0; cut + 1 < cuts.length; cut += 2) this.values.fill(value, cuts[cut], cuts[cut + 1]);
    }
    return this;
  }

  /** The polygons that enclose every cell of at least `level`. */
  outline(level: number): Line[][] {
    return this.trace(level, this.values, 0);
  }

  /** The polygons that enclose the cells of one value. Only the rows that have it are traced, for speed. */
  outlineOf(value: number): Line[][] {
    const rowOf = (cell: number) => Math.floor(Math.max(cell, 0) / this.columns);
    const [top, bottom] = [rowOf(this.values.indexOf(value)), rowOf(this.values.lastIndexOf(value))];
    const band = this.values.slice(top * this.columns, (bottom + 1) * this.columns);
    return this.trace(
      0.5,
      band.map((each) => Number(each === value)),
      top,
    );
  }

  private trace(level: number, band: number[], top: number): Line[][] {
    return contours()
      .size([this.columns, band.length / this.columns])
      .contour(band, level)
      .coordinates.map((rings) =>
        rings.map((ring) => ring.map((p) => [at(p, 0) * CELL, (at(p, 1) + top) * CELL])),
      );
  }
}

/** How far each cell lies from the nearest of the lines, up to `limit`. */
export function distanceGrid(size: Point, lines: Line[], limit: number): Grid {
  const grid = new Grid(size, limit);
  for (const [a, b] of lines.flatMap(segments)) {
    const first = grid.cellAt([Math.min(a[0], b[0]) - limit, Math.min(a[1], b[1]) - limit]);
    const last = grid.cellAt([Math.max(a[0], b[0]) + limit, Math.max(a[1], b[1]) + limit]);
    const span = (last % grid.columns) - (first % grid.columns);
    for (let start = first; start <= last; start += grid.columns) {
      for (let cell = start; cell <= start + span; cell++) {
        grid.values[cell] = Math.min(at(grid.values, cell), distanceToSegment(grid.centre(cell), a, b));
      }
    }
  }
  return grid;
}
