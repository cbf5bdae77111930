import { noughts } from '../../../engine/lists';
import { type AreaId, extended, type GameMap, linkBetween } from '../../../engine/map';
import type { Move } from './actions';
import { barsRiver, isBarred, isBlockaded, isDefended, areasBesideEnemy } from './ground';
import { sizeRefusal } from './move-refusal';
import type { Scenario } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  isWrecked,
  type Sleigh,
  sleighAt,
  sleighOf,
  type View,
  type Way,
} from './state';
import { costOf, longestMarch, marchCost, STAGE, surchargeOf, wayRefusal, WAYS } from './travel-costs';

type Path = readonly AreaId[];

interface Search {
  scenario: Scenario;
  board: Board;
  sleigh: Sleigh;
  splits: boolean;
  watched: ReadonlySet<AreaId>;
  /** The RP that the distance itself may cost. */
  budget: number;
}

/** The cheapest move to each area by each way, and for a march, each side from which the enemy can be attacked. */
export function movesFor(scenario: Scenario, view: View, army: ArmyId, detach?: Box): Move[] {
  return routesFor(scenario, view.board, army, detach).filter((move) => sizeRefusal(view, move) === null);
}

/** The same, without asking whether the army is small enough to sail or to merge. */
export function routesFor(scenario: Scenario, board: Board, army: ArmyId, detach?: Box): Move[] {
  const sleigh = sleighOf(board, army);
  const watched = areasBesideEnemy(scenario, board, sleigh.side);
  const moves: Move[] = [];
  for (const way of WAYS) {
    const budget = board.accounts[sleigh.side].left - surchargeOf(board, sleigh.side, way);
    if (budget < 1 || wayRefusal(board, sleigh.side, way)) continue;
    for (const path of SEARCHES[way]({ scenario, board, sleigh, splits: !!detach, watched, budget })) {
      moves.push(detach ? { type: 'move', army, way, path, detach } : { type: 'move', army, way, path });
    }
  }
  return moves;
}

const SEARCHES: Record<Way, (search: Search) => Path[]> = {
  foot: footPaths,
  rail: railPaths,
  river: riverPaths,
  sea: ({ scenario, board, sleigh: { side, area } }) => {
    const { ports } = scenario.map;
    const affordable = costOf(scenario, board, side, 'sea', []) <= board.accounts[side].left;
    return affordable && ports.includes(area)
      ? ports.filter((port) => port !== area).map((port) => [area, port])
      : [];
  },
};

/** A march that only cuts through neutral Kentucky is legal, but never offered: it would cost the state by accident. */
function footPaths({ scenario, board, sleigh, splits, watched, budget }: Search): Path[] {
  const { side, area: start } = sleigh;
  const longest = longestMarch(board, side);
  // When a card limits a march's length, a dearer but shorter way to an area may lead further than the cheapest.
  const shortest = noughts(board.control.length);
  const improves = (area: AreaId, length: number) =>
    !shortest[area] || (longest < Infinity && length < shortest[area]);
  const paths: Path[] = [];
  const byCost: Path[][] = [[[start]]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const path of byCost[cost] ?? []) {
      const from = path[path.length - 1] ?? start;
      if (!improves(from, path.length)) continue;
      const earlier = shortest[from] ?? 0;
      shortest[from] = path.length;
      if (cost > 0 && earlier === 0) paths.push(path);
      if (path.length > longest) continue;
      const stopped = cost > 0 && watched.has(from);
      for (const { to, link } of scenario.map.exits[from] ?? []) {
        if (!improves(to, path.length + 1)) continue;
        const total = cost + marchCost(link);
        if (total > budget || isBarred(scenario, board, side, link)) continue;
        if (board.control[from] === null && board.control[to] !== null) continue;
        if (isDefended(board, side, to)) {
          const crowded = cost > 0 ? sleighAt(board, from) : splits;
          const listed = earlier > 0 && earlier <= longest;
          if (!crowded && !listed && (!stopped || sleighAt(board, to))) paths.push(extended(path, to));
        } else if (!stopped) (byCost[total] ??= []).push(extended(path, to));
      }
    }
  }
  return paths;
}

/** Breadth first, for the ways that are paid by the stage. */
function stages(
  { sleigh: { area: start }, budget }: Search,
  ways: GameMap['roads'],
  open: (from: AreaId, to: AreaId) => boolean,
): Path[] {
  const reached = noughts(ways.length);
  reached[start] = 1;
  const paths: Path[] = [[start]];
  for (const path of paths) {
    if (path.length > budget * STAGE) break;
    const from = path[path.length - 1] ?? start;
    for (const to of ways[from] ?? []) {
      if (reached[to] || !open(from, to)) continue;
      reached[to] = 1;
      paths.push(extended(path, to));
    }
  }
  return paths.slice(1);
}

function railPaths(search: Search): Path[] {
  const { scenario, board, watched } = search;
  const { side, area: start } = search.sleigh;
  return stages(search, scenario.map.rails, (from, to) => {
    if (board.control[to] !== side || (from !== start && watched.has(from))) return false;
    if (isWrecked(board, from) || isWrecked(board, to)) return false;
    const link = linkBetween(scenario.map, from, to);
    return !!link && !isBarred(scenario, board, side, link);
  });
}

function riverPaths(search: Search): Path[] {
  const { scenario, board, sleigh } = search;
  return stages(
    search,
    scenario.map.reaches,
    (from, to) => !barsRiver(scenario, board, sleigh.side, from) && !isBlockaded(board, sleigh.side, to),
  );
}
