import type { GameMap } from '../../engine/map';
import { type Atlas, atlasOf } from './atlas';
import { geometryFor } from './geometry';
import { RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';

// The curtain unmounts the map at every hand-over.
const atlases = new WeakMap<GameMap, Atlas>();

export async function makeReady(map: GameMap): Promise<void> {
  for (const renderer of Object.values(RENDERERS)) renderer.warm(map);
  atlases.set(map, atlasOf(map, await geometryFor(map.id)));
}

/** Undefined until the map's geometry has come. */
export function useAtlas(map: GameMap): Atlas | undefined {
  useLatest(atlases.has(map) ? null : map.id, () => makeReady(map));
  return atlases.get(map);
}
