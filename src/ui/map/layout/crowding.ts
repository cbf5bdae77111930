import { at } from '../../../engine/lists';
import type { Point } from '../../../engine/plane';
import type { Stack } from '../scene';
import { type Box, centreOf, grown, overlap, shifted, square } from '../shapes';
import { beside } from './placement';
import type { PlacedSeat } from './towns';
import type { PlacedStack } from './stacks';

const ROUNDS = 60;

/**
 * From very far off there is no room beside a seat. Each stack starts on its own, in its smallest form, and
 * they shoulder each other aside, so that one north of another stays north of it.
 */
export function easeCrowding(
  stacks: readonly Stack[],
  seats: readonly PlacedSeat[],
  buttons: readonly Box[],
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
    for (const piece of pieces)
      for (const button of buttons) piece.spot = shifted(piece.spot, parting(piece.spot, button));
  }
  return pieces.map(({ stack, form, point: [x, y], spot }) => ({
    stack,
    form,
    box: shifted(spot, [-x, -y]),
  }));
}

/** The least move that takes a box a hair clear of another. */
function parting(box: Box, other: Box): Point {
  if (overlap(grown(box, 0.5), other) === 0) return [0, 0];
  const [[x, y], [otherX, otherY]] = [centreOf(box), centreOf(other)];
  const across = (box.width + other.width) / 2 + 1 - Math.abs(x - otherX);
  const down = (box.height + other.height) / 2 + 1 - Math.abs(y - otherY);
  return across < down ? [x < otherX ? -across : across, 0] : [0, y > otherY ? down : -down];
}
