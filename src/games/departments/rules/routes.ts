// How long a move takes, and the quickest way anywhere.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Refusal } from './actions';
import { drillOf, forcesOf, isByBoat, routeOf, theOne, transportsFor } from './forces';
import { holderOf, type Reach, reachBetween, type Road, roadBetween, type Scenario } from './scenario';
import {
  type Board,
  type Command,
  DAYS,
  type Force,
  type Squadron,
  type Step,
  type Way,
  WAYS,
} from './state';

export const WEEK = 7;
/** No route is offered that takes longer. */
export const LONGEST = 8 * DAYS;

export const marchDays = ({ miles, mountain, river }: Road, pontoons: boolean) =>
  Math.ceil((miles * DAYS) / 75) + (mountain ? 4 : 0) + (river && !pontoons ? 2 : 0);
const railDays = ({ miles }: Reach) => Math.ceil(miles / 40);
const riverDays = ({ miles }: Reach) => Math.ceil(miles / 25);
export const sailingDays = ({ miles }: Reach) => Math.ceil((miles * DAYS) / 100);
const seaDays = ({ map }: Scenario, from: AreaId) => (map.ports.includes(from) ? DAYS : 2 * DAYS);

/** With the days to load, unless it is `aboard` already. Infinity if there is no such way. */
export function stepDays(
  scenario: Scenario,
  force: Force,
  from: AreaId,
  { to, by }: Step,
  aboard: Way,
): number {
  if (by === 'sea') return seaDays(scenario, from);
  const loading = aboard === by ? 0 : force.brigades.length;
  if (by === 'river') {
    const reach = reachBetween(scenario, from, to);
    return reach ? loading + riverDays(reach) : Infinity;
  }
  const road = roadBetween(scenario, from, to);
  if (!road || (by === 'rail' && !road.rail)) return Infinity;
  return by === 'rail' ? loading + railDays(road) : marchDays(road, force.gear.includes('pontoons'));
}

export const isRailOpen = (scenario: Scenario, board: Board, side: Side, area: AreaId) =>
  board.damage[area] === 0 && holderOf(scenario, board, area) === side;

export const isEnemyFort = (scenario: Scenario, board: Board, side: Side, area: AreaId) =>
  at(board.forts, area) > 0 && holderOf(scenario, board, area) === enemyOf(side);

const canEmbark = (scenario: Scenario, board: Board, side: Side, area: AreaId) =>
  side === 'union' &&
  (scenario.map.ports.includes(area) || scenario.seaBases.includes(area)) &&
  holderOf(scenario, board, area) === side;

/** Those that the department's other orders leave for this force. */
export function freeTransports(command: Command, { id, department }: Force): number {
  const used = sum(forcesOf(command, department), (other) =>
    other.id !== id && isByBoat(routeOf(other)) ? transportsFor(other) : 0,
  );
  return theOne(command.departments, department).transports - used;
}

export function routeRefusal(
  scenario: Scenario,
  command: Command,
  force: Force,
  route: readonly Step[],
): Refusal | null {
  const { board } = command;
  const { side } = force;
  let from = force.area;
  for (const step of route) {
    const { to, by } = step;
    if (!WAYS.includes(by)) return 'malformed';
    if (stepDays(scenario, force, from, step, by) === Infinity) return 'no-way';
    if (
      by === 'sea' &&
      (!canEmbark(scenario, board, side, from) || to === from || !scenario.map.ports.includes(to))
    )
      return 'no-sea';
    if (by === 'rail' && ![from, to].every((area) => isRailOpen(scenario, board, side, area)))
      return 'rail-closed';
    from = to;
  }
  if (route.length === 0) return 'no-way';
  return isByBoat(route) && freeTransports(command, force) < transportsFor(force) ? 'no-transports' : null;
}

/** The days that a force has in hand, if it sets out by this step. */
export function daysInHand(force: Force, { to, by }: Step): number {
  const [next] = routeOf(force);
  return next?.to === to && next.by === by ? force.spent : 0;
}

/** The day on which it reaches each area of a route. Day 15 is the first of the next turn. */
export function arrivalDays(scenario: Scenario, force: Force, route: readonly Step[]): number[] {
  let [from, aboard] = [force.area, force.aboard];
  let day = WEEK * drillOf(force);
  return route.map((step, index) => {
    day += Math.max(
      1,
      stepDays(scenario, force, from, step, aboard) - (index === 0 ? daysInHand(force, step) : 0),
    );
    [from, aboard] = [step.to, step.by];
    return day;
  });
}

export interface Routes {
  /** The day of arrival in each area, or Infinity. */
  days: readonly number[];
  to: (area: AreaId) => Step[];
}

interface Limits {
  /** Areas that a route may end in but not pass, such as those known to hold the enemy. */
  isClosed?: (area: AreaId) => boolean;
  ways?: readonly Way[];
  longest?: number;
}

const [MARCH, RAIL, RIVER, SEA] = [0, 1, 2, 3];

