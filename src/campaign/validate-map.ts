import { geoDistance } from 'd3-geo';
import { at, best } from '../engine/lists';
import { type AreaId, type GameMap, medianLink } from '../engine/map';
import type { AreaMapFile, Link, MapFile } from '../engine/map-file';
import type { Problem } from '../engine/problem';
import { validateField } from './validate-field';
import { validateHexMap } from './validate-hex-map';

/** What is wrong with a map whose names are all good. `added` are the campaign's own links. */
export function validateMap(file: MapFile, added: readonly Link[], inPlay: GameMap): Problem[] {
  if ('hexes' in file) return inPlay.hexes ? validateHexMap(inPlay.hexes) : [];
  const problems: Problem[] = [];
  const joined = new Set<string>();
  const check =
    (list: string) =>
    ({ between: [a, b] }: Link, index: number) => {
      const [place, pair] = [`${list}[${index}]`, [a, b].sort().join(' ')];
      if (a === b) problems.push({ place, problem: `it links "${a}" to itself` });
      else if (joined.has(pair)) problems.push({ place, problem: `"${a}" and "${b}" are linked already` });
      joined.add(pair);
    };
  file.links.forEach(check('map.links'));
  added.forEach(check('links'));

  const unreachable = new Set(cutOff(inPlay).map((area) => at(inPlay.areas, area).id));
  const seats = new Map<string, string>();
  file.areas.forEach(({ id, at: place, seat = place }, index) => {
    const note = (problem: string) => problems.push({ place: `map.areas[${index}]`, problem });
    const other = seats.get(seat.join());
    if (other !== undefined) note(`"${id}" is drawn on top of "${other}"`);
    if (unreachable.has(id)) note(`"${id}" is unreachable: no links join it to the rest of the map in play`);
    seats.set(seat.join(), id);
  });
  const gap = (a: AreaId, b: AreaId) => geoDistance(at(inPlay.areas, a).at, at(inPlay.areas, b).at);
  const usual = medianLink(inPlay, gap) ?? Infinity;
  return [
    ...problems,
    ...strays(file, inPlay, (a, b) => gap(a, b) > usual * ASTRAY),
    ...validateField(file, added, usual),
  ];
}

/** An area is astray if its nearest neighbour is this many of the map's usual links away. */
const ASTRAY = 30;

function strays(
  file: AreaMapFile,
  { areas, exits }: GameMap,
  areFar: (a: AreaId, b: AreaId) => boolean,
): Problem[] {
  const isAstray = (area: AreaId) =>
    at(exits, area).length > 0 && at(exits, area).every(({ to }) => areFar(area, to));
  return areas
    .filter((_, area) => isAstray(area))
    .map(({ id }) => ({
      place: `map.areas[${file.areas.findIndex((each) => each.id === id)}].at`,
      problem: `"${id}" lies far from every area that it is linked to; longitude comes first`,
    }));
}

/** Every area outside the largest part that links hold together. */
function cutOff({ areas, exits }: GameMap): AreaId[] {
  const seen = new Set<AreaId>();
  const parts: AreaId[][] = [];
  for (const start of areas.keys()) {
    if (seen.has(start)) continue;
    const part = new Set([start]);
    for (const area of part) {
      seen.add(area);
      for (const { to } of at(exits, area)) part.add(to);
    }
    parts.push([...part]);
  }
  const main = best(parts, ({ length }) => length);
  return parts.filter((part) => part !== main).flat();
}
