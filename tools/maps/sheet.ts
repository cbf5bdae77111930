import { geoMercator } from 'd3-geo';
import type { Geometry, Position } from 'geojson';
import { feature, mesh } from 'topojson-client';
import { at } from '../../src/engine/lists';
import { type GameMap, medianLink } from '../../src/engine/map';
import { distance, type Line, type Point } from '../../src/engine/plane';
import type { Ranked, Source } from './source';

/** Every sheet is scaled to give its median link this length, so one set of sizes suits any map. */
const MEDIAN_LINK = 112;

/** One unbroken length of a river or a ridge. */
export interface Landmark {
  name: string;
  rank: number;
  line: Line;
}

/** The source, projected. A unit is a CSS pixel at playing zoom. */
export interface Sheet extends Pick<Source['sheet'], 'reach' | 'slopes' | 'coarseness' | 'waters'> {
  map: GameMap;
  projection: { scale: number; translate: Point };
  size: Point;
  seats: Point[];
  /** For each link, the straight legs from seat to seat through its `via` points. */
  routes: Line[];
  land: Line[];
  states: { name: string; rings: Line[] }[];
  stateLines: Line[];
  rivers: Landmark[];
  ridges: Landmark[];
  relief: { metres: number; rings: Line[] }[];
}

export function projectSheet({ map, sheet, land, rivers, ridges, relief }: Source): Sheet {
  const mercator = geoMercator().translate([0, 0]);
  const project = (position: Position): Point => mercator([at(position, 0), at(position, 1)]) ?? [NaN, NaN];
  const projectSeats = () => map.areas.map((area) => project(area.seat ?? area.at));

  const unscaled = projectSeats();
  const median = medianLink(map, (a, b) => distance(at(unscaled, a), at(unscaled, b))) ?? 1;
  const scale = Math.round((mercator.scale() * MEDIAN_LINK) / median);
  mercator.scale(scale);
  const [left, top] = project([sheet.southWest[0], sheet.northEast[1]]);
  const translate: Point = [-Math.round(left), -Math.round(top)];
  mercator.translate(translate);
  const [width, height] = project([sheet.northEast[0], sheet.southWest[1]]);

  const lines = (geometry: Geometry) => linesOf(geometry).map((line) => line.map(project));
  const landmarks = ({ features }: Ranked) =>
    features.flatMap(({ geometry, properties: { name, rank } }) =>
      lines(geometry).map((line) => ({ name, rank, line })),
    );
  const [ground, states] = [land.objects.land, land.objects[sheet.states]];
  if (!ground || !states)
    throw new Error(`The land of ${map.id} needs objects "land" and "${sheet.states}".`);
  const seats = projectSeats();

  return {
    map,
    projection: { scale, translate },
    size: [Math.round(width), Math.round(height)],
    seats,
    routes: map.links.map(({ ends, via = [] }) => [
      at(seats, ends[0]),
      ...via.map(project),
      at(seats, ends[1]),
    ]),
    land: feature(land, ground).features.flatMap(({ geometry }) => lines(geometry)),
    states: feature(land, states).features.map(({ geometry, properties }) => ({
      name: properties.name,
      rings: lines(geometry),
    })),
    stateLines: lines(mesh(land, states, (a, b) => a !== b)),
    rivers: landmarks(rivers),
    ridges: landmarks(ridges),
    relief: relief.features.map(({ geometry, properties }) => ({
      metres: properties.min_m,
      rings: lines(geometry),
    })),
    reach: sheet.reach,
    slopes: sheet.slopes,
    coarseness: sheet.coarseness,
    waters: sheet.waters.map((water) => ({ ...water, at: project(water.at) })),
  };
}

function linesOf(geometry: Geometry): Position[][] {
  if (geometry.type === 'MultiPolygon') return geometry.coordinates.flat();
  if (geometry.type === 'Polygon' || geometry.type === 'MultiLineString') return geometry.coordinates;
  throw new Error(`Expected polygons or a MultiLineString, not a ${geometry.type}.`);
}
