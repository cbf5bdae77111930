import type { Box } from '../shapes';
import { jitter, type Pen } from './pen';

const TILE = 160;
const FLECKS = 130;

export function paintFlecks(pen: Pen): void {
  const { x, y, width, height } = pen.window;
  const tile = new Path2D();
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    const [left, top] = [jitter(fleck + 0.1) * TILE, jitter(fleck + 0.4) * TILE];
    tile.moveTo(left, top);
    tile.lineTo(left + jitter(fleck + 0.6) * 2, top + jitter(fleck + 0.8) * 1.6 - 0.8);
  }
  const flecks = new Path2D();
  for (let f = Math.floor(y / TILE) * TILE; f < y + height; f += TILE) {
    for (let e = Math.floor(x / TILE) * TILE; e < x + width; e += TILE)
      flecks.addPath(tile, { a: 1, b: 0, c: 0, d: 1, e, f });
  }
  pen.stroke(flecks, 'relief', 0.5, { alpha: 0.2, cap: 'butt' });
}

/** The double rule round the sheet. */
export function paintNeatline(pen: Pen, sheet: Box): void {
  pen.stroke(pen.box(sheet), 'ink', 0.6);
  pen.stroke(pen.box(sheet, 4 * pen.weight), 'ink', 1.6 * pen.weight);
}
