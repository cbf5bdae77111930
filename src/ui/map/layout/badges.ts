import { clamp } from '../../../engine/clamp';
import { at, best } from '../../../engine/lists';
import { distance, type Point } from '../../../engine/plane';
import { DETAIL_ZOOM } from '../camera';
import type { Badge } from '../scene';
import { type Box, centreOf, distanceTo, grown, holds, shifted, square } from '../shapes';
import { beside, covered, ESCAPES, pointsIn, type Direction, type Obstacles } from './placement';
import { standOffGap, seatBoxes, type PlacedSeat } from './towns';

const SIZE = { hut: { width: 17, height: 17 }, unit: { width: 19, height: 14 } };

// Left and below first: a stack would rather stand above, and a name to the right.
// prettier-ignore
const DIRECTIONS: Direction[] = [
  [-1, 0], [0, 1], [1, 0], [-1, 1], [1, 1], [-1, -0.6], [1, -0.6], [-1, -1], [1, -1], [0, -1],
];
/** Nothing further from a seat than this can be in the way of its badges. */
const NEAR = 64;
/** Worse than anything that a badge could cover. */
const UNDER_A_BUTTON = 1e4;

const isPost = ({ kind }: Badge) => kind === 'depot' || kind === 'cut-depot' || kind === 'garrison';

/** The seats, with their depots and garrisons standing by them. */
export function withBadges(
  bare: readonly PlacedSeat[],
  badges: readonly Badge[],
  { roads, arrows, crossings }: Obstacles,
  zoom: number,
  buttons: readonly Box[],
): PlacedSeat[] {
  const seats = bare.map((seat): PlacedSeat => ({ ...seat, badges: [] }));
  const scale = clamp(0.32 + zoom, 0.52, 1);
  const far = zoom <= DETAIL_ZOOM;
  const besideTown = badges.filter(({ kind }) => kind !== 'source');
  const fellow = (badge: Badge) =>
    isPost(badge)
      ? besideTown
          .filter(isPost)
          .find(
            ({ area, side, kind }) =>
              area === badge.area &&
              side === badge.side &&
              (kind === 'garrison') !== (badge.kind === 'garrison'),
          )
      : undefined;

  for (const badge of besideTown) {
    const { area, side, kind } = badge;
    const manned = far && fellow(badge) !== undefined;
    if (manned && kind === 'garrison') continue;
    const seat = at(seats, area);
    const { width, height } = SIZE[kind === 'depot' || kind === 'cut-depot' ? 'hut' : 'unit'];
    const size = { width: width * scale, height: height * scale };

    const gap = standOffGap(seat, zoom) - 1;
    const rivals = seats.filter((other) => other !== seat && distance(other.point, seat.point) < NEAR);
    const taken = [square(seat.point, gap - 1), ...seatBoxes(seat).slice(1), ...rivals.flatMap(seatBoxes)];
    const around = square(seat.point, NEAR / 2);
    const near = (points: readonly Point[]) => points.filter((point) => holds(around, point));
    const [lines, spines, bridges] = [far ? [] : near(roads), near(arrows), near(crossings)];
    const cost = (box: Box) => {
      const spot = shifted(box, seat.point);
      const centre = centreOf(spot);
      const astray = rivals.some(({ point }) => distance(point, centre) < distance(seat.point, centre) + 2);
      const obscures = pointsIn(spot, lines) + pointsIn(grown(spot, 3), spines) + 4 * pointsIn(spot, bridges);
      const hidden = covered(spot, taken);
      const unseen = covered(spot, buttons) > 0 ? UNDER_A_BUTTON : 0;
      return unseen + (hidden > 1e-6 ? 80 + 10 * hidden : 0) + (astray ? 60 : 0) + 1.5 * obscures;
    };

    // From far off there is no room beside a seat, so a plain one gives way to its badge.
    const onSeat = far && seat.plain && !seat.mark && seat.badges.length === 0;
    const hemmed = buttons.some((button) => distanceTo(button, seat.point) < size.width);
    const gaps = [gap, gap * 1.34 + 1, ...(hemmed ? ESCAPES.map((escape) => gap + escape) : [])];
    const boxes =
      onSeat && !hemmed
        ? [beside(size, [0, 0], 0)]
        : gaps.flatMap((each) => DIRECTIONS.map((direction) => beside(size, direction, each)));
    const box = best(boxes, (each) => -cost(each) - 0.5 * boxes.indexOf(each));
    if (box) seat.badges.push({ side, kind, manned, box, scale, stem: hemmed });
  }
  return seats;
}
