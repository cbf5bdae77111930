import { at, noughts, without } from '../../../engine/lists';
import { type AreaId, distancesFrom, type GameMap } from '../../../engine/map';
import { ofSide, type Side } from '../../../engine/side';
import { barsRiver, isBlockaded, isDefended } from './ground';
import type { Scenario } from './scenario';
import { type Board, holds, isWrecked } from './state';

export const LONGEST_WAGON_HOP = 4;

export const depotsOf = (board: Board, side: Side) => board.depots.filter((area) => holds(board, side, area));

/** A source in enemy hands gives nothing. */
export const sourcesOf = ({ sides }: Scenario, board: Board, side: Side) =>
  ofSide(sides, side).sources.filter((area) => holds(board, side, area));

/** Wagons go round the enemy, and round neutral Kentucky. */
export const isOpenToWagons = (board: Board, side: Side, area: AreaId) =>
  board.control[area] !== null && !isDefended(board, side, area);

export interface Links {
  /** Whether an area is a source, or one hop from a source or a linked depot. */
  reaches(area: AreaId): boolean;
}

export interface Network extends Links {
  /** Each linked depot's last hop, ending at the depot. A port that ships serve has only itself. */
  lines: Map<AreaId, AreaId[]>;
}

/** For each area, one more than the area from which it was reached; nought if it was not. A start is reached from itself. */
type Trail = number[];

/** Spreads from each start in turn, and only until it has reached the area that is asked about. */
class Flood {
  readonly trail: Trail;
  private readonly queue: AreaId[] = [];
  private spread = 0;
  private started = 0;

  /** More `starts` may be added later. */
  constructor(
    private readonly ways: GameMap['roads'],
    private readonly starts: readonly AreaId[],
    private readonly canStart: (area: AreaId) => boolean,
    private readonly isOpen: (area: AreaId) => boolean,
  ) {
    this.trail = noughts(ways.length);
  }

  reaches(area: AreaId): boolean {
    const { trail, queue, starts } = this;
    while (!trail[area]) {
      if (this.spread < queue.length) {
        const from = queue[this.spread++] ?? area;
        for (const to of this.ways[from] ?? []) {
          if (trail[to] || !this.isOpen(to)) continue;
          trail[to] = from + 1;
          queue.push(to);
        }
      } else if (this.started < starts.length) {
        const start = at(starts, this.started++);
        if (trail[start] || !this.canStart(start)) continue;
        trail[start] = start + 1;
        queue.push(start);
      } else return false;
    }
    return true;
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

/** Whether wagons from one of `starts` get to an area. It tries only roads that could arrive in time, so suits short hops. */
export function wagonsReach(
  { map }: Scenario,
  board: Board,
  side: Side,
  starts: readonly AreaId[],
  links: number,
  area: AreaId,
): boolean {
  if (starts.includes(area)) return true;
  if (!isOpenToWagons(board, side, area)) return false;
  const away = distancesFrom(map, area);
  const arrives = (from: AreaId, left: number): boolean => {
    for (const to of map.roads[from] ?? []) {
      if (to === area) return true;
      if ((away[to] ?? left) < left && isOpenToWagons(board, side, to) && arrives(to, left - 1)) return true;
    }
    return false;
  };
  for (const start of starts) if ((away[start] ?? Infinity) <= links && arrives(start, links)) return true;
  return false;
}

function lineTo(depot: AreaId, trail: Trail): AreaId[] {
  const line = [depot];
  for (let area = depot; trail[area] && trail[area] !== area + 1; line.push(area)) area = at(trail, area) - 1;
  return line.reverse();
}

/** What trains, boats, ships and wagons reach from the side's sources, and from the depots that are then linked. */
class Tracer {
  private readonly starts: AreaId[];
  private readonly rail: Flood;
  private flooded?: Flood;
  private wagons?: { road: Trail; spare: number[]; started: number };

  constructor(
    private readonly scenario: Scenario,
    private readonly board: Board,
    private readonly side: Side,
  ) {
    const hasTrack = (area: AreaId) => holds(board, side, area) && !(board.wrecked && isWrecked(board, area));
    this.starts = sourcesOf(scenario, board, side);
    this.rail = new Flood(scenario.map.rails, this.starts, hasTrack, hasTrack);
  }

  /** Takes each depot that passes the test as a new start, until no more do. Gives how many did. */
  link(isLinked: (depot: AreaId) => boolean): number {
    const depots = depotsOf(this.board, this.side);
    let cut = depots;
    while (cut.length > 0) {
      const linked = cut.filter(isLinked);
      if (linked.length === 0) break;
      for (const depot of linked) this.starts.push(depot);
      cut = without(cut, linked);
    }
    return depots.length - cut.length;
  }

  reaches(area: AreaId): boolean {
    if (this.isServedBySea(area) || this.rail.reaches(area) || this.isWagonHop(area)) return true;
    return !!this.scenario.map.reaches[area]?.length && this.river.reaches(area);
  }

  /** By rail if it can be, then by river and then by road. A port that only ships serve has an empty trail. */
  trailTo(area: AreaId): Trail | null {
    const { scenario, board, side, starts } = this;
    if (this.rail.reaches(area)) return this.rail.trail;
    if (this.river.reaches(area)) return this.river.trail;
    if (!this.isWagonHop(area)) return this.isServedBySea(area) ? [] : null;
    const size = scenario.map.areas.length;
    const wagons = (this.wagons ??= { road: noughts(size), spare: noughts(size), started: 0 });
    while (wagons.started < starts.length) {
      const start = at(starts, wagons.started++);
      wagons.road[start] = start + 1;
      traceWagons(scenario, board, side, [start], LONGEST_WAGON_HOP, wagons.spare, wagons.road);
    }
    return wagons.road;
  }

  private get river(): Flood {
    const { scenario, board, side } = this;
    return (this.flooded ??= new Flood(
      scenario.map.reaches,
      this.starts,
      (area) => !isBlockaded(board, side, area),
      (area) => !barsRiver(scenario, board, side, area),
    ));
  }

  private isServedBySea(area: AreaId): boolean {
    return (
      this.side === 'union' && this.scenario.map.ports.includes(area) && holds(this.board, 'union', area)
    );
  }

  private isWagonHop(area: AreaId): boolean {
    return wagonsReach(this.scenario, this.board, this.side, this.starts, LONGEST_WAGON_HOP, area);
  }
}

export function networkOf(scenario: Scenario, board: Board, side: Side): Network {
  const tracer = new Tracer(scenario, board, side);
  const lines = new Map<AreaId, AreaId[]>();
  tracer.link((depot) => {
    const trail = tracer.trailTo(depot);
    if (trail) lines.set(depot, lineTo(depot, trail));
    return trail !== null;
  });
  return { lines, reaches: (area) => tracer.reaches(area) };
}

/** The same without its lines, which only a map needs. */
export function linksOf(scenario: Scenario, board: Board, side: Side): Links & { linked: number } {
  const tracer = new Tracer(scenario, board, side);
  const reaches = (area: AreaId) => tracer.reaches(area);
  return { linked: tracer.link(reaches), reaches };
}

/** Half an RP for each depot, or a whole one if its link is cut, rounded up. */
export function depotBill(scenario: Scenario, board: Board, side: Side) {
  const depots = depotsOf(board, side).length;
  const linked = depots === 0 ? 0 : linksOf(scenario, board, side).linked;
  return { linked, cut: depots - linked, rp: Math.ceil(depots - linked / 2) };
}