/** The quickest route to each area. It sets foot in neutral country only to stop there. */
export function routesFrom(scenario: Scenario, command: Command, force: Force, limits: Limits = {}): Routes {
  const { isClosed, ways = WAYS, longest = LONGEST } = limits;
  const { board } = command;
  const { roads, reaches, map } = scenario;
  const { side } = force;
  const [loading, pontoons] = [force.brigades.length, force.gear.includes('pontoons')];
  const hasBoats = freeTransports(command, force) >= transportsFor(force);
  const [marches, rails] = [ways.includes('march'), ways.includes('rail')];
  const [rivers, sails] = [hasBoats && ways.includes('river'), hasBoats && ways.includes('sea')];
  // A node is an area and the way that it was reached. Days are whole, so the queue is a list for each.
  const reached = new Int16Array(roads.length * 4).fill(longest + 1);
  const previous = new Int16Array(roads.length * 4);
  const days = roads.map(() => Infinity);
  const ends = roads.map(() => -1);
  const queue: number[][] = [];
  const start = force.area * 4 + WAYS.indexOf(force.aboard);
  const first = WEEK * drillOf(force);
  queue[first] = [start];
  reached[start] = first;
  let [node, day] = [start, first];
  const offer = (to: AreaId, way: number, cost: number) => {
    const inHand = node === start ? daysInHand(force, { to, by: at(WAYS, way) }) : 0;
    const [next, arrival] = [to * 4 + way, day + Math.max(1, cost - inHand)];
    if (arrival >= (reached[next] ?? 0) || to === force.area) return;
    reached[next] = arrival;
    previous[next] = node;
    (queue[arrival] ??= []).push(next);
  };
  for (; day < queue.length; day++)
    for (node of queue[day] ?? []) {
      if (reached[node] !== day) continue;
      const area = node >> 2;
      const way = node & 3;
      const isFirst = ends[area] === -1;
      if (isFirst) [days[area], ends[area]] = [day, node];
      if (node !== start && (isClosed?.(area) || isEnemyFort(scenario, board, side, area))) continue;
      const isNeutral = board.control[area] === null;
      if (rivers && (way === RIVER || node === start || (isFirst && !isNeutral)))
        for (const reach of at(reaches, area))
          offer(reach.to, RIVER, riverDays(reach) + (way === RIVER ? 0 : loading));
      if (isNeutral) continue;
      const byRail = rails && (isFirst || way === RAIL) && isRailOpen(scenario, board, side, area);
      for (const road of at(roads, area)) {
        if (marches && isFirst) offer(road.to, MARCH, marchDays(road, pontoons));
        if (byRail && road.rail && isRailOpen(scenario, board, side, road.to))
          offer(road.to, RAIL, railDays(road) + (way === RAIL ? 0 : loading));
      }
      if (sails && isFirst && canEmbark(scenario, board, side, area))
        for (const port of map.ports) if (port !== area) offer(port, SEA, seaDays(scenario, area));
    }
  return {
    days,
    to(area) {
      const route: Step[] = [];
      for (let end = at(ends, area); end >= 0 && end !== start; end = previous[end] ?? start)
        route.unshift({ to: end >> 2, by: at(WAYS, end & 3) });
      return route;
    },
  };
}

/** A squadron stops at an enemy fort, and leaves it only by the way that it came. */
export function sailingRefusal(
  scenario: Scenario,
  board: Board,
  squadron: Squadron,
  route: readonly AreaId[],
) {
  let from = squadron.area;
  for (const [index, to] of route.entries()) {
    if (!reachBetween(scenario, from, to)) return 'no-way';
    if (isEnemyFort(scenario, board, squadron.side, from) && (index > 0 || (squadron.back ?? to) !== to))
      return 'enemy-fort';
    from = to;
  }
  return null;
}

export interface Sailing {
  route: AreaId[];
  day: number;
}

/** The quickest route to each area that a squadron can reach. */
export function sailingsFrom(scenario: Scenario, board: Board, squadron: Squadron): Map<AreaId, Sailing> {
  const { area: start, side, back } = squadron;
  const found = new Map<AreaId, Sailing>();
  const queue: Sailing[] = [{ route: [], day: 0 }];
  for (const { route, day } of queue) {
    const from = route.at(-1) ?? start;
    for (const reach of at(scenario.reaches, from)) {
      const { to } = reach;
      if (isEnemyFort(scenario, board, side, from) && (from !== start || (back ?? to) !== to)) continue;
      const arrival =
        day + sailingDays(reach) - (from === start && squadron.route[0] === to ? squadron.spent : 0);
      if (to === start || arrival >= (found.get(to)?.day ?? Infinity)) continue;
      const sailing = { route: [...route, to], day: arrival };
      found.set(to, sailing);
      queue.push(sailing);
    }
  }
  return found;
}

export const RAID_MILES = { most: 150, oneTurn: 75 };

/** The miles by links to each area that raiders could reach. With the board, they keep out of neutral country. */
export function raidMilesFrom({ roads }: Scenario, start: AreaId, board?: Board): Map<AreaId, number> {
  const found = new Map([[start, 0]]);
  const queue = [start];
  for (const area of queue)
    for (const { to, miles } of at(roads, area)) {
      const total = (found.get(area) ?? 0) + miles;
      if (total > RAID_MILES.most || total >= (found.get(to) ?? Infinity) || board?.control[to] === null)
        continue;
      found.set(to, total);
      queue.push(to);
    }
  return found;
}
