import { best } from '../../../engine/lists';
import { type AreaId, distances, type GameMap } from '../../../engine/map';
import { FAR } from './terrain';

/** The roads to a place, which is one area or several. */
export class Approaches {
  /** For each area of the map, how many links away the place is, and its nearest part. */
  readonly links: Uint8Array;
  readonly nearest: readonly AreaId[];
  private readonly detours: (Uint8Array | null)[];

  constructor(
    private readonly map: GameMap,
    private readonly areas: readonly AreaId[],
  ) {
    this.detours = map.areas.map(() => null);
    this.links = this.measure(null);
    this.nearest = map.areas.map((_, from) => {
      let area = from;
      for (let left = this.links[from] ?? 0; left > 0; left--)
        area = best(map.exits[area] ?? [], ({ to }) => -(this.links[to] ?? FAR))?.to ?? area;
      return area;
    });
  }

  /** How many links away the place is for one who must go round an area. */
  around(barred: AreaId, from: AreaId): number {
    return (this.detours[barred] ??= this.measure(barred))[from] ?? FAR;
  }

  private measure(barred: AreaId | null): Uint8Array {
    const starts = this.areas.filter((area) => area !== barred);
    const away = distances(this.map, starts, ({ to }) => to !== barred);
    return Uint8Array.from(away, (links) => Math.min(links, FAR));
  }
}

const known = new WeakMap<GameMap, Map<string, Approaches>>();

export function approachesTo(map: GameMap, areas: readonly AreaId[]): Approaches {
  const places = known.get(map) ?? new Map<string, Approaches>();
  const key = areas.join();
  const approaches = places.get(key) ?? new Approaches(map, areas);
  known.set(map, places.set(key, approaches));
  return approaches;
}
