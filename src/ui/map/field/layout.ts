import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Scenery } from '../../../engine/map-file';
import { type Point, step } from '../../../engine/plane';
import type { Side } from '../../../engine/side';
import { arrowSpine } from '../arrow';
import { DETAIL_ZOOM, OVERSCAN } from '../camera';
import type { Lettering, Spot } from '../geometry';
import type { Face, Measure } from '../layout/fonts';
import type { Layout } from '../layout/layout';
import { placeLettering } from '../layout/lettering';
import { CLOSE_ZOOM, placeNames } from '../layout/names';
import { covered, type Direction } from '../layout/placement';
import { placeSeats } from '../layout/towns';
import type { Scene, Troops, Wash } from '../scene';
import {
  type Box,
  centreOf,
  distanceTo,
  grown,
  holds,
  inside,
  pace,
  scaled,
  shifted,
  type Size,
  square,
} from '../shapes';
import { type Formation, formUp, troopScale } from './formation';
import { headingAt, offset, QUARTER } from './geometry';
import { FRONT, type Lines } from './lines';
import type { Plan } from './plan';

/** Boxes are on the zoomed sheet. A seat with a mark has moved to the mark's place, beside any troops. */
export interface FieldLayout extends Layout {
  formations: Formation[];
  captions: { formation: number; text: string; box: Box }[];
  figures: { wash: Wash; text: string; box: Box }[];
  keys: { holder: Side | null; box: Box }[];
  /** The middle of each area, which its name is measured from. */
  points: Point[];
}

export const CAPTION: Face = { size: 9.5, weight: 700, sans: true, spacing: 0 };
export const CAPTION_HEIGHT = 12;
/** Further off than this only picked troops have their words. */
const CAPTION_ZOOM = 0.36;

// prettier-ignore
const WAYS = {
  mark: [[1, 0], [-1, 0], [0, -1], [0, 1]],
  key: [[-1, 0], [1, 0], [-1, -1], [1, -1], [0, -1]],
  words: [[0, 1], [0, -1], [1, 0], [-1, 0]],
  name: [[0, 0], [0, -1], [0, 1], [0.6, -1], [-0.6, -1], [0.6, 1], [-0.6, 1], [1, 0], [-1, 0]],
} satisfies Record<string, Direction[]>;

const LETTERED: Partial<Record<Scenery, Lettering['kind']>> = {
  river: 'river',
  stream: 'river',
  canal: 'river',
  name: 'ridge',
};

/** A name lies on a river, and beside a lesser line. It is tried from the middle outwards. */
const letteringOf = ({ scenery, bounds }: Plan, { barriers }: Lines, zoom: number): Lettering[] =>
  [...barriers.map((line) => ({ kind: 'wall' as const, name: 'No way across', line })), ...scenery].flatMap(
    ({ kind, name, line }) => {
      if (!name) return [];
      const great = kind === 'river' || kind === 'name';
      const points = offset(pace(line, 16), great ? 0 : 9 / zoom);
      const fits = (index: number) =>
        [-55, 55].every((by) => holds(bounds, step(at(points, index), headingAt(points, index), by / zoom)));
      const spots = [...points.keys()]
        .filter(fits)
        .sort((a, b) => Math.abs(a - points.length / 2) - Math.abs(b - points.length / 2))
        .map((index): Spot => [
          ...at(points, index),
          (((headingAt(points, index) * 180) / Math.PI + 450) % 180) - 90,
        ]);
      return { text: name, kind: LETTERED[kind] ?? 'crossing', rank: great ? 1 : 2, spots };
    },
  );

