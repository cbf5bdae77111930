import type { GameMap } from '../../engine/map';
import { type ProjectedMap, projectMap } from './projected-map';
import { geometryFor } from './geometry';
import { RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';

// The curtain unmounts the map at every hand-over.
const projectedMaps = new WeakMap<GameMap, ProjectedMap>();

export async function prepareMap(map: GameMap): Promise<void> {
  for (const renderer of Object.values(RENDERERS)) renderer.warm(map);
  projectedMaps.set(map, projectMap(map, await geometryFor(map.id)));
}

/** Undefined until the map's geometry has come. */
export function useProjectedMap(map: GameMap): ProjectedMap | undefined {
  useLatest(projectedMaps.has(map) ? null : map.id, () => prepareMap(map));
  return projectedMaps.get(map);
}
