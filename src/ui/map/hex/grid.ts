// Where hexes lie on the sheet. A cell is a column and a row, and may be off the map.
import { clamp } from '../../../engine/clamp';
import { columnOf, type Grid, hexAt, rowOf } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance, type Line, type Point, step } from '../../../engine/plane';
import { type Box, boxAround, grown } from '../shapes';

/** Between the centres of neighbours, and so from flat to flat. */
export const PITCH = 60;
/** From the centre to a corner. */
export const RADIUS = PITCH / Math.sqrt(3);
/** From the centre to a small sign in a side corner, where it shows beside a stack. */
export const CORNER = 0.8 * RADIUS;
/** From one column to the next. */
export const COLUMN = 1.5 * RADIUS;
/** The border round the sheet. */
export const BORDER = 24;

/** Further off than this, woods are only a wash, lines are plain, and crossings have no signs. */
export const FAR_ZOOM = 0.3;

export type Cell = [column: number, row: number];

/** Clockwise from the north. */
export const WAYS = [0, 1, 2, 3, 4, 5];
export const headingOf = (way: number) => ((way - 1.5) * Math.PI) / 3;

const dropOf = (column: number) => (column & 1 ? 0 : 0.5);

export const cellCentre = ([column, row]: Cell): Point => [column * COLUMN, (row + dropOf(column)) * PITCH];

export const seatOf = (grid: Grid, hex: AreaId) => cellCentre([columnOf(grid, hex), rowOf(grid, hex)]);

export function cellUnder(point: Point): Cell {
  const nearestIn = (column: number): Cell => [column, Math.round(point[1] / PITCH - dropOf(column))];
  const column = Math.floor(point[0] / COLUMN);
  const [west, east] = [nearestIn(column), nearestIn(column + 1)];
  return distance(point, cellCentre(west)) <= distance(point, cellCentre(east)) ? west : east;
}

/** `NOWHERE` off the map. */
export const hexUnder = (grid: Grid, point: Point) => hexAt(grid, ...cellUnder(point));

/** The hex that a cell off the map takes its ground from. */
export const nearestHex = (grid: Grid, [column, row]: Cell) =>
  hexAt(
    grid,
    clamp(column, grid.left, grid.left + grid.width - 1),
    clamp(row, grid.top, grid.top + grid.height - 1),
  );

/** Each is where the side of that way begins. */
export const cornersOf = (centre: Point, radius = RADIUS): Line =>
  WAYS.map((way) => step(centre, headingOf(way - 0.5), radius));

export const closed = (ring: Line): Line => [...ring, at(ring, 0)];

/** The same for a corner or the middle of a side, whichever hex it was reckoned from. */
export const keyOf = ([x, y]: Point) => Math.round((4 * x) / RADIUS) * 1009 + Math.round((4 * y) / PITCH);

/** Every cell that may reach into the box. */
export function cellsIn({ x, y, width, height }: Box): Cell[] {
  const cells: Cell[] = [];
  for (let column = Math.floor(x / COLUMN); column <= Math.ceil((x + width) / COLUMN); column++)
    for (let row = Math.floor(y / PITCH - 0.5); row <= Math.ceil((y + height) / PITCH); row++)
      cells.push([column, row]);
  return cells;
}

export const hexesIn = (grid: Grid, box: Box) =>
  cellsIn(box)
    .map((cell) => hexAt(grid, ...cell))
    .filter((hex) => hex >= 0);

/** The least box that holds every hex. */
export function sheetOf({ left, top, width, height }: Grid): Box {
  return boxAround([
    [left * COLUMN - RADIUS, (top - 0.5) * PITCH],
    [(left + width - 1) * COLUMN + RADIUS, (top + height) * PITCH],
  ]);
}

export const boundsOf = (grid: Grid) => grown(sheetOf(grid), BORDER);

/** The rings round some cells, corner by corner, with the cells on the right hand. */
export function outlinesOf(cells: readonly Cell[]): Line[] {
  const centres = cells.map(cellCentre);
  const members = new Set(centres.map(keyOf));
  const onward = new Map<number, Point>();
  for (const centre of centres) {
    const corners = closed(cornersOf(centre));
    for (const way of WAYS)
      if (!members.has(keyOf(step(centre, headingOf(way), PITCH))))
        onward.set(keyOf(at(corners, way)), at(corners, way + 1));
  }
  const rings: Line[] = [];
  for (const start of onward.keys()) {
    const ring: Line = [];
    for (let key = start, next; (next = onward.get(key)); key = keyOf(next)) {
      onward.delete(key);
      ring.push(next);
    }
    rings.push(ring);
  }
  return rings;
}
