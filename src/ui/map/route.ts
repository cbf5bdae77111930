import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Line } from '../../engine/plane';
import { roadBetween, type Atlas } from './atlas';
import { waterRoute, type Water } from './water-route';

/** The line of one step: by the water named, or else by a link, a river's reach or the sea, as there is one. */
export function legOf(atlas: Atlas, from: AreaId, to: AreaId, by?: Water): Line {
  const road = by ? undefined : roadBetween(atlas, from, to);
  const water = by ?? (at(atlas.map.reaches, from).includes(to) ? 'river' : 'sea');
  return road ?? waterRoute(atlas.terrain, at(atlas.seats, from), at(atlas.seats, to), water);
}

export function stepsOf(path: readonly AreaId[]): [from: AreaId, to: AreaId][] {
  return path.slice(1).flatMap((to, index) => (at(path, index) === to ? [] : [[at(path, index), to]]));
}
