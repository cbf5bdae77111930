import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FeatureCollection, MultiLineString, MultiPolygon, Polygon } from 'geojson';
import type { GeometryCollection, Topology } from 'topojson-specification';
import * as v from 'valibot';
import { buildMap, type GameMap } from '../../src/engine/map';
import { AreaMapFile } from '../../src/engine/map-file';
import type { Point } from '../../src/engine/plane';

export type Ranked = FeatureCollection<MultiLineString, { name: string; rank: number }>;

/** A map and the geography that it is drawn from, in longitude and latitude. */
export interface Source {
  map: GameMap;
  sheet: {
    southWest: Point;
    northEast: Point;
    /** Which object of `land` holds the states. */
    states: string;
    /** How far an area spreads over open ground when no other is in its way, in sheet units. */
    reach: number;
    /** How far the slopes of a ridge spread from its crest, by rank, in sheet units. */
    slopes: number[];
    /** Above 1, shores, rivers and borders keep fewer points, and the file is smaller. */
    coarseness: number;
    waters: { name: string; at: Point; angle: number }[];
  };
  land: Topology<Record<string, GeometryCollection<{ name: string }>>>;
  rivers: Ranked;
  ridges: Ranked;
  relief: FeatureCollection<Polygon | MultiPolygon, { min_m: number }>;
}

export function readSource(folder: string, id: string): Source {
  const read = (...path: string[]): unknown => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
  return {
    map: buildMap(v.parse(AreaMapFile, read(`${id}.json`))),
    sheet: read('source', id, 'sheet.json') as Source['sheet'],
    land: read('source', id, 'land.topo.json') as Source['land'],
    rivers: read('source', id, 'rivers.geojson') as Ranked,
    ridges: read('source', id, 'ridges.geojson') as Ranked,
    relief: read('source', id, 'relief.geojson') as Source['relief'],
  };
}
