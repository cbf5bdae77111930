import type { Point } from '../../../engine/plane';
import type { PlacedLettering } from '../layout/lettering';
import { LEADING, type PlacedName } from '../layout/names';
import { type PlacedSighting, SIGHTING_FACES } from '../layout/sightings';
import { type Measure, SMALL_CAPS, smallCaps, smallCapsWidth } from '../layout/fonts';
import type { Pen } from '../paint/pen';
import type { Token } from '../palette';
import { centreOf, scaled } from '../shapes';
import { rounded } from './symbols';

/** An area's name, about its seat. */
export function drawName(pen: Pen, { lines, face, box, flush }: PlacedName, measure: Measure): void {
  const runs = lines.flatMap((line, row) => {
    let x = box.x + ((box.width - smallCapsWidth(line, face, measure)) * (1 + flush)) / 2;
    return smallCaps(line).map(({ text, small }) => {
      const set = small ? { ...face, size: face.size * SMALL_CAPS } : face;
      const start: Point = [x, box.y + face.size * (0.72 + LEADING * row)];
      x += measure(text, set);
      return { text, start, set };
    });
  });
  for (const { text, start, set } of runs)
    pen.write(text, start, set, 'paper', { align: 'left', halo: 3.6, alpha: 0.85 });
  for (const { text, start, set } of runs) pen.write(text, start, set, 'ink', { align: 'left' });
}

const TEXT_STYLES: Record<
  PlacedLettering['kind'],
  { ink: Token; ground: Token; halo: number; alpha: number }
> = {
  river: { ink: 'water-ink', ground: 'paper', halo: 2.6, alpha: 0.6 },
  crossing: { ink: 'ink', ground: 'paper', halo: 2.8, alpha: 0.8 },
  water: { ink: 'water-ink', ground: 'water', halo: 2.6, alpha: 0.6 },
  ridge: { ink: 'relief', ground: 'paper', halo: 4.5, alpha: 0.92 },
  state: { ink: 'ink-soft', ground: 'paper', halo: 2.6, alpha: 0.6 },
};

export function drawLettering(pen: Pen, { text, kind, face, spot: [x, y, degrees] }: PlacedLettering): void {
  const { ink, ground, halo, alpha } = TEXT_STYLES[kind];
  pen.about(scaled([x, y], pen.zoom), 1, () => {
    pen.context.rotate((degrees * Math.PI) / 180);
    pen.write(text, [0, 0.28 * face.size], face, ground, { halo, alpha });
    pen.write(text, [0, 0.28 * face.size], face, ink);
  });
}

/** A sighting's slip, about its seat. */
export function drawSighting(pen: Pen, { sighting: { side, what, when }, box }: PlacedSighting): void {
  const [x] = centreOf(box);
  pen.fill(rounded(box, 3), 'panel', 0.9);
  pen.stroke(rounded(box, 3), `${side}-ink`, 0.9, { dash: [3, 2], cap: 'butt' });
  pen.write(what, [x, box.y + 12], SIGHTING_FACES.what, `${side}-ink`);
  pen.write(when, [x, box.y + 23], SIGHTING_FACES.when, `${side}-ink`);
}
