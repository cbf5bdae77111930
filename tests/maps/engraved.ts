import { existsSync, readFileSync } from 'node:fs';
import type { GameMap } from '../../src/engine/map';
import { projectMap } from '../../src/ui/map/projected-map';

const geometries = new Map();

/** A map's projected, with the geometry that the app would fetch for it. */
export function engraved(map: GameMap) {
  const file = `campaigns/maps/${map.id}.geometry.json`;
  if (!geometries.has(file) && existsSync(file)) geometries.set(file, JSON.parse(readFileSync(file, 'utf8')));
  return projectMap(map, geometries.get(file));
}
