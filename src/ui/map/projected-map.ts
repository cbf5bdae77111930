import { geoMercator, type GeoProjection } from 'd3-geo';
import { at, lastOf } from '../../engine/lists';
import { type AreaId, type GameMap, medianLink } from '../../engine/map';
import type { Link } from '../../engine/map-file';
import { once } from '../../engine/once';
import { bearing, distance, type Line, type Point } from '../../engine/plane';
import type { Geometry, Lettering, Spot } from './geometry';
import { type Box, boxAround, grown, inside, pace } from './shapes';
import { unpack, type Course, type Terrain } from './terrain';

/** A game's map, matched with as much geometry as fits it. A unit is a CSS pixel at playing zoom. */
export interface ProjectedMap {
  map: GameMap;
  terrain: Terrain | undefined;
  /** The whole sheet, or just the areas in play if they are only a part of it. */
  bounds: Box;
  /** The ids of the areas with geometry that this game leaves out. */
  outOfPlay: string[];
  /** The names of the country, without their spots on ground that is out of play. */
  lettering: Lettering[];
  seats: Point[];
  /** How far each seat is from its nearest neighbour. */
  nearestGap: number[];
  /** The rings round each area's ground; none where there is no geometry for it. */
  grounds: Line[][];
  /** One for each link, running from its first end to its second. */
  courses: Course[];
}

const PLAIN = { medianLink: 112, margin: 140 };
const MOST_CANDIDATES = 16;

const terrains = new WeakMap<Geometry, Terrain>();

export function terrainOf(geometry: Geometry): Terrain {
  const terrain = terrains.get(geometry) ?? unpack(geometry);
  terrains.set(geometry, terrain);
  return terrain;
}

/** The page needs little more than the seats, so the dearer parts are worked out only when they are read. */
export function projectMap(map: GameMap, geometry: Geometry | undefined): ProjectedMap {
  const projection = geometry
    ? geoMercator().scale(geometry.projection.scale).translate(geometry.projection.translate)
    : plainProjection(map.whole ?? map);
  const terrain = geometry && terrainOf(geometry);

  const seats = seatsOf(map, projection);
  const outOfPlay = terrain?.ids.filter((id) => !map.areas.some((area) => area.id === id)) ?? [];
  const sheet: Line = geometry && outOfPlay.length === 0 ? [[0, 0], geometry.size] : [];
  const { x, y, width, height } = grown(boxAround(seats), sheet.length > 0 ? 40 : PLAIN.margin);
  const lettering = once(() => {
    const played = outOfPlay.length > 0 ? terrain?.ground(map.areas.map(({ id }) => id)) : undefined;
    return (terrain?.names ?? []).map((name) => ({
      ...name,
      spots: name.spots.filter(
        ([across, down]) => !played || name.kind === 'water' || inside(played, [across, down]),
      ),
    }));
  });
  const grounds = once(() =>
    map.areas.map(({ id }, area) => {
      const rings = terrain?.ringsOf(id) ?? [];
      return inside(rings, at(seats, area)) ? rings : [];
    }),
  );
  const courses = once(() =>
    map.links.map((link) => {
      const via = (link.via ?? []).map((place) => project(projection, place));
      return courseOf(link, [at(seats, link.ends[0]), ...via, at(seats, link.ends[1])], terrain);
    }),
  );
  return {
    map,
    terrain,
    bounds: boxAround([...sheet, [x, y], [x + width, y + height]]),
    outOfPlay,
    seats,
    nearestGap: seats.map((seat) =>
      seats.reduce(
        (least, other) => (other === seat ? least : Math.min(least, distance(seat, other))),
        Infinity,
      ),
    ),
    get lettering() {
      return lettering();
    },
    get grounds() {
      return grounds();
    },
    get courses() {
      return courses();
    },
  };
}

export const project = (projection: GeoProjection, place: Point): Point => projection(place) ?? [0, 0];

export const seatsOf = (map: GameMap, projection: GeoProjection) =>
  map.areas.map((area) => project(projection, area.seat ?? area.at));

export function plainProjection(map: GameMap): GeoProjection {
  const projection = geoMercator();
  // At a battlefield's scale, figures counted from Greenwich would be too large for a canvas to keep exact.
  if (map.field) projection.angle(map.field.up ?? 0).center(at(map.areas, 0).at);
  const seats = seatsOf(map, projection);
  const median = medianLink(map, (a, b) => distance(at(seats, a), at(seats, b))) ?? 1;
  return projection.scale((projection.scale() * PLAIN.medianLink) / median);
}

/** The generated curve if it still joins these seats, which an older or edited map may have moved. */
function courseOf(link: Link, route: Line, terrain: Terrain | undefined): Course {
  const [a, b] = link.between;
  const backwards = terrain?.courses().get(`${b} ${a}`);
  const generated =
    terrain?.courses().get(`${a} ${b}`) ??
    (backwards && { ...backwards, line: [...backwards.line].reverse() });
  const ends = (line: Line) => [at(line, 0), lastOf(line)];
  const fits =
    generated && ends(generated.line).every((end, index) => distance(end, at(ends(route), index)) < 1);
  const course: Course = fits ? generated : { line: route };
  return {
    line: course.line,
    bridge: link.river ? (course.bridge ?? spotAlong(course.line, 0.5)) : undefined,
    pass: link.mountain ? (course.pass ?? spotAlong(course.line, link.river ? 0.3 : 0.5)) : undefined,
  };
}

function spotAlong(line: Line, share: number): Spot {
  const points = pace(line, 2);
  const index = Math.floor((points.length - 1) * share);
  const here = at(points, index);
  return [...here, (bearing(here, points[index + 1] ?? here) * 180) / Math.PI];
}

export function areaUnder(projected: ProjectedMap, point: Point): AreaId | null {
  const { map, seats, terrain } = projected;
  // The nearest seats come first, so that few grounds need be unpacked.
  const away = seats.map((seat) => distance(seat, point));
  const holds = (area: AreaId) => {
    const rings = terrain?.ringsOf(at(map.areas, area).id) ?? [];
    return inside(rings, point) && inside(rings, at(seats, area));
  };
  const nearest = [...seats.keys()].sort((a, b) => at(away, a) - at(away, b));
  return nearest.slice(0, MOST_CANDIDATES).find(holds) ?? null;
}

/** The drawn line of the link from one area to another, if they are linked. */
export function roadBetween(projected: ProjectedMap, from: AreaId, to: AreaId): Line | undefined {
  const link = projected.map.links.findIndex(({ ends }) => ends.includes(from) && ends.includes(to));
  if (link < 0) return undefined;
  const { line } = at(projected.courses, link);
  return at(projected.map.links, link).ends[0] === from ? line : [...line].reverse();
}
