import type { Hexes } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import type { Area } from '../../../engine/map-file';

/** All that is needed to draw a hex map. Its thousands of areas and links would be slow to send to a worker. */
export interface HexSheet {
  hexes: Hexes;
  places: ReadonlyMap<AreaId, Area>;
}

/** What a renderer is sent of a map. */
export function drawnPartOf(map: GameMap): GameMap | HexSheet {
  const { hexes, areas } = map;
  return hexes ? { hexes, places: new Map(hexes.places.map((hex) => [hex, at(areas, hex)])) } : map;
}
