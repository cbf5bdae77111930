// Rivers, roads and the crossings where they meet.
import { type CrossingKind, sideBetween } from '../../../../engine/hexes';
import type { Line } from '../../../../engine/plane';
import type { Pen } from '../../paint/pen';
import { boxAround, scaled } from '../../shapes';
import type { Country } from '../country';
import { FAR_ZOOM } from '../grid';
import { APART, crossingAt, isShared } from '../roads';

const traceOf = <Kind>(pen: Pen, all: readonly { kind: Kind; line: Line }[], kind: Kind) =>
  pen.trace(
    all.filter((each) => each.kind === kind && pen.sees(boxAround(each.line))).map(({ line }) => line),
  );

/** How strongly creeks and plain roads are drawn. From far off they would be all that one saw. */
const lesserOf = ({ zoom, rough }: Pen) => (zoom >= FAR_ZOOM ? 1 : rough ? 0 : 0.4);

/** Every bank is inked before any water is laid over it, so that rivers run into each other and into the sea. */
function paintWaters(pen: Pen, country: Country): void {
  const { shores, rivers } = country.waters();
  const { weight } = pen;
  const [shore, major, minor] = [
    pen.trace(shores),
    traceOf(pen, rivers, 'major'),
    traceOf(pen, rivers, 'minor'),
  ];
  const wide = 10 * Math.min(pen.zoom ** 0.75, 1.5);
  pen.stroke(traceOf(pen, rivers, 'creek'), 'water-ink', 1.15 * weight, { alpha: 0.85 * lesserOf(pen) });
  pen.stroke(minor, 'water-ink', 4.8 * weight);
  pen.stroke(major, 'water-ink', wide);
  pen.stroke(shore, 'water-ink', 2 * weight);
  pen.stroke(minor, 'water', 2.7 * weight);
  pen.stroke(minor, 'water-ink', 2.7 * weight, { alpha: 0.22 });
  pen.stroke(major, 'water', wide - 2.2 * weight);
  pen.stroke(major, 'water-ink', 0.6 * wide, { alpha: 0.3 });
  pen.stroke(major, 'water', 0.6 * wide - weight);
  pen.fill(shore, 'water');
}

export function paintRails(pen: Pen, rails: Path2D): void {
  const { weight } = pen;
  pen.stroke(rails, 'ink', 1.05 * weight, { alpha: 0.88 });
  pen.stroke(rails, 'ink', 4.4 * weight, { alpha: 0.88, dash: [0.8 * weight, 5.2 * weight], cap: 'butt' });
}

function paintRoads(pen: Pen, country: Country): void {
  const { weight } = pen;
  const all = country.roads();
  const [roads, pikes, rails] = [
    traceOf(pen, all, 'road'),
    traceOf(pen, all, 'pike'),
    traceOf(pen, all, 'rail'),
  ];
  const far = pen.zoom < FAR_ZOOM;
  // A pale casing keeps a road legible in woods and over hachures.
  if (!far) pen.stroke(roads, 'paper', 3.8 * weight, { alpha: 0.6 });
  pen.stroke(roads, 'road', 1.5 * weight, { alpha: lesserOf(pen) });
  if (far) {
    pen.stroke(pikes, 'road', 2.2 * weight);
    return pen.stroke(rails, 'ink', 1.3 * weight, { alpha: 0.7 });
  }
  pen.stroke(pikes, 'relief', 4.3 * weight);
  pen.stroke(pikes, 'paper', 2.5 * weight);
  pen.stroke(pikes, 'confederate-wash', 2.5 * weight, { alpha: 0.4 });
  paintRails(pen, rails);
}

/** Each is drawn about the origin, on a road that runs from left to right. */
const SIGNS: Record<CrossingKind, (pen: Pen, shared: boolean) => void> = {
  bridge(pen, shared) {
    const half = 3.2 + (shared ? APART : 0);
    const parapet = (y: number, wing: number) => `M-9.6 ${y + wing}L-6.6 ${y}H6.6L9.6 ${y + wing}`;
    pen.fill(new Path2D(`M-7 ${-half}H7V${half}H-7Z`), 'panel');
    if (shared) pen.stroke(new Path2D('M-6 0H6'), 'ink', 0.8);
    pen.stroke(new Path2D(parapet(-half, -3) + parapet(half, 3)), 'ink', 1.6);
  },
  ford(pen) {
    const stones = new Path2D('M-5.6 0H5.7');
    pen.stroke(stones, 'water-ink', 8.6);
    pen.stroke(stones, 'panel', 7);
    pen.stroke(stones, 'ink', 3.3, { dash: [0.01, 5.6] });
  },
  dam(pen) {
    const wall = new Path2D('M-8.5-3H8.5V.6L6.4 4.6 4.2.6 2.1 4.6 0 .6-2.1 4.6-4.2.6-6.4 4.6-8.5.6Z');
    pen.stroke(wall, 'panel', 2.4);
    pen.fill(wall, 'ink');
  },
  ferry(pen) {
    const boat = new Path2D('M-9 0Q-4-4.6 0-4.6T9 0Q4 4.6 0 4.6T-9 0Z');
    pen.fill(boat, 'panel');
    pen.stroke(boat, 'ink', 1.3);
    pen.stroke(new Path2D('M-2.4-4V4M2.4-4V4'), 'ink', 1.1);
  },
};

function paintCrossings(pen: Pen, { hexes }: Country): void {
  if (pen.zoom < FAR_ZOOM) return;
  for (const { kind, ends } of hexes.crossings) {
    const [x, y, degrees] = crossingAt(hexes, ends);
    pen.about(scaled([x, y], pen.zoom), Math.min(pen.zoom ** 0.7, 1.5), () => {
      pen.context.rotate((degrees * Math.PI) / 180);
      SIGNS[kind](pen, isShared(sideBetween(hexes, ...ends)));
    });
  }
}

export function paintLines(pen: Pen, country: Country): void {
  paintWaters(pen, country);
  paintRoads(pen, country);
  paintCrossings(pen, country);
}
