import * as v from 'valibot';
import type { GameMap } from './map';
import type { MapLookup } from './map-lookup';
import { Ids } from './schema';
import { enemyOf, type Side, SIDES } from './side';

/** One side has the map, but for these regions and areas. */
export const Partition = v.strictObject({ side: v.picklist(SIDES), exceptRegions: Ids, exceptAreas: Ids });

/** Whose each area is. `place` is where the campaign file says so. */
export function partitioned(
  { side, exceptRegions, exceptAreas }: v.InferOutput<typeof Partition>,
  map: GameMap,
  names: MapLookup,
  place: string,
): Side[] {
  const others = new Set([
    ...exceptRegions.flatMap((id) => names.region(id, `${place}.exceptRegions`)),
    ...exceptAreas.map((id) => names.area(id, `${place}.exceptAreas`)),
  ]);
  return map.areas.map((_, area) => (others.has(area) ? enemyOf(side) : side));
}