/** Troops first, then marks, figures, keys and captions round them, and names in what room is left. */
export function layOutField(
  plan: Plan,
  lines: Lines,
  scene: Scene,
  zoom: number,
  window: Box,
  measure: Measure,
  buttons: readonly Box[] = [],
): FieldLayout {
  const { troops = [], washes = [], keys = [] } = scene.battle ?? {};
  const formations = formUp(plan, troops, zoom);
  // A slanting bar fills little of the box round it, so it is a row of squares.
  const taken = formations.flatMap(({ signs, scale, heading }) =>
    signs.flatMap(({ point, width, height }) =>
      [-0.35, 0, 0.35].map((share) =>
        square(step(point, heading + QUARTER, share * width * scale), (height * scale) / 2),
      ),
    ),
  );
  const bare = placeSeats(plan, scene, zoom);
  /** The nearest room to the middle of an area, one of these ways from it. */
  function roomIn(area: AreaId, { width, height }: Size, ways: readonly Direction[], most: number) {
    const [x, y] = at(bare, area).point;
    const near = taken.filter((box) => distanceTo(box, [x, y]) < most + width + height);
    const places = pace(
      [
        [0, 0],
        [most, 0],
      ],
      2,
    ).flatMap(([far]) =>
      ways.map(([across, down], nth) => {
        const [left, top] = [
          x - width / 2 + across * (far && far + width / 2),
          y - height / 2 + down * (far && far + height / 2),
        ];
        const box = { x: left, y: top, width, height };
        const hidden = covered(grown(box, 1), near) / (width * height);
        return { box, hidden, cost: 200 * hidden + far + 9 * nth * troopScale(zoom) };
      }),
    );
    return best(places, ({ cost }) => -cost) ?? at(places, 0);
  }
  const take = ({ box }: { box: Box }) => (taken.push(box), box);
  const reach = 36 * troopScale(zoom);
  const sizeOf = (text: string, scale = 1) => ({
    width: (measure(text, CAPTION) + 6) * scale,
    height: CAPTION_HEIGHT * scale,
  });

  const seats = bare.map((seat) =>
    seat.mark
      ? { ...seat, point: centreOf(take(roomIn(seat.area, square([0, 0], seat.radius), WAYS.mark, reach))) }
      : { ...seat, radius: 0 },
  );
  const figures = washes.flatMap((wash) =>
    wash.text
      ? { wash, text: wash.text, box: take(roomIn(wash.area, sizeOf(wash.text), WAYS.words, reach)) }
      : [],
  );
  const isPicked = ({ brigades, batteries }: Troops) =>
    [...brigades, ...batteries].some(({ picked }) => picked);
  const captions = [...troops.filter(isPicked), ...troops.filter((each) => !isPicked(each))].flatMap(
    (each) => {
      if (!each.text || (zoom < CAPTION_ZOOM && !isPicked(each))) return [];
      const formation = troops.indexOf(each);
      // It stands behind the troops, out of the way of the enemy.
      const rear = Math.sin(at(formations, formation).heading) > 0 ? -1 : 1;
      const room = roomIn(
        each.area,
        sizeOf(each.text, zoom < CLOSE_ZOOM ? 0.9 : 1),
        WAYS.words.map(([x, y]) => [x, y * rear]),
        reach,
      );
      return room.hidden < 0.06 || isPicked(each) ? { formation, text: each.text, box: take(room) } : [];
    },
  );
  const placedKeys = keys.map(({ area, holder }) => ({
    holder,
    box: take(roomIn(area, square([0, 0], zoom < CLOSE_ZOOM ? 4.5 : 7), WAYS.key, reach)),
  }));

  taken.push(...buttons.map((box) => shifted(box, [window.x, window.y])));
  const middles = bare.map(({ area, point }) => {
    const held = [
      ...formations.flatMap((each) => (each.area === area ? each.box.height / 2 - 3 : [])),
      ...(at(seats, area).mark ? [at(seats, area).radius] : []),
    ];
    const isWalled = held.length > 0 && plan.fronts[area] !== undefined;
    return { area, point, radius: Math.max(isWalled ? FRONT * zoom : 4, ...held), speck: true };
  });
  const turnOf = (area: AreaId) => (scene.named.includes(area) ? 0 : at(plan.map.areas, area).rank);
  // From far off, troops are known by their captions.
  const isNamed = (area: AreaId) =>
    turnOf(area) < 2 || zoom > (troops.some((each) => each.area === area) ? CLOSE_ZOOM : DETAIL_ZOOM);
  const queue = middles
    .filter(({ area, point }) => isNamed(area) && distanceTo(window, point) < OVERSCAN)
    .sort((a, b) => turnOf(a.area) - turnOf(b.area));
  const arrows = scene.arrows.flatMap(({ path }) => arrowSpine(plan, path, zoom));
  const roads = [lines.walls, lines.works, lines.pits, lines.barriers]
    .flat(2)
    .map((point) => scaled(point, zoom));
  // No name may stray far to find room, for it would seem to be another area's.
  const places = new Map(plan.map.areas.map((area, id) => [id, { ...area, rank: area.rank === 1 ? 1 : 3 }]));
  const room = {
    ...{ seats: middles, taken, window, zoom, measure, arrows, roads, crossings: [] },
    occupied: new Set<AreaId>(),
    smaller: zoom < CLOSE_ZOOM ? 4 : 2,
  };
  const names = queue.flatMap((seat) => {
    const tried = (direction: Direction) =>
      placeNames(places, [seat], [], { ...room, taken: [...taken], directions: [direction] });
    // A name whose middle is on a neighbour's ground would be taken for the neighbour's.
    const own = WAYS.name.filter((way) =>
      tried(way).some(({ box }) =>
        inside(at(plan.grounds, seat.area), scaled(centreOf(shifted(box, seat.point)), 1 / zoom)),
      ),
    );
    if (own.length === 0 && turnOf(seat.area) > 1 && !keys.some(({ area }) => area === seat.area)) return [];
    return placeNames(places, [seat], scene.named, { ...room, directions: own.length > 0 ? own : WAYS.name });
  });
  taken.push(...lines.pontoons.flat().map((point) => square(scaled(point, zoom), 3)));
  const lettering = placeLettering(letteringOf(plan, lines, zoom), taken, zoom, measure);
  const points = bare.map(({ point }) => point);
  return {
    zoom,
    stacks: [],
    sightings: [],
    seats,
    points,
    names,
    lettering,
    formations,
    captions,
    figures,
    keys: placedKeys,
  };
}
