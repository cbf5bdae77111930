import type { Geometry as Shape } from 'geojson';
import { feature, merge, mesh } from 'topojson-client';
import type { GeometryCollection, GeometryObject, MultiPolygon } from 'topojson-specification';
import { once } from '../../engine/once';
import type { Line } from '../../engine/plane';
import type { Crossings, Geometry, Lettering } from './geometry';
import { type Box, boxAround } from './shapes';

/** A line with its bounds, so that one out of sight costs nothing to paint. */
export interface Stroke {
  line: Line;
  box: Box;
}

export interface Course extends Crossings {
  line: Line;
}

/** The lines that are painted. */
export interface TerrainLines {
  land: Line[];
  coast: Stroke[];
  stateLines: Stroke[];
  borders: Stroke[];
  rivers: Stroke[][];
  hachures: Stroke[][];
}

/** A map's geometry, unpacked as it is wanted. */
export interface Terrain {
  sheet: Box;
  lines: () => TerrainLines;
  names: Lettering[];
  courses: () => ReadonlyMap<string, Course>;
  ringsOf: (id: string) => Line[];
  /** Every area that has ground. */
  ids: string[];
  /** The rings round the ground of these areas, taken together. */
  ground: (ids: readonly string[]) => Line[];
  /** The lines where the ground of these areas meets that of those others. */
  frontier: (ids: readonly string[], others: readonly string[]) => Line[];
}

const POINTS_IN_A_STROKE = 48;

export function unpack({ size, names, layers }: Geometry): Terrain {
  const { land, stateLines, borders, rivers, hachures, areas, links } = layers.objects;
  const members = (layer: GeometryCollection) =>
    feature(layers, layer).features.map(({ geometry }) => linesOf(geometry));
  const among = (ids: readonly string[]) => {
    const set = new Set(ids);
    return (area: GeometryObject) => set.has(String(area.id));
  };

  return {
    sheet: { x: 0, y: 0, width: size[0], height: size[1] },
    lines: once(() => {
      const shores = members(land).flat();
      return {
        land: shores,
        coast: strokesOf(shores.flatMap(shortLengths)),
        stateLines: strokesOf(members(stateLines).flat()),
        borders: strokesOf(members(borders).flat()),
        rivers: members(rivers).map((lines) => strokesOf(lines.flatMap(shortLengths))),
        hachures: members(hachures).map(strokesOf),
      };
    }),
    names,
    courses: once(
      () =>
        new Map(
          feature(layers, links).features.map(({ id, geometry, properties }) => [
            String(id),
            { ...properties, line: linesOf(geometry).flat() },
          ]),
        ),
    ),
    ringsOf: (id) =>
      members({ ...areas, geometries: areas.geometries.filter((area) => area.id === id) }).flat(),
    ids: areas.geometries.map(({ id }) => String(id)),
    ground: (ids) => linesOf(merge(layers, areas.geometries.filter(among(ids)) as MultiPolygon[])),
    frontier(ids, others) {
      const [ours, theirs] = [among(ids), among(others)];
      return linesOf(mesh(layers, areas, (a, b) => (ours(a) && theirs(b)) || (ours(b) && theirs(a))));
    },
  };
}

export const strokesOf = (lines: Line[]): Stroke[] => lines.map((line) => ({ line, box: boxAround(line) }));

function shortLengths(line: Line): Line[] {
  return Array.from({ length: Math.ceil((line.length - 1) / POINTS_IN_A_STROKE) }, (_, index) =>
    line.slice(index * POINTS_IN_A_STROKE, (index + 1) * POINTS_IN_A_STROKE + 1),
  );
}

function linesOf(shape: Shape): Line[] {
  switch (shape.type) {
    case 'LineString':
      return [shape.coordinates as Line];
    case 'MultiLineString':
    case 'Polygon':
      return shape.coordinates as Line[];
    case 'MultiPolygon':
      return shape.coordinates.flat() as Line[];
    default:
      return [];
  }
}
