import { at, noughts } from '../../../engine/lists';
import { type AreaId, distancesFrom, type GameMap } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { barsRiver, isBlockaded, isDefended } from './ground';
import type { Scenario } from './scenario';
import { type Board, isWrecked } from './state';

const LONGEST_WAGON_HOP = 4;

export const depotsOf = ({ depots, control }: Board, side: Side) =>
  depots.filter((area) => control[area] === side);

/** A source in enemy hands gives nothing. */
export const sourcesOf = ({ sides }: Scenario, { control }: Board, side: Side) =>
  sides[side].sources.filter((area) => control[area] === side);

/** Wagons go round the enemy, and round neutral Kentucky. */
export const isOpenToWagons = (board: Board, side: Side, area: AreaId) =>
  board.control[area] === side || (board.control[area] !== null && !isDefended(board, side, area));

export interface Network {
  /** Whether an area is a source, or one hop from a source or a linked depot. */
  reaches(area: AreaId): boolean;
  /** Each linked depot's last hop, ending at the depot. A port that ships serve has only itself. */
  lines: Map<AreaId, AreaId[]>;
}

/** For each area, one more than the area from which it was reached; nought if it was not. A start is reached from itself. */
type Trail = number[];

function flood(trail: Trail, start: AreaId, ways: GameMap['roads'], open: (area: AreaId) => boolean): void {
  if (trail[start]) return;
  trail[start] = start + 1;
  const queue = [start];
  for (const area of queue) {
    for (const to of ways[area] ?? []) {
      if (trail[to] || !open(to)) continue;
      trail[to] = area + 1;
      queue.push(to);
    }
  }
}

/** Marks in `spare` how many more areas, counting its own, wagons could enter from each. They go only where that is a gain. */
export function traceWagons(
  { map }: Scenario,
  board: Board,
  side: Side,
  starts: AreaId[],
  links: number,
  spare: number[],
  trail: Trail | null,
): void {
  for (const start of starts) spare[start] = links + 1;
  for (const area of starts) {
    const next = (spare[area] ?? 0) - 1;
    if (next === 0) break;
    for (const to of map.roads[area] ?? []) {
      if (next <= (spare[to] ?? 0) || !isOpenToWagons(board, side, to)) continue;
      spare[to] = next;
      if (trail) trail[to] = area + 1;
      starts.push(to);
    }
  }
}

function lineTo(depot: AreaId, trail: Trail = []): AreaId[] {
  const line = [depot];
  for (let area = depot; trail[area] && trail[area] !== area + 1; line.push(area)) area = at(trail, area) - 1;
  return line.reverse();
}

/**
 * Spreads out from the sources, taking each depot that it reaches as a new start. Railroads are traced first, then
 * rivers and then wagons, and each only while an answer still needs it.
 */
export function networkOf(scenario: Scenario, board: Board, side: Side): Network {
  const { map } = scenario;
  const size = map.areas.length;
  const [rail, river, road, spare] = [noughts(size), noughts(size), noughts(size), noughts(size)];
  const isOurs = (area: AreaId) => board.control[area] === side;
  const hasTrack = board.wrecked ? (area: AreaId) => isOurs(area) && !isWrecked(board, area) : isOurs;
  const isNavigable = (area: AreaId) => !barsRiver(scenario, board, side, area);
  const trailTo = (area: AreaId) => (rail[area] ? rail : river[area] ? river : road[area] ? road : undefined);
  const isServedBySea = (area: AreaId) => side === 'union' && isOurs(area) && map.ports.includes(area);

  const starts = sourcesOf(scenario, board, side);
  let [byRail, byRiver, byRoad] = [0, 0, 0];
  const traceTo = (area: AreaId) => {
    while (!rail[area] && byRail < starts.length) {
      const start = at(starts, byRail++);
      if (hasTrack(start)) flood(rail, start, map.rails, hasTrack);
    }
    while (!rail[area] && !river[area] && byRiver < starts.length) {
      const start = at(starts, byRiver++);
      if (!isBlockaded(board, side, start)) flood(river, start, map.reaches, isNavigable);
    }
    if (rail[area] || river[area]) return true;
    const away = distancesFrom(map, area);
    const isNear = starts.some((start) => (away[start] ?? Infinity) <= LONGEST_WAGON_HOP);
    while (isNear && byRoad < starts.length) {
      const start = at(starts, byRoad++);
      road[start] = start + 1;
      traceWagons(scenario, board, side, [start], LONGEST_WAGON_HOP, spare, road);
    }
    return !!trailTo(area) || isServedBySea(area);
  };

  const lines = new Map<AreaId, AreaId[]>();
  const depots = depotsOf(board, side);
  while (lines.size < depots.length) {
    const linked = depots.filter((area) => !lines.has(area) && traceTo(area));
    if (linked.length === 0) break;
    for (const area of linked) lines.set(area, lineTo(area, trailTo(area)));
    starts.push(...linked);
  }
  return { lines, reaches: (area) => isServedBySea(area) || traceTo(area) };
}

/** Half an RP for each depot, or a whole one if its link is cut, rounded up. */
export function depotBill(scenario: Scenario, board: Board, side: Side) {
  const depots = depotsOf(board, side).length;
  const linked = depots === 0 ? 0 : networkOf(scenario, board, side).lines.size;
  return { linked, cut: depots - linked, rp: Math.ceil(depots - linked / 2) };
}
