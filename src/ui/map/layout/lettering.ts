import { distance, type Point, step } from '../../../engine/plane';
import { DETAIL_ZOOM, DISTANT_ZOOM } from '../camera';
import type { Lettering, Spot } from '../geometry';
import { type Box, overlap, pace, scaled, square } from '../shapes';
import { covered } from './placement';
import type { Face, Measure } from './fonts';

export interface PlacedLettering {
  text: string;
  kind: Lettering['kind'];
  face: Face;
  spot: Spot;
  /** What it covers of the zoomed sheet. */
  boxes: Box[];
}

const FACES: Record<Lettering['kind'], Face> = {
  river: { size: 12, weight: 500, italic: true, spacing: 0.7 },
  crossing: { size: 10.5, weight: 500, italic: true, spacing: 0.2 },
  water: { size: 13, weight: 500, italic: true, spacing: 1.6 },
  ridge: { size: 13, weight: 500, italic: true, spacing: 2 },
  state: { size: 15, weight: 500, spacing: 6 },
};

/** The zoom at which each rank of river or ridge is first named. */
const FIRST_SEEN = [DETAIL_ZOOM, 0.7, 1.25];
/** How far apart a name is repeated: about a phone's screen. */
const REPEAT = { river: 380, crossing: Infinity, water: 380, ridge: 460, state: 800 };

/** Names the rivers, ridges and states wherever the pieces and the towns have left room. */
export function placeLettering(
  names: readonly Lettering[],
  taken: Box[],
  zoom: number,
  measure: Measure,
): PlacedLettering[] {
  if (zoom < DISTANT_ZOOM) return [];
  return names.flatMap(({ text: name, kind, rank, spots }) => {
    if (kind !== 'water' && kind !== 'state' && zoom < (FIRST_SEEN[rank - 1] ?? Infinity)) return [];
    if (kind === 'water' && zoom < DETAIL_ZOOM) return [];
    const text = kind === 'state' ? name.toUpperCase() : name;
    const face = kind === 'state' && zoom < 0.55 ? { ...FACES.state, size: 11, spacing: 3 } : FACES[kind];
    const half = measure(text, face) / 2;
    const used: Point[] = [];

    return spots.flatMap((spot) => {
      const centre = scaled([spot[0], spot[1]], zoom);
      if (used.some((other) => distance(other, centre) < REPEAT[kind])) return [];
      const angle = (spot[2] * Math.PI) / 180;
      const boxes = pace([step(centre, angle, -half), step(centre, angle, half)], 10).map((point) =>
        square(point, kind === 'state' ? 9 : 6),
      );
      const around = square(centre, half + 9);
      const near = taken.filter((box) => overlap(box, around) > 0);
      if (boxes.some((box) => covered(box, near) > 0)) return [];
      taken.push(...boxes);
      used.push(centre);
      return { text, kind, face, spot, boxes };
    });
  });
}
