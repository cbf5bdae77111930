import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { enemyOf } from '../../engine/side';
import { RAIL_LINKS } from './orders';
import type { Scenario } from './scenario';
import { isFriendly } from './supply';
import type { View } from './view';

export type Path = readonly AreaId[];

/** What decides where the active side may go. */
export type Roads = Pick<View, 'active' | 'stacks' | 'control' | 'screened'>;

/** The shortest path to each area by each last link, shortest first. */
function routes({ map }: Scenario, view: Roads, from: AreaId, links: number, byRail: boolean): Path[] {
  const enemies = view.stacks[enemyOf(view.active)];
  const found: Path[] = [];
  const reached = [from];
  const frontier: Path[] = [[from]];
  for (const path of frontier) {
    for (const { to, link } of map.exits[path[path.length - 1] ?? from] ?? []) {
      if (byRail && !(link.rail && isFriendly(view, view.active, to))) continue;
      const longer = extended(path, to);
      if (!longer) continue;
      found.push(longer);
      if (path.length === links || enemies[to] || reached.includes(to) || view.screened.includes(to))
        continue;
      reached.push(to);
      frontier.push(longer);
    }
  }
  return found;
}

/** Null if the path would cross itself. A plain loop, since spreading here was the rules' chief cost. */
function extended(path: Path, to: AreaId): Path | null {
  if (path.length > 1 && path[path.length - 2] === to) return null;
  const longer = new Array<AreaId>(path.length + 1);
  for (let step = 0; step < path.length; step++) {
    const area = path[step] ?? to;
    if (area === to) return null;
    longer[step] = area;
  }
  longer[path.length] = to;
  return longer;
}

export function roadRoutes(scenario: Scenario, view: Roads, from: AreaId, links: number): Path[] {
  return links > 0 ? routes(scenario, view, from, links, false) : [];
}

export function railRoutes(scenario: Scenario, view: Roads, from: AreaId): Path[] {
  return isFriendly(view, view.active, from) ? routes(scenario, view, from, RAIL_LINKS, true) : [];
}

export function seaRoutes({ map }: Scenario, from: AreaId): Path[] {
  return at(map.areas, from).port
    ? map.ports.filter((port) => port !== from).map((port) => [from, port])
    : [];
}
