import { at } from '../../../engine/lists';
import type { ProjectedMap } from '../projected-map';
import { DETAIL_ZOOM } from '../camera';
import type { Spot } from '../geometry';
import type { Pen } from './pen';

const BRIDGE = { deck: 'M-5-2.3H5V2.3H-5Z', brackets: 'M-7-4.8-4.6-2.5H4.6L7-4.8M-7 4.8-4.6 2.5H4.6L7 4.8' };
const PASS = { peak: 'M-5.5 3.6 0-5.4 5.5 3.6Z', shade: 'M0-5.4 5.5 3.6H1.2Z' };

export function paintLinks(pen: Pen, { map, courses }: ProjectedMap): void {
  const { weight } = pen;
  const lines = (rail: boolean) =>
    pen.trace(
      courses.filter((_, link) => Boolean(at(map.links, link).rail) === rail).map(({ line }) => line),
    );
  const [roads, rails] = [lines(false), lines(true)];
  const bridges = courses.flatMap(({ bridge }) => (bridge ? [bridge] : []));
  const passes = courses.flatMap(({ pass }): Spot[] => (pass ? [[pass[0], pass[1], 0]] : []));
  const close = pen.zoom > DETAIL_ZOOM;

  // A pale casing keeps a road legible over hachures.
  for (const path of [roads, rails]) pen.stroke(path, 'paper', 3.4 * weight, { alpha: 0.55 });
  if (close) pen.fill(stamps(pen, BRIDGE.deck, bridges), 'paper');
  pen.stroke(roads, 'road', 1.25 * weight);
  pen.stroke(rails, 'ink', 1.05 * weight, { alpha: 0.88 });
  pen.stroke(rails, 'ink', 4.4 * weight, { alpha: 0.88, dash: [0.8 * weight, 5.2 * weight], cap: 'butt' });
  if (!close) return;

  pen.stroke(stamps(pen, BRIDGE.brackets, bridges), 'ink', weight);
  const peaks = stamps(pen, PASS.peak, passes);
  pen.stroke(peaks, 'paper', 3.5 * weight);
  pen.fill(peaks, 'paper');
  pen.fill(stamps(pen, PASS.shade, passes), 'relief');
  pen.stroke(peaks, 'relief', weight);
}

function stamps(pen: Pen, data: string, spots: Spot[]): Path2D {
  const [symbol, all] = [new Path2D(data), new Path2D()];
  for (const [x, y, degrees] of spots) {
    all.addPath(
      symbol,
      new DOMMatrix()
        .translate(x * pen.zoom, y * pen.zoom)
        .rotate(degrees)
        .scale(pen.weight),
    );
  }
  return all;
}
