// The cheapest way to a goal, and how far along it a move goes.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { contactOf, entryOf, type Field, isEnemy, MOST_BRIGADES } from './field';
import type { Arm } from './scenario';
import type { Unit } from './state';
import { isDitch, type Way } from './terrain';

export const FULL_MOVE: Record<Arm, number> = { infantry: 4, cavalry: 6, guns: 4 };
export const DOUBLE_QUICK: Record<Arm, number> = { infantry: 6, cavalry: 8, guns: 6 };

/** What a route will pay, in points, to go round each of these. */
const DETOUR = { stop: 2, crowd: 3, charge: 4, blocked: 40 };
/** What troops that draw back will pay, in points, to end a link nearer their rear. */
const REARWARD = 2;

/** By area: the next step, and the cost of all that is left. */
export interface Route {
  next: (Way | undefined)[];
  costs: number[];
}

/** One side's routes. They hold for as long as its enemy stands still. */
export interface Routes {
  /** By area: whether it is next to the enemy. */
  contact: readonly boolean[];
  to(goals: readonly AreaId[], arm: Arm, attacks: boolean): Route;
  /** Back to the nearest area that is not next to the enemy, other than `from`. */
  away(arm: Arm, from?: AreaId): Route;
}

export const isRoadRate = (contact: readonly boolean[], { road, from, to }: Way) =>
  road && !contact[from] && !contact[to];

export function routesOf(field: Field, side: Side): Routes {
  const contact = contactOf(field, side);
  const hostile = contact.map((_, area) => isEnemy(field, side, area));
  const crowded = contact.map((near, area) => near && at(field.brigades, area).length >= MOST_BRIGADES);
  const known = new Map<string, Route>();

  function search(goals: readonly AreaId[], arm: Arm, attacks: boolean, rearward = 0): Route {
    const ways = field.scenario.waysInto[side][arm];
    const route: Route = { next: contact.map(() => undefined), costs: contact.map(() => Infinity) };
    const { next, costs } = route;
    const queue = [...goals];
    for (const goal of goals) costs[goal] = rearward && rearward * at(field.scenario.toRear[side], goal);
    const isGoal = (area: AreaId) => !next[area] && at(costs, area) < Infinity;
    for (const area of queue) {
      const left = at(costs, area);
      let detour = hostile[area] ? DETOUR[attacks ? 'charge' : 'blocked'] : crowded[area] ? DETOUR.crowd : 0;
      if (contact[area] && !(attacks && hostile[next[area]?.to ?? area])) detour += DETOUR.stop;
      for (const way of at(ways, area)) {
        const cost =
          left + (isRoadRate(contact, way) ? 1 : way.cost) + (next[area] ? detour + (way.halts ? 1 : 0) : 0);
        // Nobody can charge from off the board.
        if (cost >= at(costs, way.from) || isGoal(way.from) || (way.turns > 0 && hostile[area])) continue;
        costs[way.from] = cost;
        next[way.from] = way;
        queue.push(way.from);
      }
    }
    return route;
  }

  function remembered(key: string, find: () => Route): Route {
    let route = known.get(key);
    if (!route) known.set(key, (route = find()));
    return route;
  }
  const isQuiet = (area: AreaId, arm: Arm) =>
    !contact[area] && !hostile[area] && !(arm === 'guns' && isDitch(field.scenario, area));
  return {
    contact,
    to: (goals, arm, attacks) =>
      remembered(`${goals.join()}${arm}${attacks}`, () => search(goals, arm, attacks)),
    away: (arm, from) =>
      remembered(`${arm}${from ?? ''}`, () => {
        const quiet = [...contact.keys()].filter((area) => area !== from && isQuiet(area, arm));
        const free = quiet.filter(
          (area) => arm === 'guns' || at(field.brigades, area).length < MOST_BRIGADES,
        );
        return search(free, arm, false, REARWARD);
      }),
  };
}

/** Guns only pass through a ditch or a ravine. */
export function hasRoom(field: Field, unit: Unit, area: AreaId): boolean {
  if (unit.area === area) return true;
  if (entryOf(field, unit).arm === 'guns') return !isDitch(field.scenario, area);
  return at(field.brigades, area).length < MOST_BRIGADES;
}

export interface March {
  /** As far as the last area that has room. It is empty if even the first has none. */
  path: AreaId[];
  column: boolean;
  /** The enemy area at its end that the move could pay for, or the road off the board. */
  beyond: Way | null;
}

/** Any move allows one link. `halts` may end it early, and `allows` may refuse an area as its end. */
export function marchAlong(
  field: Field,
  unit: Unit,
  { contact }: Routes,
  route: Route,
  [from, points]: [AreaId, number],
  limits?: { halts(area: AreaId): boolean; allows(area: AreaId): boolean },
): March {
  const { side } = entryOf(field, unit);
  const path = [from];
  let [length, column, left] = [hasRoom(field, unit, from) ? 1 : 0, false, points];
  let beyond: Way | null = null;
  for (let way = route.next[from]; way; way = route.next[way.to]) {
    const byRoad = isRoadRate(contact, way);
    const cost = byRoad || way.turns > 0 ? 1 : way.cost;
    const hasMoved = path.length > 1;
    if (hasMoved && cost > left) break;
    const meetsEnemy = isEnemy(field, side, way.to);
    if (hasMoved && contact[way.from] && !meetsEnemy) break;
    if (way.turns > 0 || meetsEnemy) {
      if (length === path.length) beyond = way;
      break;
    }
    left -= cost;
    path.push(way.to);
    if (hasRoom(field, unit, way.to) && (limits?.allows(way.to) ?? true)) {
      [length, column] = [path.length, byRoad];
      if (limits?.halts(way.to)) break;
    }
    if (way.halts) break;
  }
  return { path: path.slice(0, length), column, beyond };
}
