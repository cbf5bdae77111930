import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Point } from '../../engine/plane';
import { fetchAppFile } from './app-files';
import { unpackGeometry } from './packed-geometry';

/** A place on the sheet, and the way that something lies there. */
export type Spot = [x: number, y: number, degrees: number];

/** The name of a river, crossing, ridge, water or state, and the places where it would read well, best first. */
export interface Lettering {
  text: string;
  kind: 'river' | 'crossing' | 'ridge' | 'water' | 'state';
  rank: number;
  spots: Spot[];
}

export interface Crossings {
  bridge?: Spot;
  pass?: Spot;
}

/** What `npm run generate -- maps` writes for a map. A unit is a CSS pixel at playing zoom. */
export interface Geometry {
  /** Mercator. */
  projection: { scale: number; translate: Point };
  size: Point;
  names: Lettering[];
  layers: Topology<{
    land: GeometryCollection;
    stateLines: GeometryCollection;
    borders: GeometryCollection;
    /** One member for each rank, greatest first. */
    rivers: GeometryCollection;
    /** One member for each weight, lightest first. Strokes are drawn across these lines. */
    hachures: GeometryCollection;
    /** Each has its area's id. */
    areas: GeometryCollection;
    /** Each has the ids of its ends, joined by a space. */
    links: GeometryCollection<Crossings>;
  }>;
}

const ADDRESSES = import.meta.glob<string>('../../../campaigns/maps/*.geometry.json', {
  eager: true,
  query: '?url&packed',
  import: 'default',
});

async function fetchGeometry(address: string): Promise<Geometry> {
  const { body } = new Response(await fetchAppFile(address));
  const packed = new Response(body?.pipeThrough(new DecompressionStream('gzip')));
  return unpackGeometry(new Uint8Array(await packed.arrayBuffer()));
}

const fetched = new Map<string, Promise<Geometry>>();

/** A map of a player's own has none. */
export async function geometryFor(mapId: string): Promise<Geometry | undefined> {
  const address = ADDRESSES[`../../../campaigns/maps/${mapId}.geometry.json`];
  if (!address) return undefined;
  const geometry = fetched.get(mapId) ?? fetchGeometry(address);
  fetched.set(mapId, geometry);
  geometry.catch(() => fetched.delete(mapId));
  return geometry;
}
