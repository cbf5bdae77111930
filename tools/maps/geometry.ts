import type { Feature, FeatureCollection, Geometry, MultiLineString } from 'geojson';
import { topology } from 'topojson-server';
import { at } from '../../src/engine/lists';
import type { Line } from '../../src/engine/plane';
import { growAreas } from './areas';
import { hachureRows } from './hachures';
import { drawLinks } from './links';
import { placeLettering } from './names';
import { smooth, type Station, thin } from './lines';
import { projectSheet } from './sheet';
import type { Source } from './source';

/** Stored points fall on a lattice with this many steps to a sheet unit. */
const FINENESS = 3;

/** The land is cropped square just outside the sheet, and a deep cut at those corners would show as sea. */
const DEEPEST_CUT = 20;

/** Everything that the map draws beneath the pieces. `ui/map/geometry.ts` describes the result. */
export function makeGeometry(source: Source) {
  const surveyed = projectSheet(source);
  const pare = (line: Line, tolerance: number) => thin(line, tolerance * surveyed.coarseness);
  const rivers = surveyed.rivers.map((river) => ({ ...river, line: pare(smooth(river.line, 2), 0.22) }));
  const sheet = { ...surveyed, rivers };
  const { shapes, borders } = growAreas(sheet);
  const courses = drawLinks(sheet);

  const layers = {
    land: collection([
      shape({
        type: 'Polygon',
        coordinates: sheet.land.map((ring) => pare(smooth(ring, 1, DEEPEST_CUT), 0.3)),
      }),
    ]),
    stateLines: collection([shape(lines(sheet.stateLines.map((line) => pare(line, 0.6))))]),
    borders: collection([shape(lines(borders))]),
    rivers: collection(
      [1, 2, 3].map((rank) =>
        shape(lines(rivers.filter((river) => river.rank === rank).map(({ line }) => line))),
      ),
    ),
    hachures: collection(hachureRows(sheet).map((rows) => shape(lines(rows)))),
    areas: collection(shapes.map((ground, area) => ({ ...shape(ground), id: at(sheet.map.areas, area).id }))),
    links: collection(
      courses.map(({ line, bridge, pass }, link) => ({
        ...shape({ type: 'LineString', coordinates: line }),
        id: at(sheet.map.links, link).between.join(' '),
        properties: { bridge: bridge && spot(bridge), pass: pass && spot(pass) },
      })),
    ),
  };

  return {
    projection: sheet.projection,
    size: sheet.size,
    names: placeLettering(
      sheet,
      courses.map(({ line }) => line),
    ),
    layers: topology(layers, FINENESS * Math.max(...sheet.size)),
  };
}

const lines = (coordinates: Line[]): MultiLineString => ({ type: 'MultiLineString', coordinates });
const shape = (geometry: Geometry): Feature => ({ type: 'Feature', geometry, properties: {} });
const collection = (features: Feature[]): FeatureCollection => ({ type: 'FeatureCollection', features });
const spot = ({ point, angle }: Station) =>
  [...point, (angle * 180) / Math.PI].map((value) => Math.round(value * 10) / 10);
