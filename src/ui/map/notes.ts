import { at, unique } from '../../engine/lists';
import type { AreaId, GameMap } from '../../engine/map';
import { isFireOnly } from '../../engine/map-file';
import { NATION, SIDE } from '../common/words';
import { groundOfHex, hexesOfNote, titleOf } from './hex/words';
import type { Scene } from './scene';

/** The stacks, or on a battlefield the troops. */
export const piecesOf = ({ stacks, battle }: Scene) => [...stacks, ...(battle?.troops ?? [])];

/** All that the map shows in each area, in words. */
export function notesByArea(scene: Scene): Map<AreaId, string[]> {
  const { badges = [], sightings = [], marks, battle } = scene;
  const { keys = [], washes = [] } = battle ?? {};
  const notes = new Map<AreaId, string[]>();
  for (const { area, label } of [...badges, ...piecesOf(scene), ...keys, ...washes, ...sightings, ...marks])
    if (label !== undefined) notes.set(area, [...(notes.get(area) ?? []), label]);
  return notes;
}

/** What the eye takes from the ground itself: its holder, its worth and its ways out. */
export function groundOf(map: GameMap, scene: Scene, area: AreaId): string[] {
  const holder = scene.control[area];
  const standing = [
    ...(holder ? [`Held by the ${NATION[holder]}`] : []),
    ...scene.prizes.flatMap(({ area: place, side, text }) =>
      place !== area ? [] : text === '★' ? `Wins for the ${NATION[side]}` : `${text} ${SIDE[side]} VP`,
    ),
    ...(scene.supply?.reach.includes(area) ? [`In ${SIDE[scene.supply.side]} supply`] : []),
  ];
  if (map.hexes) return [...standing, ...groundOfHex(map.hexes, scene, area)];
  const ways = at(map.exits, area).map(({ to, link }) => {
    const by = [
      link.rail && 'rail',
      link.river && 'river',
      link.mountain && 'mountain',
      link.road && 'road',
      link.crosses,
      isFireOnly(link) && 'fire only',
    ].filter(Boolean);
    return `${at(map.areas, to).name}${by.length > 0 ? ` (${by.join(', ')})` : ''}`;
  });
  const ground = (at(map.areas, area).ground ?? ['open']).join(', ').replaceAll('-', ' ');
  const first = map.field ? [`Ground: ${ground}`] : holder ? [] : ['Neutral'];
  return [...first, ...standing, `Next to ${ways.join(', ')}`];
}

/** The areas that a list should offer, with their titles. An empty hex is offered only if its number is `sought`. */
export function listedAreas(map: GameMap, scene: Scene, sought: string): { area: AreaId; title: string }[] {
  const { hexes, areas } = map;
  if (!hexes) return areas.map(({ name }, area) => ({ area, title: name }));
  const numbered = areas.flatMap(({ id }, hex) => (id === sought ? hex : []));
  return unique([...hexesOfNote(hexes, scene), ...numbered]).map((area) => ({
    area,
    title: titleOf(map, hexes, area),
  }));
}
