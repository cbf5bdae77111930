import type { Listing } from '../../../engine/decision';
import { at, noughts, sum } from '../../../engine/lists';
import { type AreaId, type GameMap, linkBetween } from '../../../engine/map';
import { Marks } from '../../../engine/marks';
import { pathOf, type Route, routeFrom, routeOn } from '../../../engine/route';
import type { Move } from './actions';
import { barsRiver, hasBarredRivers, isBarred, isBlockaded, isDefended, marksBesideEnemy } from './ground';
import { mergeRefusal, sailRefusal } from './move-refusal';
import type { Scenario } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  holds,
  isWrecked,
  type Sleigh,
  sleighAt,
  sleighOf,
  sleighsOf,
  type View,
  type Way,
} from './state';
import { costOf, longestMarch, marchCost, STAGE, surchargeOf, wayRefusal, WAYS } from './travel-costs';

interface Search {
  scenario: Scenario;
  board: Board;
  sleigh: Sleigh;
  splits: boolean;
  watched: readonly number[];
  /** The RP that the distance itself may cost. */
  budget: number;
}

/** The cheapest move to each area by each way, and for a march, each side from which the enemy can be attacked. */
export const movesFor = (scenario: Scenario, view: View, army: ArmyId, detach?: Box): Move[] =>
  listMoves(scenario, view, army, detach).all();

export function listMoves(scenario: Scenario, view: View, army: ArmyId, detach?: Box) {
  const { board } = view;
  const ways = sailRefusal(view, army, detach) ? WAYS.filter((way) => way !== 'sea') : WAYS;
  const full = sleighsOf(board, sleighOf(board, army).side)
    .filter(({ id, passing }) => !passing && mergeRefusal(view, army, id, detach))
    .map(({ area }) => area);
  return listRoutes(scenario, board, army, detach, ways, full);
}

/** The same, without asking whether the army is small enough to sail or to merge. */
export const routesFor = (scenario: Scenario, board: Board, army: ArmyId, detach?: Box): Move[] =>
  listRoutes(scenario, board, army, detach, WAYS, []).all();

const closed = new Marks();
const reached = new Marks();

/** None of them ends in an area that is `full`. */
function listRoutes(
  scenario: Scenario,
  board: Board,
  army: ArmyId,
  detach: Box | undefined,
  ways: readonly Way[],
  full: readonly AreaId[],
): Listing<Move> & { all(): Move[] } {
  const sleigh = sleighOf(board, army);
  const watched = marksBesideEnemy(scenario, board, sleigh.side);
  closed.clear(board.control.length);
  for (const area of full) closed.add(area);
  const found: { way: Way; routes: Route[] }[] = [];
  for (const way of ways) {
    const budget = board.accounts[sleigh.side].left - surchargeOf(board, sleigh.side, way);
    if (budget < 1 || wayRefusal(board, sleigh.side, way)) continue;
    const routes = SEARCHES[way]({ scenario, board, sleigh, splits: !!detach, watched, budget });
    found.push({
      way,
      routes: full.length > 0 ? routes.filter(({ end }) => !closed.has(end)) : routes,
    });
  }
  const moveOf = (way: Way, route: Route): Move => {
    const path = pathOf(route);
    return detach ? { type: 'move', army, way, path, detach } : { type: 'move', army, way, path };
  };
  return {
    length: sum(found, ({ routes }) => routes.length),
    at(index) {
      let left = index;
      for (const { way, routes } of found) {
        if (left < routes.length) return moveOf(way, at(routes, left));
        left -= routes.length;
      }
      return undefined;
    },
    all() {
      const moves: Move[] = [];
      for (const { way, routes } of found) for (const route of routes) moves.push(moveOf(way, route));
      return moves;
    },
  };
}

const SEARCHES: Record<Way, (search: Search) => Route[]> = {
  foot: footRoutes,
  rail: railRoutes,
  river: riverRoutes,
  sea: ({ scenario, board, sleigh: { side, area } }) => {
    const { ports } = scenario.map;
    const affordable = costOf(scenario, board, side, 'sea', []) <= board.accounts[side].left;
    return affordable && ports.includes(area)
      ? ports.filter((port) => port !== area).map((port) => routeOn(routeFrom(area), port))
      : [];
  },
};

