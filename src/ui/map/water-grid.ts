import { clamp } from '../../engine/clamp';
import { at } from '../../engine/lists';
import type { Line, Point } from '../../engine/plane';
import { pace } from './shapes';
import type { Terrain } from './terrain';

export type CellKind = 'land' | 'creek' | 'river' | 'shallows' | 'sea' | 'off-sheet';

/** A coarse grid of where there is water, for finding a boat's way. */
export interface WaterGrid {
  columns: number;
  cells: CellKind[];
  cellAt: (point: Point) => number;
  centreOf: (cell: number) => Point;
}

export const CELL = 7;
/** Cells beyond each edge of the sheet, so that a ship can round a cape that the sheet cuts off. */
const RIM = 2;
/** How many cells from land the shallows run. */
const SHALLOWS_WIDTH = 2;

export function waterGridOf({ sheet, lines }: Terrain): WaterGrid {
  const { land, rivers } = lines();
  const [across, down] = [Math.floor(sheet.width / CELL), Math.floor(sheet.height / CELL)];
  const [columns, rows] = [across + 2 * RIM, down + 2 * RIM];
  const cells = new Array<CellKind>(columns * rows).fill('off-sheet');
  const cellAt = ([x, y]: Point) =>
    clamp(Math.floor(y / CELL) + RIM, 0, rows - 1) * columns +
    clamp(Math.floor(x / CELL) + RIM, 0, columns - 1);

  shoresByRow(land, down).forEach((shores, row) => {
    let passed = 0;
    for (let column = 0; column < across; column++) {
      while ((shores[passed] ?? Infinity) < (column + 0.5) * CELL) passed++;
      cells[(row + RIM) * columns + column + RIM] = passed % 2 === 1 ? 'land' : 'sea';
    }
  });

  const offsets = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => y * columns + x));
  cells.forEach((bottom, cell) => {
    const ashore = (offset: number) =>
      cells[cell + offset] === 'land' || cells[cell + SHALLOWS_WIDTH * offset] === 'land';
    if (bottom === 'sea' && offsets.some(ashore)) cells[cell] = 'shallows';
  });

  rivers.forEach((strokes, rank) => {
    for (const point of strokes.flatMap(({ line }) => pace(line, CELL / 2))) {
      if (cells[cellAt(point)] === 'land') cells[cellAt(point)] = rank < 2 ? 'river' : 'creek';
    }
  });

  const middle = (index: number) => (index - RIM + 0.5) * CELL;
  return {
    columns,
    cells,
    cellAt,
    centreOf: (cell) => [middle(cell % columns), middle(Math.floor(cell / columns))],
  };
}

/** Where the middle of each row crosses the coast, from west to east. */
function shoresByRow(land: readonly Line[], rows: number): number[][] {
  const shores = Array.from({ length: rows }, (): number[] => []);
  const rowFrom = (y: number) => Math.ceil(y / CELL - 0.5);
  for (const ring of land) {
    ring.slice(1).forEach(([x, y], index) => {
      const [fromX, fromY] = at(ring, index);
      for (let row = rowFrom(Math.min(y, fromY)); row < rowFrom(Math.max(y, fromY)); row++) {
        shores[row]?.push(fromX + ((x - fromX) * ((row + 0.5) * CELL - fromY)) / (y - fromY));
      }
    });
  }
  return shores.map((row) => row.sort((a, b) => a - b));
}
