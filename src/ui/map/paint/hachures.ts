import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import { distance, type Line } from '../../../engine/plane';
import type { Stroke } from '../terrain';
import { jitter, type Pen } from './pen';

/** In CSS pixels, so that the strokes neither clot nor thin out with the zoom. */
const SPACING = 2.1;
/** In sheet units, to fill the slope from one row to the next. */
const LENGTH = 5.4;

/** From the rows of each weight, lightest first. */
export function paintHachures(pen: Pen, hachures: readonly Stroke[][]): void {
  const strength = clamp(0.25 + 0.75 * pen.zoom, 0.4, 1);
  hachures.forEach((rows, weight) => {
    const lines = pen.inSight(rows);
    const strokes = new Path2D();
    for (const row of lines) strokeAcross(strokes, row, pen.zoom);
    // A faint wash under the strokes gives the slopes their bulk.
    if (!pen.rough)
      pen.stroke(pen.trace(lines), 'relief', LENGTH * pen.zoom, {
        alpha: 0.035 + 0.012 * weight,
        cap: 'butt',
      });
    const alpha = (0.56 + 0.1 * weight) * strength;
    pen.stroke(strokes, 'relief', 0.36 + 0.11 * weight, { alpha, cap: 'butt' });
  });
}

function strokeAcross(path: Path2D, row: Line, zoom: number): void {
  const spacing = SPACING / Math.min(zoom, Math.sqrt(zoom));
  let ahead = spacing * jitter(at(row, 0)[0]);
  for (let index = 1; index < row.length; index++) {
    const [from, to] = [at(row, index - 1), at(row, index)];
    const length = distance(from, to);
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    for (; ahead < length; ahead += spacing) {
      const [x, y] = [(from[0] + dx * ahead) * zoom, (from[1] + dy * ahead) * zoom];
      const reach = Math.max(LENGTH * zoom, 2.4);
      const [up, down] = [reach * (0.3 + 0.3 * jitter(x + y)), reach * (0.3 + 0.4 * jitter(x - y))];
      path.moveTo(x + dy * up, y - dx * up);
      path.lineTo(x - dy * down, y + dx * down);
    }
    ahead -= length;
  }
}