/** A march that only cuts through neutral Kentucky is legal, but never offered: it would cost the state by accident. */
function footRoutes({ scenario, board, sleigh, splits, watched, budget }: Search): Route[] {
  const { side, area: start } = sleigh;
  const longest = longestMarch(board, side);
  // When a card limits a march's length, a dearer but shorter way to an area may lead further than the cheapest.
  const shortest = noughts(board.control.length);
  const limited = longest < Infinity;
  const improves = (area: AreaId, length: number) => !shortest[area] || (limited && length < shortest[area]);
  // Otherwise only the first of the cheapest ways to each area need be kept.
  const cheapest = noughts(board.control.length);
  const mayBeBarred = hasBarredRivers(board, side);
  const routes: Route[] = [];
  const byCost: Route[][] = [[routeFrom(start)]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const route of byCost[cost] ?? []) {
      const from = route.end;
      const length = route.links + 1;
      if (!improves(from, length)) continue;
      const earlier = shortest[from] ?? 0;
      shortest[from] = length;
      if (cost > 0 && earlier === 0) routes.push(route);
      if (length > longest || cost >= budget) continue;
      const stopped = cost > 0 && watched[from] === 1;
      const neutral = board.control[from] === null;
      const roads = scenario.map.roads[from] ?? [];
      for (let way = 0; way < roads.length; way++) {
        const to = roads[way] ?? from;
        const known = limited ? 0 : (cheapest[to] ?? 0);
        if ((known > 0 && known <= cost + 1) || !improves(to, length + 1)) continue;
        const link = scenario.map.exits[from]?.[way]?.link;
        const total = cost + marchCost(link);
        if ((known > 0 && known <= total) || total > budget) continue;
        if (mayBeBarred && link && isBarred(scenario, board, side, link)) continue;
        if (neutral && board.control[to] !== null) continue;
        if (isDefended(board, side, to)) {
          const crowded = cost > 0 ? sleighAt(board, from) : splits;
          const listed = earlier > 0 && earlier <= longest;
          if (!crowded && !listed && (!stopped || sleighAt(board, to))) routes.push(routeOn(route, to));
        } else if (!stopped) {
          cheapest[to] = total;
          (byCost[total] ??= []).push(routeOn(route, to));
        }
      }
    }
  }
  return routes;
}

/** Breadth first, for the ways that are paid by the stage. */
function stages(
  { sleigh: { area: start }, budget }: Search,
  ways: GameMap['roads'],
  open: (from: AreaId, to: AreaId) => boolean,
): Route[] {
  if (!ways[start]?.length) return [];
  reached.clear(ways.length);
  reached.add(start);
  const routes = [routeFrom(start)];
  for (const route of routes) {
    if (route.links >= budget * STAGE) break;
    for (const to of ways[route.end] ?? []) {
      if (reached.has(to) || !open(route.end, to)) continue;
      reached.add(to);
      routes.push(routeOn(route, to));
    }
  }
  return routes.slice(1);
}

function railRoutes(search: Search): Route[] {
  const { scenario, board, watched } = search;
  const { side, area: start } = search.sleigh;
  const mayBeBarred = hasBarredRivers(board, side);
  return stages(search, scenario.map.rails, (from, to) => {
    if (!holds(board, side, to) || (from !== start && watched[from])) return false;
    if (board.wrecked && (isWrecked(board, from) || isWrecked(board, to))) return false;
    const link = mayBeBarred && linkBetween(scenario.map, from, to);
    return !link || !isBarred(scenario, board, side, link);
  });
}

function riverRoutes(search: Search): Route[] {
  const { scenario, board, sleigh } = search;
  return stages(
    search,
    scenario.map.reaches,
    (from, to) => !barsRiver(scenario, board, sleigh.side, from) && !isBlockaded(board, sleigh.side, to),
  );
}
