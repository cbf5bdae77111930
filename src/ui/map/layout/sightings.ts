import { at, best } from '../../../engine/lists';
import { distance } from '../../../engine/plane';
import type { Sighting } from '../scene';
import { type Box, centreOf, grown, overlap, shifted, square } from '../shapes';
import { beside, covered, pointsIn, type Direction, type Obstacles } from './placement';
import type { PlacedSeat } from './towns';
import type { Face, Measure } from './fonts';

/** A sighting, perhaps with shorter words for a crowded place. */
export type Slip = Sighting & { brief?: Pick<Sighting, 'what' | 'when'> };

export interface PlacedSighting {
  sighting: Sighting;
  box: Box;
}

export const SIGHTING_FACES = {
  what: { size: 10.5, weight: 700, sans: true, spacing: 0 },
  when: { size: 10, weight: 500, sans: true, spacing: 0 },
} satisfies Record<string, Face>;

// prettier-ignore
const DIRECTIONS: Direction[] = [[0, 1], [-1, 0], [1, 0], [-1, 1], [1, 1], [0, -1], [-1, -1], [1, -1]];
const STANDOFFS = [5, 14, 26, 40];

/** Each is a slip pinned to its seat, wherever it covers nothing. It is added to `taken`. */
export function placeSightings(
  sightings: readonly Slip[],
  seats: readonly PlacedSeat[],
  { arrows }: Obstacles,
  taken: Box[],
  measure: Measure,
): PlacedSighting[] {
  function place(sighting: Sighting): PlacedSighting | null {
    const { point, radius } = at(seats, sighting.area);
    const widths = (['what', 'when'] as const).map((line) => measure(sighting[line], SIGHTING_FACES[line]));
    const size = { width: Math.max(...widths) + 10, height: 27 };
    const near = taken.filter((box) => overlap(box, square(point, size.width + 70)) > 0);
    const clear = STANDOFFS.flatMap((gap) =>
      DIRECTIONS.map((direction) => beside(size, direction, radius + gap)),
    ).filter((box) => covered(shifted(box, point), near) === 0);
    const box = best(
      clear,
      (each) => -distance(centreOf(each), [0, 0]) - 9 * pointsIn(shifted(each, point), arrows),
    );
    if (!box) return null;
    taken.push(grown(shifted(box, point), 2));
    return { sighting, box };
  }
  return sightings.flatMap((slip) => place(slip) ?? (slip.brief && place({ ...slip, ...slip.brief })) ?? []);
}
