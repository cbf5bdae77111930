// What a game lights or builds on a hex, under its stack.
import type { Grid } from '../../../engine/hexes';
import { type Line, type Point, step } from '../../../engine/plane';
import type { Side } from '../../../engine/side';
import type { Pen } from '../paint/pen';
import type { Token } from '../palette';
import type { Badge, Mark } from '../scene';
import { closed, headingOf, RADIUS, seatOf, WAYS } from './grid';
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
  if (kind === 'covered') return { tint: `${side}-wash`, alpha: 0.4, rim: `${side}-ink`, width: 2.4 };
  if (kind === 'uncovered') return { tint: 'panel', alpha: 0.25, rim: 'ink-soft', width: 2, dash: dotted };
  const width = kind === 'step' ? 3 : 1;
  return shade
    ? { tint: 'second-mark', alpha: 0.2, rim: 'second-mark', width: width + 0.3, dash: [5, 4.5] }
    : { tint: 'gold', alpha: 0.44, rim: 'gold-edge', width };
}

/** `side` is who covers a `covered` hex. */
export function drawMark(pen: Pen, grid: Grid, mark: Mark, side: Side): void {
  const { tint, alpha, rim, width, dash } = lightingOf(mark, side);
  const strength = mark.strength ?? 1;
  const hex = traceHexes(pen, grid, [mark.area], (2 + width / 2) * pen.weight);
  pen.fill(hex, tint, alpha * (0.25 + 0.75 * strength));
  pen.stroke(hex, rim, width * pen.weight, { dash, alpha: 0.55 + 0.4 * strength });
}

/** The bastion at one corner, from flank to flank. */
function bastionAt(centre: Point, way: number): Line {
  const heading = headingOf(way + 0.5);
  const at = (out: number, aside: number) =>
    step(step(centre, heading, out * RADIUS), heading + Math.PI / 2, aside);
  return [at(0.74, -5.6), at(0.85, -7.4), at(1.04, 0), at(0.85, 7.4), at(0.74, 5.6)];
}

/** A fort is a whole trace of six bastions. A redoubt has the bastions with no wall between them. */
export function drawWorks(pen: Pen, grid: Grid, { area, side, kind }: Badge): void {
  const bastions = WAYS.map((way) => bastionAt(seatOf(grid, area), way));
  const trace = pen.trace(kind === 'fort' ? [closed(bastions.flat())] : bastions);
  const weight = Math.min(pen.zoom, 1.4);
  if (kind === 'fort') pen.fill(trace, `${side}-wash`, 0.2);
  pen.stroke(trace, 'panel', 5.6 * weight, { alpha: 0.8 });
  pen.stroke(trace, 'ink', 3.6 * weight);
  pen.stroke(trace, side === 'union' ? 'union-wash' : side, 1.6 * weight);
}
