import { best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance } from '../../../engine/plane';
import type { Sighting } from '../scene';
import { type Box, centreOf, grown, overlap, shifted, type Size, square } from '../shapes';
import { beside, covered, pointsIn, type Direction, type Obstacles } from './placement';
import type { PlacedStack } from './stacks';
import type { PlacedSeat } from './towns';
import type { Face, Measure } from './fonts';

/** A sighting, perhaps with shorter words for a crowded place. */
export type Slip = Sighting & { brief?: Pick<Sighting, 'what' | 'when'> };

export interface PlacedSighting {
  sighting: Sighting;
  box: Box;
  /** What it is tied to. */
  counter: Box;
}

export const SIGHTING_FACES = {
  what: { size: 10.5, weight: 700, sans: true, spacing: 0 },
  when: { size: 10, weight: 500, sans: true, spacing: 0 },
} satisfies Record<string, Face>;

// prettier-ignore
const DIRECTIONS: Direction[] = [
  [0, 1], [-1, 0], [1, 0], [0, -1], [-0.6, 1], [0.6, 1], [-0.6, -1], [0.6, -1],
  [-1, 0.6], [1, 0.6], [-1, -0.6], [1, -0.6], [-1, 1], [1, 1], [-1, -1], [1, -1],
];
/** From its counter. Any further off, a slip would seem to be a town's, so it is left out. */
const STANDOFFS = [3, 12, 22];

/** Each is a slip beside its stack's counter, wherever it covers nothing. It is added to `taken`. */
export function placeSightings(
  sightings: readonly Slip[],
  seatOf: (area: AreaId) => Pick<PlacedSeat, 'point' | 'radius'>,
  stacks: readonly PlacedStack[],
  { arrows }: Obstacles,
  taken: Box[],
  measure: Measure,
): PlacedSighting[] {
  function place(sighting: Sighting, gap: number): PlacedSighting | null {
    const { point, radius } = seatOf(sighting.area);
    const own = stacks.find(({ stack }) => stack.area === sighting.area && stack.side === sighting.side);
    const counter = own?.box ?? square([0, 0], radius);
    const others = stacks
      .filter((other) => other !== own)
      .map(({ stack, box }) => shifted(box, seatOf(stack.area).point));
    const widths = (['what', 'when'] as const).map((line) => measure(sighting[line], SIGHTING_FACES[line]));
    const size = { width: Math.max(...widths) + 10, height: sighting.when ? 27 : 16 };
    const around = grown(shifted(counter, point), size.width + gap);
    const near = taken.filter((box) => overlap(box, around) > 0);
    const clear = DIRECTIONS.map((direction) => alongside(counter, size, direction, gap)).filter(
      (box) =>
        covered(shifted(box, point), near) === 0 && covered(grown(shifted(box, point), gap), others) === 0,
    );
    const box = best(
      clear,
      (each) => -distance(centreOf(each), centreOf(counter)) - 9 * pointsIn(shifted(each, point), arrows),
    );
    if (!box) return null;
    taken.push(grown(shifted(box, point), 2));
    return { sighting, box, counter };
  }

  // Short words at the counter are better than long ones further off. The date is the last thing to go.
  return sightings.flatMap((slip) => {
    const brief = { ...slip, ...slip.brief };
    for (const wordings of [[slip, brief], [{ ...brief, when: '' }]])
      for (const gap of STANDOFFS)
        for (const wording of wordings) {
          const placed = place(wording, gap);
          if (placed) return placed;
        }
    return [];
  });
}

function alongside(counter: Box, size: Size, direction: Direction, gap: number): Box {
  const [x, y] = centreOf(counter);
  const [across, down] = direction;
  return shifted(beside(size, direction, gap), [
    x + (Math.trunc(across) * counter.width) / 2,
    y + (Math.trunc(down) * counter.height) / 2,
  ]);
}
