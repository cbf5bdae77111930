// Who needs a supply line, and where one reaches.
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { forcesOf, menOf, theOne } from './forces';
import { holderOf, isBase, NEAR_MILES, reachBetween, roadBetween, type Scenario } from './scenario';
import type { Board, Command, Department, Depot, Force, State, Step } from './state';

export const NEEDS_SUPPLY = 10_000;
export const RICH_FEEDS = 30_000;
/** What a line may cost, and what a mile of it does. */
const LINE = 1500;
const MILE = { river: 12, rail: 15, road: 20 };

/** Whether a line from a depot in one area could reach the next. */
export function canFeedOver(scenario: Scenario, from: AreaId, to: AreaId): boolean {
  const [road, reach] = [roadBetween(scenario, from, to), reachBetween(scenario, from, to)];
  return (
    (!!reach && reach.miles * MILE.river <= LINE) ||
    (!!road && road.miles * MILE[road.rail ? 'rail' : 'road'] <= LINE)
  );
}

/** Where the enemy is, or is thought to be. */
export interface Obstacles {
  troops(area: AreaId): boolean;
  ships(area: AreaId): boolean;
}

export interface Lines {
  /** The depot that feeds each area that has one. */
  depots: Map<AreaId, AreaId>;
  /** The area before each on its line. */
  previous: Map<AreaId, AreaId>;
}

export function linesFrom(
  scenario: Scenario,
  board: Pick<Board, 'control' | 'damage'>,
  side: Side,
  own: readonly Depot[],
  enemy: Obstacles,
): Lines {
  const { roads, reaches } = scenario;
  const lines: Lines = { depots: new Map(), previous: new Map() };
  const isOpen = (area: AreaId) => holderOf(scenario, board, area) === side && !enemy.troops(area);
  // A line that came by water may go on past land that it could not cross, so it is kept apart.
  const costs = new Int16Array(2 * roads.length).fill(LINE + 1);
  const working = own.map(({ area }) => area).filter(isOpen);
  const queue: { area: AreaId; afloat: boolean; cost: number; depot: AreaId }[] = [];
  function reach(from: AreaId, area: AreaId, afloat: boolean, cost: number, depot: AreaId): void {
    if (cost > LINE) return;
    const restarts = working.includes(area);
    const [key, total] = [2 * area + Number(afloat), restarts ? 0 : cost];
    if (total >= (costs[key] ?? 0)) return;
    if (total < (costs[key ^ 1] ?? 0)) {
      lines.depots.set(area, restarts ? area : depot);
      if (from !== area) lines.previous.set(area, from);
    }
    costs[key] = total;
    queue.push({ area, afloat, cost: total, depot: restarts ? area : depot });
  }
  for (const { area, source } of own) if (source && isOpen(area)) reach(area, area, false, 0, area);
  for (const { area, afloat, cost, depot } of queue) {
    if (cost > (costs[2 * area + Number(afloat)] ?? 0)) continue;
    const open = isOpen(area);
    if ((open || (afloat && !enemy.troops(area))) && !enemy.ships(area))
      for (const { to, miles } of at(reaches, area))
        if (!enemy.ships(to)) reach(area, to, true, cost + miles * MILE.river, depot);
    if (!open) continue;
    for (const { to, miles, rail } of at(roads, area)) {
      const byRail = rail && board.damage[area] === 0 && board.damage[to] === 0;
      const total = cost + miles * (byRail ? MILE.rail : MILE.road);
      reach(area, to, false, total, depot);
      if (byRail && total <= LINE && isOpen(to))
        for (const last of at(roads, to))
          if (last.miles <= NEAR_MILES) reach(to, last.to, false, LINE, depot);
    }
  }
  return lines;
}

function obstaclesAt(troops: readonly { area: AreaId }[], ships: readonly { area: AreaId }[]): Obstacles {
  const [held, watched] = [new Set(troops.map(({ area }) => area)), new Set(ships.map(({ area }) => area))];
  return { troops: (area) => held.has(area), ships: (area) => watched.has(area) };
}

export function realLines(
  scenario: Scenario,
  { board, forces, squadrons }: State,
  { id, depots }: Department,
): Lines {
  const { side } = at(scenario.departments, id);
  const enemy = obstaclesAt(
    forces.filter((force) => force.side !== side && force.away === 0),
    squadrons.filter((squadron) => squadron.side !== side),
  );
  return linesFrom(scenario, board, side, depots, enemy);
}

/** The enemy on this turn's sheet. A draft is judged by one department's knowledge, so that drafts never depend on each other. */
export function knownObstacles({ turn }: Command, { sightings }: Department): Obstacles {
  const fresh = sightings.filter((sighting) => sighting.turn >= turn);
  return obstaclesAt(
    fresh.filter(({ men }) => men !== 0),
    fresh.filter(({ ships }) => ships.length > 0),
  );
}

/** As far as the department knows, and once it has `taken` some more areas. */
export function knownLines(
  scenario: Scenario,
  command: Command,
  department: Department,
  taken: readonly AreaId[] = [],
): Lines {
  const { side } = at(scenario.departments, department.id);
  const { control, damage } = command.board;
  const after =
    taken.length === 0 ? control : control.map((id, area) => (taken.includes(area) ? department.id : id));
  return linesFrom(
    scenario,
    { control: after, damage },
    side,
    department.depots,
    knownObstacles(command, department),
  );
}

/** Whether a force in that area would be part of too many to live off the country. */
export function needsLine(
  scenario: Scenario,
  { forces }: Pick<Command, 'forces'>,
  force: Force,
  area = force.area,
): boolean {
  const near = at(scenario.near, area);
  let men = 0;
  for (const other of forces)
    if (other.id === force.id || (other.side === force.side && other.away === 0 && near.includes(other.area)))
      men += menOf(other);
  return scenario.rich[area] ? men > RICH_FEEDS : men >= NEEDS_SUPPLY;
}

/** How a force would be fed at the end of a route, as far as its department knows. */
export function feedingAfter(scenario: Scenario, command: Command, force: Force, route: readonly Step[]) {
  const area = route.at(-1)?.to ?? force.area;
  if (force.besieged && route.length === 0) return 'none';
  const taken = route.filter(({ by }) => by === 'march').map(({ to }) => to);
  const lines = knownLines(scenario, command, theOne(command.departments, force.department), taken);
  return lines.depots.has(area) ? 'line' : needsLine(scenario, command, force, area) ? 'none' : 'country';
}

/** Whether a route ends where the force would be fed, or in a base, where it could build a depot. */
export function leadsToSupply(
  scenario: Scenario,
  command: Command,
  force: Force,
  route: readonly Step[],
): boolean {
  const { to } = lastOf(route);
  const own = { ...command, forces: forcesOf(command, force.department) };
  return (
    (isBase(scenario, command.board, force.side, to) &&
      holderOf(scenario, command.board, to) === force.side) ||
    !needsLine(scenario, own, force, to) ||
    feedingAfter(scenario, own, force, route) === 'line'
  );
}
