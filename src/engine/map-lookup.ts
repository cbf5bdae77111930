import { unique } from './lists';
import type { AreaId, GameMap } from './map';
import { indexer, MOST_SUGGESTIONS, nearest, noteUnknown, type Problem } from './problem';

export const idsOf = (list: readonly { id: string }[]) => list.map(({ id }) => id);

/** Finds what a campaign names on its map, noting in `problems` each name that is not there. */
export function mapLookup(map: GameMap, problems: Problem[]) {
  const area = indexer(
    'area',
    idsOf(map.areas),
    problems,
    'map.areas',
    map.areas.map(({ name }) => name),
  );
  const ids = new Set(idsOf(map.areas));
  const railroads = new Map<string, AreaId[]>();
  for (const { rail, ends } of map.links) {
    if (rail !== undefined && !railroads.get(rail)?.push(...ends)) railroads.set(rail, [...ends]);
  }
  const from =
    (noun: string, lists: ReadonlyMap<string, readonly AreaId[]>) => (name: string, place: string) => {
      if (!lists.has(name)) noteUnknown(problems, place, noun, name, [...lists.keys()]);
      return unique(lists.get(name) ?? []);
    };
  return {
    area(id: string, place: string): AreaId {
      const isOutside = (near = '') => map.outOfPlay.has(near);
      const asks =
        map.outOfPlay.size > 0 && !ids.has(id) && !isOutside(id) && problems.length < MOST_SUGGESTIONS;
      const meant = asks ? nearest(id, [...ids, ...map.outOfPlay]) : id;
      if (!isOutside(meant)) return area(id, place);
      problems.push({ place, problem: `"${meant}" is outside the region that "within" names`, naming: true });
      return -1;
    },
    region: from('region', map.regions),
    railroad: from('railroad', railroads),
  };
}

export type MapLookup = ReturnType<typeof mapLookup>;
