import type { AreaId } from '../../engine/map';
import type { Side } from '../../engine/side';
import { barsRiver, isDefended } from './ground';
import type { Scenario } from './scenario';
import type { Board } from './state';

const LONGEST_HAUL = 4;

export const depotsOf = ({ depots, control }: Board, side: Side) =>
  depots.filter((area) => control[area] === side);

/** A source in enemy hands gives nothing. */
export const sourcesOf = ({ sides }: Scenario, { control }: Board, side: Side) =>
  sides[side].sources.filter((area) => control[area] === side);

/** Wagons go round the enemy, and round neutral Kentucky. */
export const isOpenToWagons = (board: Board, side: Side, area: AreaId) =>
  board.control[area] !== null && !isDefended(board, side, area);

export interface Network {
  /** Whether an area is a source, or one hop from a source or a linked depot. */
  reaches(area: AreaId): boolean;
  /** Each linked depot's last hop, ending at the depot. A port that ships serve has only itself. */
  lines: Map<AreaId, AreaId[]>;
}

/** Spreads out from the sources, taking each depot that it reaches as a new start. */
export function networkOf(scenario: Scenario, board: Board, side: Side): Network {
  const { map } = scenario;
  const trail = () => new Array<AreaId>(map.areas.length).fill(-1);
  // For each way, the area from which each was reached. A start is reached from itself.
  const [road, rail, river] = [trail(), trail(), trail()];
  const haul = new Array<number>(map.areas.length).fill(LONGEST_HAUL + 1);

  const flood = (from: AreaId[], start: AreaId, onward: (area: AreaId, go: (to: AreaId) => void) => void) => {
    if (from[start] !== -1) return;
    from[start] = start;
    const queue = [start];
    let area = start;
    const go = (to: AreaId) => {
      if (from[to] !== -1) return;
      from[to] = area;
      queue.push(to);
    };
    for (area of queue) onward(area, go);
  };
  const spread = (start: AreaId) => {
    flood(rail, start, (area, go) => {
      for (const { to, link } of map.exits[area] ?? []) if (link.rail && board.control[to] === side) go(to);
    });
    flood(river, start, (area, go) => {
      for (const to of map.reaches[area] ?? []) if (!barsRiver(scenario, board, side, to)) go(to);
    });
    [road[start], haul[start]] = [start, 0];
    const queue = [start];
    for (const area of queue) {
      const next = (haul[area] ?? 0) + 1;
      if (next > LONGEST_HAUL) break;
      for (const { to } of map.exits[area] ?? []) {
        if (next >= (haul[to] ?? 0) || !isOpenToWagons(board, side, to)) continue;
        [road[to], haul[to]] = [area, next];
        queue.push(to);
      }
    }
  };

  const bySea = (area: AreaId) => side === 'union' && !!map.areas[area]?.port && board.control[area] === side;
  const trailTo = (area: AreaId) => [rail, river, road].find((from) => from[area] !== -1);
  const reaches = (area: AreaId) => !!trailTo(area) || bySea(area);
  const lineTo = (depot: AreaId) => {
    const from = trailTo(depot) ?? [];
    const line = [depot];
    for (let area = depot; (from[area] ?? area) !== area; line.unshift(area)) area = from[area] ?? area;
    return line;
  };

  const lines = new Map<AreaId, AreaId[]>();
  const depots = depotsOf(board, side);
  let starts = sourcesOf(scenario, board, side);
  while (starts.length > 0 && lines.size < depots.length) {
    starts.forEach(spread);
    starts = depots.filter((area) => !lines.has(area) && reaches(area));
    for (const area of starts) lines.set(area, lineTo(area));
  }
  return {
    lines,
    reaches(area) {
      // The bill needs no hop from the last depots, so it is made only when it is asked about.
      starts.splice(0).forEach(spread);
      return reaches(area);
    },
  };
}

/** Half an RP for each depot, or a whole one if its link is cut, rounded up. */
export function depotBill(scenario: Scenario, board: Board, side: Side) {
  const depots = depotsOf(board, side).length;
  const linked = depots === 0 ? 0 : networkOf(scenario, board, side).lines.size;
  return { linked, cut: depots - linked, rp: Math.ceil(depots - linked / 2) };
}
