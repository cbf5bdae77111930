import type { Hexes } from './hexes';
import { at, best, lastOf } from './lists';
import type { Area, AreaMapFile, Link } from './map-file';
import { CampaignError, indexer, type Problem } from './problem';

/** An area's position in its map's list. A saved game keeps its own map, so these never shift. */
export type AreaId = number;

export interface Exit {
  to: AreaId;
  link: Link;
}

export interface GameMap {
  id: string;
  areas: readonly Area[];
  links: readonly (Link & { ends: readonly [AreaId, AreaId] })[];
  /** The ways out of each area. */
  exits: readonly (readonly Exit[])[];
  /** Where those ways lead, and those of them that carry a railroad. Searches are much quicker on bare numbers. */
  roads: readonly (readonly AreaId[])[];
  rails: readonly (readonly AreaId[])[];
  /** The landings one reach from each area, up or down a navigable river. */
  reaches: readonly (readonly AreaId[])[];
  /** The names of the navigable rivers. */
  navigable: ReadonlySet<string>;
  ports: readonly AreaId[];
  regions: ReadonlyMap<string, readonly AreaId[]>;
  /** The ids of the areas that a campaign has left out. */
  outOfPlay: ReadonlySet<string>;
  /** If its areas are hexes. */
  hexes?: Hexes;
  /** If it is a battlefield. */
  field?: AreaMapFile['field'];
  /** If it is part of a battlefield, all of that, whose ground is drawn round it. */
  whole?: GameMap;
}

export function buildMap(file: AreaMapFile, outOfPlay: ReadonlySet<string> = new Set()): GameMap {
  const problems: Problem[] = [];
  const ids = file.areas.map((area) => area.id);
  const areaId = indexer(
    'area',
    ids,
    problems,
    'map.areas',
    file.areas.map((area) => area.name),
  );
  const links = file.links.map((link, index) => {
    const place = `map.links[${index}].between`;
    const { between, rail, river, mountain, via, road, crosses } = link;
    const ends = [areaId(between[0], place), areaId(between[1], place)] as const;
    // Searches are quicker if every link has the same keys.
    return { between, rail, river, mountain, via, road, crosses, ends };
  });
  const regions = new Map(
    Object.entries(file.regions).map(([name, areas]) => [
      name,
      areas.map((id) => areaId(id, `map.regions.${name}`)),
    ]),
  );
  const waterways = file.waterways.map(({ areas }, index) =>
    areas.map((id) => areaId(id, `map.waterways[${index}].areas`)),
  );
  if (problems.length > 0) throw new CampaignError(problems);

  const exits = file.areas.map((): Exit[] => []);
  for (const link of links) {
    const [a, b] = link.ends;
    at(exits, a).push({ to: b, link });
    at(exits, b).push({ to: a, link });
  }
  const ports = file.areas.flatMap((area, id) => (area.port ? [id] : []));
  const reaches = file.areas.map((): AreaId[] => []);
  for (const landings of waterways) {
    landings.slice(1).forEach((below, index) => {
      const above = at(landings, index);
      at(reaches, above).push(below);
      at(reaches, below).push(above);
    });
  }
  const navigable = new Set(file.waterways.map(({ name }) => name));
  const roads = exits.map((each) => each.map(({ to }) => to));
  const rails = exits.map((each) => each.filter(({ link }) => link.rail).map(({ to }) => to));
  const { id, areas, field } = file;
  return { id, areas, links, exits, roads, rails, reaches, navigable, ports, regions, outOfPlay, field };
}

export const goalOf = ({ path }: { path: readonly AreaId[] }) => lastOf(path);

export const neighbours = (map: GameMap, area: AreaId) => at(map.roads, area);

/** A path with one more area. Spreading was the chief cost of finding routes, and most paths are short. */
export function extended(path: readonly AreaId[], to: AreaId): AreaId[] {
  if (path.length === 1) return [path[0] ?? to, to];
  if (path.length === 2) return [path[0] ?? to, path[1] ?? to, to];
  if (path.length === 3) return [path[0] ?? to, path[1] ?? to, path[2] ?? to, to];
  const longer = new Array<AreaId>(path.length + 1);
  for (let step = 0; step < path.length; step++) longer[step] = path[step] ?? to;
  longer[path.length] = to;
  return longer;
}

export function linkBetween(map: GameMap, from: AreaId, to: AreaId): Link | undefined {
  const way = map.roads[from]?.indexOf(to) ?? -1;
  return way < 0 ? undefined : map.exits[from]?.[way]?.link;
}

/** How many links each area lies from the nearest start, by exits that `open` allows; else Infinity. */
export function distances(
  map: GameMap,
  starts: readonly AreaId[],
  open: (exit: Exit) => boolean = () => true,
): number[] {
  const distance = new Array<number>(map.areas.length).fill(Infinity);
  const queue = [...starts];
  for (const start of starts) distance[start] = 0;
  for (const area of queue) {
    const next = (distance[area] ?? 0) + 1;
    for (const exit of map.exits[area] ?? []) {
      if (distance[exit.to] === Infinity && open(exit)) {
        distance[exit.to] = next;
        queue.push(exit.to);
      }
    }
  }
  return distance;
}

const KNOWN_DISTANCES = new WeakMap<GameMap, (readonly number[] | undefined)[]>();

/** How many links each area lies from this one. It is asked often, and a map never changes. */
export function distancesFrom(map: GameMap, area: AreaId): readonly number[] {
  let rows = KNOWN_DISTANCES.get(map);
  if (!rows) KNOWN_DISTANCES.set(map, (rows = map.areas.map(() => undefined)));
  return (rows[area] ??= distances(map, [area]));
}

/** Both ends included. Just `from`, if there is no way. */
export function shortestPath(map: GameMap, from: AreaId, to: AreaId): AreaId[] {
  const away = distances(map, [to]);
  const path = [from];
  for (let area = from; area !== to && at(away, area) < Infinity; path.push(area)) {
    area = best(neighbours(map, area), (next) => -at(away, next)) ?? to;
  }
  return path;
}

/** The length of the map's usual link, by any measure. Undefined if no link has a length. */
export function medianLink(map: GameMap, gap: (a: AreaId, b: AreaId) => number): number | undefined {
  const lengths = map.links.map(({ ends }) => gap(...ends)).filter((length) => length > 0);
  return lengths.sort((a, b) => a - b)[lengths.length >> 1];
}
