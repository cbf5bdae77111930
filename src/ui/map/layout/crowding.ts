import { at, best } from '../../../engine/lists';
import type { Point } from '../../../engine/plane';
import type { Stack } from '../scene';
import { type Box, centreOf, encloses, grown, holds, overlap, shifted, square } from '../shapes';
import { beside, covered } from './placement';
import type { PlacedSeat } from './towns';
import type { Bounds, PlacedStack } from './stacks';

const ROUNDS = 60;

/**
 * From very far off there is no room beside a seat. Each stack starts on its own, in its smallest form, and
 * they shoulder each other aside, so that one north of another stays north of it.
 */
export function easeCrowding(
  stacks: readonly Stack[],
  seats: readonly PlacedSeat[],
  bounds: Bounds,
): PlacedStack[] {
  const pieces = stacks.flatMap((stack) =>
    stack.forms.slice(-1).map((form) => {
      const { point, mark, radius } = at(seats, stack.area);
      // Only its own mark moves it: a row of them would hand it along.
      const marks = mark ? [square(point, radius)] : [];
      return { stack, form, point, marks, spot: shifted(beside(form, [0, 0], 0), point) };
    }),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const piece of pieces) {
      for (const mark of piece.marks) piece.spot = shifted(piece.spot, parting(piece.spot, mark));
      for (const other of pieces) {
        if (other === piece) continue;
        const [x, y] = parting(piece.spot, other.spot);
        piece.spot = shifted(piece.spot, [x / 2, y / 2]);
        other.spot = shifted(other.spot, [-x / 2, -y / 2]);
      }
    }
    for (const piece of pieces) piece.spot = clearOfButtons(piece.spot, piece.point, bounds);
  }
  return pieces.map(({ stack, form, point: [x, y], spot }) => ({
    stack,
    form,
    box: shifted(spot, [-x, -y]),
  }));
}

/** The nearest place beside a button that is under no other, and on the screen if its seat is. */
function clearOfButtons(box: Box, seat: Point, { buttons, window }: Bounds): Box {
  if (covered(box, buttons) === 0) return box;
  const places = buttons
    .flatMap(({ x, y, width, height }) => [
      { ...box, x: x - box.width - 1 },
      { ...box, x: x + width + 1 },
      { ...box, y: y - box.height - 1 },
      { ...box, y: y + height + 1 },
    ])
    .filter((place) => covered(place, buttons) === 0);
  const seen = places.filter((place) => holds(window, seat) && encloses(window, place));
  return best(seen.length > 0 ? seen : places, ({ x, y }) => -Math.hypot(x - box.x, y - box.y)) ?? box;
}

/** The least move that takes a box a hair clear of another. */
function parting(box: Box, other: Box): Point {
  if (overlap(grown(box, 0.5), other) === 0) return [0, 0];
  const [[x, y], [otherX, otherY]] = [centreOf(box), centreOf(other)];
  const across = (box.width + other.width) / 2 + 1 - Math.abs(x - otherX);
  const down = (box.height + other.height) / 2 + 1 - Math.abs(y - otherY);
  return across < down ? [x < otherX ? -across : across, 0] : [0, y > otherY ? down : -down];
}
