import type { Area } from '../../../engine/map-file';
import type { Side } from '../../../engine/side';
import { type PlacedBadge, RADIUS, type PlacedSeat } from '../layout/towns';
import type { Pen } from '../paint/pen';
import type { Token } from '../palette';
import type { Crossing, Prize } from '../scene';
import { type Box, centreOf } from '../shapes';

const ring = (radius: number, y = 0) =>
  new Path2D(
    `M${-radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
  );

const FORT = new Path2D(
  'M-2.6-5.6-4-8.2-10-10-8.2-4-5.6-2.6V2.6L-8.2 4-10 10-4 8.2-2.6 5.6H2.6L4 8.2 10 10 8.2 4 5.6 2.6V-2.6L8.2-4 10-10 4-8.2 2.6-5.6Z',
);
const ANCHOR = new Path2D(
  'M0-2.6V4.6M-2.3-1H2.3M-4.2 1.4Q-3.4 4.4 0 4.6 3.4 4.4 4.2 1.4M0-2.6a1.1 1.1 0 1 1 .01 0',
);
/** A town wears its holder's mark, as the backs of blocks do, so that control is not told by colour alone. */
const TOWN = { union: ring(3.7), confederate: new Path2D('M0-4.7 4.7 0 0 4.7-4.7 0Z') };
const HUT = new Path2D('M0-8 8-1.6V7.5H-8V-1.6Z');
const HUT_MARK = { union: ring(2.7, 1.8), confederate: new Path2D('M0-1.8 3.4 1.6 0 5-3.4 1.6Z') };
const UNIT = {
  union: new Path2D('M-9-6.5H9V6.5H-9Z'),
  confederate: new Path2D('M-6.5-6.5H6.5L9-4V6.5H-9V-4Z'),
};
const CROSS = new Path2D('M-5.5-3.4H5.5V3.6H-5.5ZL5.5 3.6M5.5-3.4-5.5 3.6');
const GUNBOAT = new Path2D('M-10 2H-6.500L-4-2H-2.500V-7H-.5V-2H1V-7H3V-2H4.500L7 2H10L8 6.500H-8Z');
const TRACK = new Path2D('M-8-2.500H8M-8 2.500H8M-5-5V5M0-5V5M5-5V5');
const STRIKE = new Path2D('M-8 7.5 8-6.5');

const BARRED = new Path2D('M-3.2-3.2 3.2 3.2M3.2-3.2-3.2 3.2');
const FLAME = new Path2D(
  'M0-5.4C1-2.6 3.6-1.4 3.6 1.4a3.6 3.6 0 0 1-7.2 0Q-3.6-.4-2.2-1.8-2-.4-1.2 0-1.6-3 0-5.4Z',
);
const BOATS = new Path2D('M-6-7V7M0-7V7M6-7V7');
const DECK = new Path2D('M-10-3H10V3H-10Z');

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

function stamp(pen: Pen, shape: Path2D, fill: Token, edge: Token, width: number): void {
  pen.fill(shape, fill);
  pen.stroke(shape, edge, width);
}

/** A seat with its badges and prizes, about the origin. */
export function drawSeat(pen: Pen, area: Area, seat: PlacedSeat, holder: Side | null): void {
  const { source } = seat;
  if (seat.anchor) pen.about(centreOf(seat.anchor), 1, () => pen.stroke(ANCHOR, 'water-ink', 1.2));
  pen.about([0, 0], seat.scale, () => {
    if (area.fortress > 0)
      pen.about([0, 0], source ? 1.25 : 1, () => stamp(pen, FORT, holder ?? 'paper', 'ink', 1.2));
    if (source) {
      stamp(pen, ring(RADIUS.source - 0.6), source, `${source}-edge`, 1);
      pen.stroke(ring(5.3), `on-${source}`, 1.3);
      pen.about([0, 0], 0.6, () => pen.fill(TOWN[source], `on-${source}`));
      return;
    }
    pen.about([0, 0], area.rank === 1 && area.fortress === 0 ? 1.3 : 1, () => {
      stamp(pen, TOWN[holder ?? 'union'], 'panel', 'ink', 1.1);
      if (holder) pen.fill(ring(1.4), 'ink');
    });
  });
  for (const badge of seat.badges) pen.about(centreOf(badge.box), badge.scale, () => drawBadge(pen, badge));
  for (const { prize, box } of seat.prizes) drawPrize(pen, prize, box, seat.scale);
}

/** The mark of the side that holds a hex, about the origin. */
export function drawHolder(pen: Pen, side: Side): void {
  pen.stroke(TOWN[side], 'panel', 3);
  stamp(pen, TOWN[side], side, `${side}-edge`, 1);
  pen.fill(ring(1.2), `on-${side}`);
}

export function drawPrize(pen: Pen, { side, text }: Prize, box: Box, scale: number): void {
  stamp(pen, rounded(box, side === 'union' ? box.height / 2 : 1.5), `${side}-ink`, 'gold', 1.3);
  pen.about(centreOf(box), scale, () =>
    pen.write(text, [0, 3.4], { size: 9.5, weight: 700, sans: true, spacing: 0 }, 'panel'),
  );
}

/** About the origin, on a link that runs at so many degrees. */
export function drawCrossing(pen: Pen, { closed, burnt, planned }: Crossing, degrees: number): void {
  if (closed) {
    stamp(pen, ring(7.5), burnt ? 'attack' : 'water-ink', 'panel', 1.4);
    return burnt ? pen.fill(FLAME, 'panel') : pen.stroke(BARRED, 'panel', 1.8);
  }
  pen.context.rotate((degrees * Math.PI) / 180);
  if (planned) {
    pen.stroke(BOATS, 'ink', 3, { alpha: 0.3 });
    pen.fill(DECK, 'panel', 0.85);
    return pen.stroke(DECK, 'ink', 1, { alpha: 0.8, dash: [2, 1.6], cap: 'butt' });
  }
  pen.stroke(BOATS, 'panel', 5.5);
  pen.stroke(BOATS, 'ink', 3);
  stamp(pen, DECK, 'gold', 'ink', 1);
}

export function drawBadge(
  pen: Pen,
  { side, kind, manned }: Pick<PlacedBadge, 'side' | 'kind' | 'manned'>,
): void {
  if (kind === 'fort' || kind === 'redoubt')
    return pen.about([0, 0], 0.7, () =>
      stamp(pen, FORT, kind === 'fort' ? side : 'panel', `${side}-edge`, 1.6),
    );
  if (kind === 'gunboats') {
    pen.stroke(GUNBOAT, 'panel', 3);
    return stamp(pen, GUNBOAT, side, `${side}-edge`, 1);
  }
  if (kind === 'wreck') {
    pen.stroke(TRACK, 'panel', 4);
    pen.stroke(TRACK, 'ink', 1.3);
    return pen.stroke(STRIKE, 'attack', 2.6);
  }
  const shape = kind === 'garrison' ? UNIT[side] : HUT;
  const cut = kind === 'cut-depot';
  const paint: Token = cut ? `${side}-ink` : `on-${side}`;
  pen.stroke(shape, 'panel', 3);
  if (cut) stamp(pen, shape, 'panel', paint, 1.5);
  else stamp(pen, shape, side, `${side}-edge`, 1);
  if (kind === 'garrison') pen.stroke(CROSS, paint, 1);
  else if (manned) pen.about([0, 2], 0.9, () => pen.stroke(CROSS, paint, 1.3));
  else pen.stroke(HUT_MARK[side], paint, 1.3);
  if (cut) pen.stroke(STRIKE, 'attack', 2.6);
}
