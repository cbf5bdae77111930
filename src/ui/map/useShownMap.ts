import type { GameMap } from '../../engine/map';
import { shownField } from './field/shown-field';
import { geometryFor } from './geometry';
import { shownHexes } from './hex/shown-hexes';
import { projectMap } from './projected-map';
import { RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';
import { shownAreas } from './shown-areas';
import type { ShownMap } from './shown-map';

// The curtain unmounts the map at every hand-over.
const shownMaps = new WeakMap<GameMap, ShownMap>();

export async function prepareMap(map: GameMap): Promise<void> {
  for (const renderer of Object.values(RENDERERS)) renderer.warm(map);
  shownMaps.set(
    map,
    map.hexes
      ? shownHexes(map, map.hexes)
      : map.field
        ? shownField(map)
        : shownAreas(projectMap(map, await geometryFor(map.id))),
  );
}

/** Undefined until the map's geometry has come. */
export function useShownMap(map: GameMap): ShownMap | undefined {
  useLatest(shownMaps.has(map) ? null : map.id, () => prepareMap(map));
  return shownMaps.get(map);
}
