import { at } from '../../../engine/lists';
import { type AreaId, extended } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { RAIL_LINKS } from './orders';
import type { Scenario } from './scenario';
import { isFriendly } from './supply';
import type { View } from './view';

export type Path = readonly AreaId[];

/** What decides where the active side may go. */
export type Roads = Pick<View, 'active' | 'stacks' | 'control' | 'screened'>;

/** The shortest path to each area by each last link, shortest first. */
function routes({ map }: Scenario, view: Roads, from: AreaId, links: number, byRail: boolean): Path[] {
  const ways = byRail ? map.rails : map.roads;
  const enemies = view.stacks[enemyOf(view.active)];
  const found: Path[] = [];
  const closed = enemies.slice();
  for (const area of view.screened) closed[area] = 1;
  const frontier: Path[] = [[from]];
  for (const path of frontier) {
    for (const to of ways[path[path.length - 1] ?? from] ?? []) {
      if (passes(path, to) || (byRail && (enemies[to] || view.control[to] !== view.active))) continue;
      const longer = extended(path, to);
      found.push(longer);
      if (path.length === links || closed[to]) continue;
      closed[to] = 1;
      frontier.push(longer);
    }
  }
  return found;
}

/** From the far end, where a repeat is likeliest. On lists this short it is quicker than `includes`. */
function passes(path: Path, area: AreaId): boolean {
  for (let step = path.length - 2; step >= 0; step--) if (path[step] === area) return true;
  return false;
}

export function roadRoutes(scenario: Scenario, view: Roads, from: AreaId, links: number): Path[] {
  return links > 0 ? routes(scenario, view, from, links, false) : [];
}

export const hasTrains = ({ conditions }: Scenario, side: Side) =>
  !conditions.partisans.some((each) => each.side === side);

export function railRoutes(scenario: Scenario, view: Roads, from: AreaId): Path[] {
  return isFriendly(view, view.active, from) && hasTrains(scenario, view.active)
    ? routes(scenario, view, from, RAIL_LINKS, true)
    : [];
}

export function seaRoutes({ map }: Scenario, from: AreaId): Path[] {
  return at(map.areas, from).port
    ? map.ports.filter((port) => port !== from).map((port) => [from, port])
    : [];
}
