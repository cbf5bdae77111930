import { at, best, lastOf } from '../../../engine/lists';
import { distance, type Line, type Point, step } from '../../../engine/plane';
import { between } from '../hex/curves';
import { paintTrees } from '../hex/paint/cover';
import { paintRails } from '../hex/paint/lines';
import { paintHachures } from '../paint/hachures';
import { paintFlecks, paintNeatline } from '../paint/paper';
import { jitter, type Pen } from '../paint/pen';
import { holds, pace, scaled } from '../shapes';
import { headingAt, offset, QUARTER } from './geometry';
import { type Land, RIVER_WIDTH } from './land';
import type { Plan } from './plan';

const SIGNS = {
  tuft: 'M-4.5 0H4.5M-2.5 1.8H3M0 0V-3.6M-1.4 0-2.6-2.6M1.4 0 2.6-2.6',
  felled: 'M-4 0H4M-1 0 2.4-2.6M-1 0 2.4 2.6M1.6 0 4-1.6',
  grass: 'M-1.6 0v-1.2M0 0v-1.9M1.6 0v-1.2',
  cross: 'M-2.6-2.6 2.6 2.6M-2.6 2.6 2.6-2.6',
  north: 'M0-19 4.5 8 0 4.5-4.5 8Z',
};

/** A sign at each point that is in sight, turned at random by up to `spin`. */
function strewn(pen: Pen, points: Line, sign: string, spin = 0): Path2D {
  const [all, one] = [new Path2D(), new Path2D(sign)];
  for (const point of points.filter((each) => holds(pen.sight, each))) {
    const [[a, b], [e, f]] = [step([0, 0], spin * jitter(point[0]), pen.zoom), scaled(point, pen.zoom)];
    all.addPath(one, { a, b, c: -b, d: a, e, f });
  }
  return all;
}

function paintCover(pen: Pen, land: Land): void {
  const { weight, zoom } = pen;
  pen.fill(pen.trace(land.high), 'relief', 0.09);
  pen.fill(pen.trace(land.woods), 'woods', 0.15);
  pen.fill(pen.trace(land.swamp), 'water', 0.6);
  paintHachures(pen, land.hachures);
  if (zoom > 0.4) pen.stroke(strewn(pen, land.grass, SIGNS.grass), 'relief', 0.5, { alpha: 0.4 });
  pen.stroke(strewn(pen, land.tufts, SIGNS.tuft), 'water-ink', 0.6 * weight, { alpha: 0.8 });
  pen.stroke(strewn(pen, land.felled, SIGNS.felled, 2), 'relief', 0.8 * weight, { alpha: 0.85 });
  paintTrees(
    pen,
    land.trees.filter((tree) => holds(pen.sight, tree)),
    0.34,
  );
  const blocks = pen.trace(land.blocks);
  pen.fill(blocks, 'attack', 0.13);
  pen.stroke(blocks, 'ink', 0.5 * weight, { alpha: 0.55 });
  if (zoom > 0.4) pen.fill(pen.trace(land.houses), 'attack', 0.42);
}

function paintWaters(pen: Pen, land: Land): void {
  const { weight, zoom } = pen;
  const [streams, canals, rivers] = [pen.trace(land.streams), pen.trace(land.canals), pen.trace(land.rivers)];
  pen.stroke(streams, 'water', 3.6 * weight, { alpha: 0.8 });
  pen.stroke(streams, 'water-ink', 1.1 * weight);
  pen.stroke(canals, 'water-ink', 3.8 * weight);
  pen.stroke(canals, 'water', 2.3 * weight);
  // The banks, and the engraver's lines that follow them.
  for (const [share, alpha] of [
    [1, 1],
    [0.74, 0.5],
    [0.42, 0.28],
  ] as const) {
    const width = RIVER_WIDTH * zoom * share;
    pen.stroke(rivers, 'water-ink', width, { alpha });
    pen.stroke(rivers, 'water', Math.max(0.1, width - (0.6 + 1.4 * alpha) * weight));
  }
}

function paintWays(pen: Pen, land: Land): void {
  const { weight, zoom } = pen;
  const beside = (lines: Line[], by: number) => pen.trace(lines.map((line) => offset(line, by)));
  const [roads, pontoons] = [pen.trace(land.roads), pen.trace(land.pontoons)];
  for (const by of [-5, 5]) {
    pen.stroke(beside(land.hedges, by), 'woods', 3.4 * zoom, { alpha: 0.75, dash: [0.1, 4.2 * zoom] });
    pen.stroke(beside(land.sunken, by), 'relief', 3 * zoom, { dash: [0.6, 1.4], cap: 'butt' });
  }
  pen.stroke(roads, 'road', 3.7 * weight, { alpha: 0.9, cap: 'butt' });
  pen.stroke(roads, 'paper', 2.2 * weight);
  pen.stroke(pen.trace(land.sunken), 'road', 7 * zoom, { alpha: 0.4, cap: 'butt' });
  paintRails(pen, pen.trace(land.rails));
  pen.stroke(pontoons, 'ink', 7.5 * zoom, { dash: [1.6 * zoom, 1.8 * zoom], cap: 'butt' });
  pen.stroke(pontoons, 'ink', 3.6 * zoom, { cap: 'butt' });
  pen.stroke(pontoons, 'paper', 2.2 * zoom, { cap: 'butt' });
}

