// The hexes themselves, and the border round them.
import { type Grid, hexAt, numberOf } from '../../../../engine/hexes';
import type { AreaId } from '../../../../engine/map';
import type { Line, Point } from '../../../../engine/plane';
import type { Face } from '../../layout/fonts';
import type { Pen } from '../../paint/pen';
import { grown, scaled } from '../../shapes';
import { cellCentre, cellsIn, closed, COLUMN, cornersOf, hexesIn, outlinesOf } from '../grid';
import { PITCH, RADIUS, seatOf, sheetOf } from '../grid';

/** A little further off than the camera goes of its own accord. */
const NUMBER_ZOOM = 0.7;
const FIGURES: Face = { size: 8.5, weight: 500, sans: true, spacing: 0.3 };
/** The width of the graduated band. */
const BAND = 4;

/** The hexes, each drawn `inset` CSS pixels small. */
export const traceHexes = (pen: Pen, grid: Grid, hexes: readonly AreaId[], inset = 0) =>
  pen.trace(hexes.map((hex) => closed(cornersOf(seatOf(grid, hex), RADIUS - inset / pen.zoom))));

/** The hexes would be lost among hachures, so in the `mountains` they lie on a pale line. */
export function paintGrid(pen: Pen, grid: Grid, mountains: Path2D): void {
  const hexes = hexesIn(grid, pen.sight);
  // Three sides of each, so that none is inked twice. The rim of the map has the rest.
  const sides = cellsIn(pen.sight).map((cell) => cornersOf(cellCentre(cell)).slice(0, 4));
  const lines = pen.trace(sides);
  if (!pen.rough) pen.within(mountains, () => pen.stroke(lines, 'paper', 2.2 * pen.weight, { alpha: 0.6 }));
  pen.stroke(lines, 'ink-soft', 0.7 * pen.weight, { alpha: 0.3, cap: 'butt' });
  if (!pen.rough) writeNumbers(pen, grid, hexes, false);
}

/** At the head of each hex, above its stack. */
export function writeNumbers(pen: Pen, grid: Grid, hexes: readonly AreaId[], clear: boolean): void {
  if (pen.zoom < NUMBER_ZOOM) return;
  for (const hex of hexes) {
    const [x, y] = scaled(seatOf(grid, hex), pen.zoom);
    const [number, spot]: [string, Point] = [numberOf(grid, hex), [x, y - (PITCH / 2 - 7.5) * pen.zoom]];
    if (clear) pen.write(number, spot, FIGURES, 'paper', { halo: 3 });
    pen.write(number, spot, FIGURES, clear ? 'ink' : 'ink-soft', { alpha: clear ? 1 : 0.5 });
  }
}

/** The country runs on to the border, faded, where there are no hexes. */
export function paintRim(pen: Pen, grid: Grid): void {
  const rim = outlinesOf(cellsIn(sheetOf(grid)).filter((cell) => hexAt(grid, ...cell) >= 0)).map(closed);
  pen.fill(pen.outside(rim), 'panel', 0.62);
  pen.stroke(pen.trace(rim), 'ink-soft', 0.8 * pen.weight, { alpha: 0.5 });
}

/** A graduated band in a double rule, with the number of each column and row. */
export function paintBorder(pen: Pen, grid: Grid): void {
  const sheet = sheetOf(grid);
  const [near, far] = [grown(sheet, BAND / 2), grown(sheet, 13.5)];
  const bars: Line[] = [];
  const label = (number: number, point: Point) => {
    if (pen.zoom < 0.6 || pen.rough) return;
    pen.about(scaled(point, pen.zoom), Math.min(pen.zoom, 1.3), () =>
      pen.write(String(number).padStart(2, '0'), [0, 3], FIGURES, 'ink-soft'),
    );
  };
  for (let column = grid.left; column < grid.left + grid.width; column++)
    for (const end of [0, 1]) {
      const x = column * COLUMN;
      label(column, [x, far.y + end * far.height]);
      if (column % 2) bars.push([-0.5, 0.5].map((way) => [x + way * COLUMN, near.y + end * near.height]));
    }
  for (let row = grid.top; row < grid.top + grid.height; row++)
    for (const end of [0, 1]) {
      const [, y] = cellCentre([grid.left + end * (grid.width - 1), row]);
      label(row, [far.x + end * far.width, y]);
      if (row % 2) bars.push([-0.5, 0.5].map((way) => [near.x + end * near.width, y + way * PITCH]));
    }
  pen.stroke(pen.trace(bars), 'ink', BAND * pen.zoom, { alpha: 0.6, cap: 'butt' });
  for (const outset of [0, BAND]) pen.stroke(pen.box(grown(sheet, outset)), 'ink', 0.7 * pen.weight);
  pen.stroke(pen.box(grown(sheet, 22)), 'ink', 1.6 * pen.weight);
}
