import type { GameMap } from '../../engine/map';
import { type Atlas, atlasOf } from './atlas';
import { geometryFor } from './geometry';
import { useLatest } from './press/useLatest';

// The curtain unmounts the map at every hand-over.
const atlases = new WeakMap<GameMap, Atlas>();

/** Undefined until the map's geometry has come. */
export function useAtlas(map: GameMap): Atlas | undefined {
  useLatest(atlases.has(map) ? null : map.id, async () =>
    atlases.set(map, atlasOf(map, await geometryFor(map.id))),
  );
  return atlases.get(map);
}