/** A curtain with two salients, from the line that it stands on. */
const redans = (line: Line): Line =>
  [0, 0.12, 0.25, 0.38, 0.62, 0.75, 0.88, 1].map((share, nth) =>
    step(between(at(line, 0), lastOf(line), share), headingAt(line, 0) - QUARTER, nth % 3 === 2 ? 7 : 0),
  );

/** Three crescents. */
const lunettes = (line: Line): Line[] =>
  [0.12, 0.5, 0.88].map((share) =>
    [-3, -2, -1, 0, 1, 2, 3].map((nth) =>
      step(between(at(line, 0), lastOf(line), share), headingAt(line, 0) - QUARTER + 0.45 * nth, 6),
    ),
  );

function paintDefences(pen: Pen, land: Land): void {
  const { weight } = pen;
  const walls = pen.trace(land.walls);
  const earth = pen.trace([...land.works.map(redans), ...land.pits.flatMap(lunettes)]);
  pen.stroke(earth, 'paper', 6 * weight, { alpha: 0.85 });
  pen.stroke(earth, 'ink', 2 * weight, { alpha: 0.85 });
  const crosses = land.barriers.flatMap((line) => pace(line, 8 / weight));
  pen.stroke(pen.trace(land.barriers), 'paper', 8 * weight, { alpha: 0.85 });
  pen.stroke(pen.trace(land.barriers), 'attack', 1.2 * weight);
  pen.stroke(strewn(pen, crosses, SIGNS.cross), 'attack', 1.3 * weight);
  // A row of stones.
  const dash = [1.3 * weight, 3.5 * weight];
  pen.stroke(walls, 'ink', 5 * weight, { dash });
  pen.stroke(walls, 'paper', 2.8 * weight, { dash, alpha: 0.62 });
}

/** Each border once, since dots laid over dots would make a line. */
function paintBorders(pen: Pen, { grounds }: Plan): void {
  const sides = new Map<string, Line>();
  for (const ring of grounds.flat())
    ring.slice(1).forEach((to, index) => {
      const side = [at(ring, index), to];
      sides.set(between(at(ring, index), to).map(Math.round).join(), side);
    });
  const borders = pen.trace([...sides.values()]);
  pen.stroke(borders, 'paper', 3 * pen.weight, { alpha: 0.45, cap: 'butt' });
  pen.stroke(borders, 'ink-soft', pen.weight, { alpha: 0.7, dash: [2.2, 2.6], cap: 'butt' });
}

function paintCompass(pen: Pen, { bounds, seats, map }: Plan): void {
  const corners = [0, 1].flatMap((low) =>
    [0, 1].map((right): Point => [
      bounds.x + 40 + right * (bounds.width - 80),
      bounds.y + 40 + low * (bounds.height - 80),
    ]),
  );
  const corner = best(corners, (point) => Math.min(...seats.map((seat) => distance(seat, point))));
  pen.about(scaled(corner ?? [0, 0], pen.zoom), Math.min(pen.zoom ** 0.7, 1.3), () => {
    const turn = (-(map.field?.up ?? 0) * Math.PI) / 180;
    const [x, y] = step([0, 0], turn - QUARTER, 26);
    pen.write('N', [x, y + 4], { size: 12, weight: 700, spacing: 0 }, 'ink');
    pen.context.rotate(turn);
    pen.stroke(new Path2D('M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-15 0H15M0 0V15'), 'ink', 0.6);
    pen.fill(new Path2D(SIGNS.north), 'ink');
  });
}

/** Paints the still layers. Unless it is `played` on, it is the bare country, with no areas or border. */
export function paintField(pen: Pen, plan: Plan, land: Land, played: boolean): void {
  pen.fill(pen.box(pen.sight), 'paper');
  pen.within(pen.box(played ? plan.bounds : pen.sight), () => {
    paintCover(pen, land);
    if (played) paintBorders(pen, plan);
    paintWaters(pen, land);
    paintWays(pen, land);
    paintDefences(pen, land);
    if (!played) return;
    const { map, cells } = plan.whole;
    const unplayed = cells.filter((_, area) => plan.map.outOfPlay.has(at(map.areas, area).id));
    pen.fill(pen.trace(unplayed), 'paper', 0.5);
  });
  if (!played) return;
  paintNeatline(pen, plan.bounds);
  paintCompass(pen, plan);
  paintFlecks(pen);
}
