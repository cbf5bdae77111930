// What the searches for marches and retreats share.
import type { AreaId } from '../../../engine/map';
import { MOST } from '../../../engine/map-file';

export interface Trail {
  hex: AreaId;
  before: Trail | null;
}

/** Each hex's place in the list of the search in hand. What earlier searches left here is told by its wrong hex. */
const PLACES = new Uint16Array(MOST.areas);

export function trailTo<T extends Trail>(found: readonly T[], hex: AreaId): T | undefined {
  const place = PLACES[hex] ?? 0;
  return place < found.length && found[place]?.hex === hex ? found[place] : undefined;
}

/** Adds a trail to the list, in place of any other to its hex. */
export function keep<T extends Trail>(found: T[], trail: T): void {
  if (!trailTo(found, trail.hex)) PLACES[trail.hex] = found.length;
  found[PLACES[trail.hex] ?? 0] = trail;
}

export function pathTo(end: Trail): AreaId[] {
  let length = 0;
  for (let trail: Trail | null = end; trail; trail = trail.before) length++;
  const path = new Array<AreaId>(length);
  for (let trail: Trail | null = end; trail; trail = trail.before) path[--length] = trail.hex;
  return path;
}
