// A search finds many routes, and most are never read. So each is kept as its last step, and written out when wanted.
import type { AreaId } from './map';

export interface Route {
  readonly end: AreaId;
  readonly links: number;
  /** The same route, one link shorter. */
  readonly before: Route | null;
}

export const routeFrom = (start: AreaId): Route => ({ end: start, links: 0, before: null });

export const routeOn = (before: Route, end: AreaId): Route => ({ end, links: before.links + 1, before });

/** Both ends included. */
export function pathOf(route: Route): AreaId[] {
  const path = [route.end];
  for (let step = route.before; step; step = step.before) path.push(step.end);
  return path.reverse();
}
