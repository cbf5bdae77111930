import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { Marks } from '../../../engine/marks';
import { pathOf, type Route, routeFrom, routeOn } from '../../../engine/route';
import { enemyOf, ofSide, type Side } from '../../../engine/side';
import { RAIL_LINKS } from './orders';
import type { Scenario } from './scenario';
import { OFF_MAP } from './state';
import { isFriendly } from './supply';
import type { View } from './view';

export type Path = readonly AreaId[];

/** What decides where the active side may go. */
export type Roads = Pick<View, 'active' | 'stacks' | 'control' | 'screened'>;

const closed = new Marks();

/**
 * The shortest route to each area that a move of so many links could go on from, shortest first. Every route
 * that is offered is one of these and a link more.
 */
function trunks(view: Roads, ways: GameMap['roads'], from: AreaId, links: number, ownGround: boolean) {
  const found = links > 0 ? [routeFrom(from)] : [];
  if (links < 2) return found;
  const { active, control } = view;
  const enemies = ofSide(view.stacks, enemyOf(active));
  closed.clear(ways.length);
  for (const area of view.screened) closed.add(area);
  for (const route of found) {
    if (route.links >= links - 1) break;
    const back = behind(route);
    const ends = ways[route.end] ?? [];
    for (let way = 0; way < ends.length; way++) {
      const to = ends[way] ?? back;
      if (to === back || closed.has(to) || enemies[to] || (ownGround && control[to] !== active)) continue;
      closed.add(to);
      found.push(routeOn(route, to));
    }
  }
  return found;
}

/** No route goes back here: the only area on a shortest route that is next to its end is the one before. */
export const behind = ({ before }: Route) => (before === null ? OFF_MAP : before.end);

const goesByRoad = (_: Roads, route: Route, to: AreaId) => to !== behind(route);

const goesByRail = (view: Roads, route: Route, to: AreaId) =>
  goesByRoad(view, route, to) && isFriendly(view, view.active, to);

export const roadTrunks = ({ map }: Scenario, view: Roads, from: AreaId, links: number): Route[] =>
  trunks(view, map.roads, from, links, false);

export const hasTrains = ({ conditions }: Scenario, side: Side) =>
  !conditions.partisans.some((each) => each.side === side);

export function railTrunks(scenario: Scenario, view: Roads, from: AreaId): Route[] {
  return isFriendly(view, view.active, from) && hasTrains(scenario, view.active)
    ? trunks(view, scenario.map.rails, from, RAIL_LINKS, true)
    : [];
}

function pathsOn(view: Roads, ways: GameMap['roads'], routes: readonly Route[], canGo: typeof goesByRoad) {
  const paths: Path[] = [];
  for (const route of routes)
    for (const to of at(ways, route.end)) if (canGo(view, route, to)) paths.push(pathOf(routeOn(route, to)));
  return paths;
}

/** The shortest path to each area by each last link, shortest first. */
export const roadRoutes = (scenario: Scenario, view: Roads, from: AreaId, links: number): Path[] =>
  pathsOn(view, scenario.map.roads, roadTrunks(scenario, view, from, links), goesByRoad);

export const railRoutes = (scenario: Scenario, view: Roads, from: AreaId): Path[] =>
  pathsOn(view, scenario.map.rails, railTrunks(scenario, view, from), goesByRail);

export function seaRoutes({ map }: Scenario, from: AreaId): Path[] {
  return at(map.areas, from).port
    ? map.ports.filter((port) => port !== from).map((port) => [from, port])
    : [];
}
