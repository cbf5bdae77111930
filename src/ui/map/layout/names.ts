import type { AreaId } from '../../../engine/map';
import type { Area } from '../../../engine/map-file';
import type { Point } from '../../../engine/plane';
import { DETAIL_ZOOM, DISTANT_ZOOM } from '../camera';
import { type Box, distanceTo, encloses, grown, holds, overlap, shifted } from '../shapes';
import { beside, covered, pointsIn, type Direction, type Obstacles } from './placement';
import type { PlacedSeat } from './towns';
import { smallCapsWidth, type Face, type Measure } from './fonts';

export interface PlacedName {
  area: AreaId;
  lines: string[];
  face: Face;
  box: Box;
  /** 1 if the lines end at the right of the box, 0 if they are centred, -1 if they start at its left. */
  flush: number;
  /** It stands so far off, or so near another seat, that a line must point to its own. */
  leader: boolean;
}

type Seat = Pick<PlacedSeat, 'area' | 'point' | 'radius' | 'speck'>;

export interface NameRoom extends Obstacles {
  seats: readonly Seat[];
  /** What names must not cover. Each name placed is added. */
  taken: Box[];
  /** What is on screen: the name of a seat in it tries to stay in it. */
  window: Box;
  /** The areas with a stack, whose names may stand further off. */
  occupied: ReadonlySet<AreaId>;
  zoom: number;
  measure: Measure;
  /** Which ways from its seat a name may lie, best first. */
  directions?: readonly Direction[];
  /** By at least so many pixels than usual. */
  smaller?: number;
}

export const LEADING = 0.9;

// prettier-ignore
const DIRECTIONS: Direction[] = [
  [1, 0], [-1, 0], [0, 1], [0, -1], [1, 0.6], [-1, 0.6], [1, -0.6], [-1, -0.6],
  [0.6, 1], [-0.6, 1], [0.6, -1], [-0.6, -1], [1, -1], [1, 1], [-1, -1], [-1, 1],
];

/** How much further from its seat a name may stand to find room. */
const STANDOFFS = {
  needed: [0, 5, 12, 22, 34, 48, 70],
  fortress: [0, 5, 12, 22, 34],
  city: [0, 5, 12],
  occupied: [0, 5, 12, 22, 34, 48],
  other: [0, 5],
};
type Priority = keyof typeof STANDOFFS;

export const CLOSE_ZOOM = 0.6;

const SHRINKING = [
  { below: DISTANT_ZOOM, by: 3.5 },
  { below: 0.33, by: 2.5 },
  { below: CLOSE_ZOOM, by: 1.5 },
];

/** Sets the names in the order given. One that is not `named` is dropped if it has no room. */
export function placeNames(
  places: ReadonlyMap<AreaId, Area>,
  queue: readonly Seat[],
  named: readonly AreaId[],
  room: NameRoom,
): PlacedName[] {
  return queue.flatMap((seat) => {
    const place = places.get(seat.area);
    if (!place) return [];
    const { name, rank, fortress } = place;
    const byRank =
      rank > 1 ? (room.occupied.has(seat.area) ? 'occupied' : 'other') : fortress > 0 ? 'fortress' : 'city';
    const priority = named.includes(seat.area) ? 'needed' : byRank;
    const plain = priority === 'other' || priority === 'occupied';
    const size =
      (plain ? 13 : 14.5) -
      Math.max(SHRINKING.find(({ below }) => room.zoom < below)?.by ?? 0, room.smaller ?? 0);
    const face: Face = { size, weight: plain ? 500 : 700, spacing: 0.3 };
    // Close to, a town would rather have its name on a line than go without.
    const insists = priority === 'other' && rank === 2 && room.zoom > CLOSE_ZOOM;
    const chosen =
      choose(seat, name, face, priority, room) ??
      (insists ? choose(seat, name, face, 'occupied', room) : undefined);
    if (chosen) room.taken.push(grown(shifted(chosen.box, seat.point), 2.5));
    return chosen ?? [];
  });
}

function choose(seat: Seat, name: string, face: Face, priority: Priority, room: NameRoom) {
  const slack = Math.max(...STANDOFFS[priority]) + Math.max(24, seat.radius + 4);
  const [across, down] = [smallCapsWidth(name, face, room.measure) + slack, 2 * face.size + slack];
  const around = shifted({ x: -across, y: -down, width: 2 * across, height: 2 * down }, seat.point);
  const near = (points: readonly Point[]) => points.filter((point) => holds(around, point));
  const [roads, crossings, arrows] = [near(room.roads), near(room.crossings), near(room.arrows)];
  const taken = room.taken.filter((box) => overlap(box, around) > 0);
  const rivals = room.seats.filter(
    (other) => other !== seat && !other.speck && distanceTo(around, other.point) < 20,
  );
  const inView = holds(room.window, seat.point);

  function judge(box: Box) {
    const spot = shifted(box, seat.point);
    const hidden = covered(spot, taken);
    if (hidden > 0 && priority !== 'needed') return undefined;
    const gapTo = ({ point, radius }: Seat) => distanceTo(spot, point) - radius;
    const misleads = rivals.some((rival) => gapTo(rival) < gapTo(seat) + 3);
    // From far off, a line to the right seat is lost among the others.
    const strays =
      room.zoom < DETAIL_ZOOM && (priority === 'occupied' || (priority === 'city' && gapTo(seat) > 13));
    const tether = room.occupied.has(seat.area) ? 16 : 7;
    if (room.zoom < DISTANT_ZOOM && priority !== 'needed' && gapTo(seat) > tether) return undefined;
    if (misleads && (priority === 'other' || strays)) return undefined;

    const cutOff = inView && !encloses(room.window, spot);
    if (cutOff && room.zoom < DETAIL_ZOOM && priority !== 'needed') return undefined;
    const lost = cutOff ? 1.4 - overlap(spot, room.window) / (box.width * box.height) : 0;
    const clutter =
      1.5 * pointsIn(grown(spot, 1), roads) +
      8 * pointsIn(grown(spot, 4), crossings) +
      9 * pointsIn(grown(spot, 5), arrows);
    const cost = (hidden > 0 ? 1000 + hidden : 0) + (misleads ? 30 : 0) + 90 * lost + clutter;
    return { cost, leader: misleads || gapTo(seat) > 13 };
  }

  let chosen: (PlacedName & { cost: number }) | undefined;
  for (const lines of settings(name)) {
    const width = Math.max(...lines.map((line) => smallCapsWidth(line, face, room.measure)));
    const size = { width, height: face.size * (LEADING * lines.length - 0.1) };
    for (const standoff of STANDOFFS[priority]) {
      for (const [preference, direction] of (room.directions ?? DIRECTIONS).entries()) {
        const least = 0.4 * preference + 4 * lines.length + 1.5 * standoff;
        // Judging is the slow part of a layout, and can only add to the cost.
        if (chosen && least >= chosen.cost) break;
        const box = beside(size, direction, seat.radius + 3.5 + standoff);
        const verdict = judge(box);
        if (!verdict || (chosen && least + verdict.cost >= chosen.cost)) continue;
        const flush = -Math.trunc(direction[0]);
        chosen = {
          area: seat.area,
          lines,
          face,
          box,
          flush,
          leader: verdict.leader,
          cost: least + verdict.cost,
        };
      }
    }
  }
  return chosen;
}

/** On one line, or on two if it has a space to break at. */
function settings(name: string): string[][] {
  const space = name.lastIndexOf(' ');
  return space < 0 ? [[name]] : [[name], [name.slice(0, space), name.slice(space + 1)]];
}
