import { contours } from 'd3-contour';
import { clamp } from '../../src/engine/clamp';
import { at } from '../../src/engine/lists';
import type { Line, Point } from '../../src/engine/plane';
import { distanceToSegment, segments } from './lines';

/** The side of a cell, in sheet units. */
export const CELL = 2;

/** A number for every small square of the sheet. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float64Array;

  constructor(size: Point, fill: number) {
    this.columns = Math.ceil(size[0] / CELL);
    this.rows = Math.ceil(size[1] / CELL);
    this.values = new Float64Array(this.columns * this.rows).fill(fill);
  }

  /** The cell under a point, or the nearest one if the point is off the sheet. */
  cellAt(point: Point): number {
    const row = clamp(Math.floor(point[1] / CELL), 0, this.rows - 1);
    return row * this.columns + clamp(Math.floor(point[0] / CELL), 0, this.columns - 1);
  }

  /** The cell so many columns and rows away, or the nearest one to it on the sheet. */
  beside(cell: number, across: number, down: number): number {
    const row = clamp(Math.floor(cell / this.columns) + down, 0, this.rows - 1);
    return row * this.columns + clamp((cell % this.columns) + across, 0, this.columns - 1);
  }

  centre(cell: number): Point {
    return [((cell % this.columns) + 0.5) * CELL, (Math.floor(cell / this.columns) + 0.5) * CELL];
  }

  valueAt(point: Point): number {
    return this.valueIn(this.cellAt(point));
  }

  valueIn(cell: number): number {
    return this.values[cell] ?? NaN;
  }

  /** Gives every cell a new value. */
  survey(valueOf: (cell: number) => number): this {
    for (let cell = 0; cell < this.values.length; cell++) this.values[cell] = valueOf(cell);
    return this;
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
    return trace(this.values, level, this.columns, [0, 0]);
  }

  /** For each value from 0 to `count - 1`, the polygons that enclose its cells. Only the box round them is traced. */
  outlines(count: number): Line[][][] {
    const boxes = Array.from({ length: count }, () => ({
      left: Infinity,
      right: 0,
      top: Infinity,
      bottom: 0,
    }));
    for (let cell = 0; cell < this.values.length; cell++) {
      const box = this.valueIn(cell) >= 0 && boxes[this.valueIn(cell)];
      if (!box) continue;
      box.left = Math.min(box.left, cell % this.columns);
      box.right = Math.max(box.right, (cell % this.columns) + 1);
      box.bottom = Math.floor(cell / this.columns) + 1;
      box.top = Math.min(box.top, box.bottom - 1);
    }
    return boxes.map(({ left, right, top, bottom }, value) => {
      const patch = [];
      for (let row = top; row < bottom; row++)
        for (let column = left; column < right; column++)
          patch.push(Number(this.valueIn(row * this.columns + column) === value));
      return patch.length > 0 ? trace(Float64Array.from(patch), 0.5, right - left, [left, top]) : [];
    });
  }
}

/** A patch is `columns` wide, and its corner is counted in cells. */
function trace(patch: Float64Array, level: number, columns: number, [left, top]: Point): Line[][] {
  return (
    contours()
      .size([columns, patch.length / columns])
      // It reads any list of numbers, though its types ask for an array.
      .contour(patch as unknown as number[], level)
      .coordinates.map((rings) =>
        rings.map((ring) => ring.map((p) => [(at(p, 0) + left) * CELL, (at(p, 1) + top) * CELL])),
      )
  );
}

/** How far each cell lies from the nearest of the lines, up to `limit`. */
export function distanceGrid(size: Point, lines: Line[], limit: number): Grid {
  const grid = new Grid(size, limit);
  for (const [a, b] of lines.flatMap(segments)) {
    const first = grid.cellAt([Math.min(a[0], b[0]) - limit, Math.min(a[1], b[1]) - limit]);
    const last = grid.cellAt([Math.max(a[0], b[0]) + limit, Math.max(a[1], b[1]) + limit]);
    const span = (last % grid.columns) - (first % grid.columns);
    for (let start = first; start <= last; start += grid.columns) {
      const [x, y] = grid.centre(start);
      for (let along = 0; along <= span; along++) {
        const away = distanceToSegment(x + along * CELL, y, a, b);
        if (away < grid.valueIn(start + along)) grid.values[start + along] = away;
      }
    }
  }
  return grid;
}
