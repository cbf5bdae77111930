import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { once } from '../../engine/once';

export const WIDTH = 1200;
export const HEIGHT = 340;
export const MOON = { x: 683, y: 90, r: 21 };
export const FIRE = { x: 636, y: 298 };

// A fixed seed, so that the picture is the same every time the curtain falls.
const rng = xoroshiro128plus(1864);
const between = (low: number, high: number) => low + (high - low) * uniformFloat64(rng);

/** A template tag for path data, which rounds the numbers to keep the markup short. */
function path(text: TemplateStringsArray, ...numbers: number[]): string {
  return String.raw(text, ...numbers.map((n) => Math.round(n * 10) / 10));
}

/** A smooth random wave between -1 and 1, which may turn once in each `span`. */
function wave(span: number): (x: number) => number {
  const knots = Array.from({ length: Math.ceil(WIDTH / span) + 3 }, () => between(-1, 1));
  return (x) => {
    const at = x / span + 1;
    const [from = 0, to = 0] = knots.slice(Math.floor(at));
    const t = at % 1;
    return from + (to - from) * t * t * (3 - 2 * t);
  };
}

/** Broken rules that lengthen towards the horizon. */
function sky(): string {
  let d = '';
  for (let y = 14; y < 165; y += 4) {
    const low = y / 165;
    for (let x = between(-30, 0); x < WIDTH;) {
      const length = between(10, 24) + between(0, 60) * low;
      d += path`M${x} ${y}h${length}`;
      x += length + between(2, 5) + between(4, 26) * (1 - low) ** 2;
    }
  }
  return d;
}

/** A range of hills about the height `level`, hatched `depth` down from its crest. */
function ridge(level: number, relief: number, depth: number, opacity: number) {
  const [broad, middle, fine, spurs] = [wave(130), wave(43), wave(15), wave(19)];
  const height = (x: number) => level + relief * (broad(x) + 0.45 * middle(x) + 0.13 * fine(x));

  let crest = path`M-3 ${height(-3)}`;
  for (let x = 0; x <= WIDTH + 3; x += 3) crest += path`L${x} ${height(x)}`;

  let hatching = '';
  for (let x = 0; x < WIDTH; x += between(2, 3.1)) {
    // The slope is taken over a wide base, so that neighbouring strokes fan out and seldom cross.
    const slope = (height(x + 14) - height(x - 14)) / 28;
    // Faces that fall to the east are in shadow, and take longer strokes.
    const drop = depth * (1 + 0.3 * spurs(x) + 0.9 * Math.max(0, slope)) * between(0.6, 1.15);
    const lean = drop * (0.6 * Math.tanh(2.2 * slope) + 0.08 * middle(x));
    hatching += path`M${x} ${height(x) + 1.6}q${lean * 0.25} ${drop * 0.55} ${lean} ${drop}`;
  }
  return { crest, body: `${crest}V${HEIGHT}H-3z`, hatching, opacity };
}

/** Short level strokes, which thin out towards the viewer and spare the firelit ground. */
function ground(): string {
  let d = '';
  for (let y = 243; y < 334; y += 1.9) {
    const gap = 36 + (y - 243) * 0.7;
    for (let x = between(-10, gap); x < WIDTH; x += between(12, gap * 1.6)) {
      const length = between(3, 14);
      const lit = Math.hypot((x + length / 2 - FIRE.x) / 2.4, y - FIRE.y + 3) < 11;
      if (!lit) d += path`M${x} ${y}h${length}`;
    }
  }
  return d;
}

type Stand = [x: number, foot: number, height: number];

/** The outlines hide the hills' hatching, which would otherwise muddy the boughs. */
function pines(stands: Stand[]) {
  let outlines = '';
  let boughs = '';
  for (const [x, foot, height] of stands) {
    const top = foot - height;
    const spread = height * 0.25;
    outlines += path`M${x} ${top + 4}l${spread * 0.8} ${height - 10}h${-spread * 1.6}z`;
    boughs += path`M${x} ${top}V${foot + 2}`;
    for (let y = top + 4; y < foot - 9; y += 1.9 + (y - top) / height) {
      for (const side of [-1, 1]) {
        const reach = (1 + (spread * (y - top)) / height) * between(0.68, 1.15);
        const droop = 1 + reach * between(0.3, 0.45);
        boughs += path`M${x} ${y}q${side * reach * 0.45} ${droop * 0.9} ${side * reach} ${droop}`;
      }
    }
  }
  return { outlines, boughs };
}

/** Wedge tents, each placed by the foot of its door. None may overlap, as they share their paths. */
function tents(stands: Stand[]) {
  const parts = { canvas: '', seams: '', doors: '', rigging: '' };
  for (const [x, foot, height] of stands) {
    const top = foot - height;
    const half = height * 0.54;
    const length = height * 1.15;
    // The ridge sinks and the hem rises by this much towards the far end.
    const recede = height * 0.09;
    const door = height * 0.21;

    parts.canvas += path`M${x} ${top}L${x - half} ${foot}H${x + half}z`;
    parts.canvas += path`M${x} ${top}l${length} ${recede}l${half * 0.84} ${height - 2 * recede}L${x + half} ${foot}z`;
    parts.doors += path`M${x - door} ${foot}q${door * 0.8} ${-height * 0.3} ${door} ${-height * 0.8}`;
    parts.doors += path`q${door * 0.2} ${height * 0.5} ${door} ${height * 0.8}z`;
    parts.rigging += path`M${x} ${top}v${-height * 0.16}M${x + length} ${top + recede}v${-height * 0.14}`;
    parts.rigging += path`M${x} ${top}l${-height * 0.88} ${height * 1.04}m-1 -2l2 3.5`;

    const count = Math.round(6 + height / 7);
    for (let i = 1; i < count; i++) {
      const t = i / count;
      parts.seams += path`M${x + length * t} ${top + recede * t}l${half * (1 - 0.16 * t)} ${height - 2 * recede * t}`;
    }
  }
  return parts;
}

export const campPaths = once(() => ({
  sky: sky(),
  ridges: [ridge(134, 17, 21, 0.55), ridge(181, 11, 17, 0.72), ridge(215, 3.5, 14, 0.88)],
  ground: ground(),
  // A phone sees only x from about 405 to 795; the rest is for wider screens.
  pines: pines([
    [22, 272, 112],
    [58, 258, 76],
    [92, 280, 128],
    [128, 256, 58],
    [246, 250, 46],
    [268, 254, 64],
    [368, 253, 54],
    [398, 260, 78],
    [433, 268, 105],
    [463, 256, 68],
    [749, 252, 53],
    [773, 262, 86],
    [806, 254, 62],
    [905, 251, 48],
    [928, 257, 72],
    [951, 249, 40],
    [1076, 257, 64],
    [1110, 277, 120],
    [1148, 260, 82],
    [1182, 270, 102],
  ]),
  tents: tents([
    [511, 285, 56],
    [634, 251, 22],
    [688, 266, 30],
  ]),
}));
