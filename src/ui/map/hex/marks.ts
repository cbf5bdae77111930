// What a game lights or builds on a hex, under its stack.
import { columnOf, type Grid, rowOf } from '../../../engine/hexes';
import { at, unique } from '../../../engine/lists';
import { bearing, type Line, type Point, step } from '../../../engine/plane';
import type { Side } from '../../../engine/side';
import type { Pen } from '../paint/pen';
import type { Token } from '../palette';
import type { Badge, Mark } from '../scene';
import { square } from '../shapes';
import type { Country } from './country';
import { type Cell, closed, cornersOf, headingOf, outlinesOf, RADIUS, seatOf, WAYS } from './grid';
import { paintLines } from './paint/lines';
import { traceHexes } from './paint/sheet';

interface Lighting {
  tint: Token;
  /** At full strength. */
  alpha: number;
  rim: Token;
  width: number;
  dash?: number[];
}

/** Each has a rim of its own, so that none is told by its colour alone. */
function lightingOf({ kind, shade, enemy }: Mark, side: Side): Lighting {
  const dotted = [0.1, 4.5];
  if (kind === 'attack')
    return { tint: 'attack', alpha: 0.3, rim: 'attack', width: 3, dash: enemy?.doubtful ? dotted : [] };
  if (enemy)
    return {
      tint: `${enemy.side}-wash`,
      alpha: 0.3,
      rim: `${enemy.side}-ink`,
      width: 2,
      dash: enemy.doubtful ? dotted : [],
    };
  if (kind === 'covered') return { tint: `${side}-wash`, alpha: 0.33, rim: `${side}-ink`, width: 2.2 };
  if (kind === 'uncovered') return { tint: 'panel', alpha: 0.25, rim: 'ink-soft', width: 2, dash: dotted };
  const width = kind === 'step' ? 3 : 1.5;
  return shade
    ? { tint: 'second-mark', alpha: 0.17, rim: 'second-mark', width, dash: [5, 4.5] }
    : { tint: 'gold', alpha: 0.33, rim: 'gold-edge', width };
}

/** A ring of corners, drawn in by `depth`. */
const shrunk = (ring: Line, depth: number): Line =>
  ring.map((corner, nth) =>
    step(
      corner,
      bearing(at(ring, (nth || ring.length) - 1), at(ring, (nth + 1) % ring.length)) + Math.PI / 2,
      depth,
    ),
  );

/**
 * Marks of one look share a rim, or a long march would bury the roads under a honeycomb. An attack or a step has
 * its own. `side` is who covers a `covered` hex.
 */
export function drawMarks(pen: Pen, country: Country, marks: readonly Mark[], side: Side): void {
  const grid = country.hexes;
  const inSight = ({ area }: Mark) => pen.sees(square(seatOf(grid, area), RADIUS));
  const lit = marks.filter(inSight);
  if (lit.length === 0) return;
  for (const mark of lit) {
    const { tint, alpha } = lightingOf(mark, side);
    pen.fill(traceHexes(pen, grid, [mark.area]), tint, alpha * (0.25 + 0.75 * (mark.strength ?? 1)));
  }
  // A march is planned by the roads and rivers, so they are drawn again over the tint.
  pen.within(traceHexes(pen, grid, unique(lit.map(({ area }) => area))), () => paintLines(pen, country));

  const looks = marks.map((mark) => {
    const alone = mark.kind === 'attack' || mark.kind === 'step';
    return JSON.stringify([lightingOf(mark, side), alone && mark.area]);
  });
  for (const look of unique(looks)) {
    const group = marks.filter((_, nth) => looks[nth] === look);
    const { rim, width, dash } = lightingOf(at(group, 0), side);
    const sides = group.filter(inSight).map(({ area }) => cornersOf(seatOf(grid, area)).slice(0, 4));
    pen.stroke(pen.trace(sides), rim, 0.8 * pen.weight, { dash, alpha: 0.4 });
    // The rim keeps off the hexsides, where the rivers are.
    const depth = ((3.2 + width / 2) * Math.min(pen.zoom, 1)) / pen.zoom;
    const rings = outlinesOf(group.map(({ area }): Cell => [columnOf(grid, area), rowOf(grid, area)]));
    pen.stroke(pen.trace(rings.map((ring) => closed(shrunk(ring, depth)))), rim, width * pen.weight, {
      dash,
      alpha: 0.9,
    });
  }
}

/** The bastion at one corner, from flank to flank. */
function bastionAt(centre: Point, way: number): Line {
  const heading = headingOf(way + 0.5);
  const point = (out: number, aside: number) =>
    step(step(centre, heading, out * RADIUS), heading + Math.PI / 2, aside);
  return [point(0.73, -4.8), point(0.82, -6.2), point(0.97, 0), point(0.82, 6.2), point(0.73, 4.8)];
}

/** A fort is a whole trace of six bastions. A redoubt has the bastions with no wall between them. */
export function drawWorks(pen: Pen, grid: Grid, { area, side, kind }: Badge): void {
  const bastions = WAYS.map((way) => bastionAt(seatOf(grid, area), way));
  const trace = pen.trace(kind === 'fort' ? [closed(bastions.flat())] : bastions);
  const weight = Math.min(pen.zoom, 1.4);
  if (kind === 'fort') pen.fill(trace, `${side}-wash`, 0.2);
  pen.stroke(trace, 'panel', 4.6 * weight, { alpha: 0.8 });
  pen.stroke(trace, 'ink', 3 * weight);
  pen.stroke(trace, side === 'union' ? 'union-wash' : side, 1.3 * weight);
}
