import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Line } from '../../engine/plane';
import { roadBetween, type ProjectedMap } from './projected-map';
import { waterRoute, type Water } from './water-route';

/** The line of one step: by the water named, or else by a link, a river's reach or the sea, as there is one. */
export function legOf(projected: ProjectedMap, from: AreaId, to: AreaId, by?: Water): Line {
  const road = by ? undefined : roadBetween(projected, from, to);
  const water = by ?? (at(projected.map.reaches, from).includes(to) ? 'river' : 'sea');
  return road ?? waterRoute(projected.terrain, at(projected.seats, from), at(projected.seats, to), water);
}

export function stepsOf(path: readonly AreaId[]): [from: AreaId, to: AreaId][] {
  return path.slice(1).flatMap((to, index) => (at(path, index) === to ? [] : [[at(path, index), to]]));
}
