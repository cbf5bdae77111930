// A march of several turns: the best of this turn's moves towards a goal, and the road on from there.
import { at, best } from './lists';
import { type AreaId, type Exit, type GameMap, goalOf } from './map';

/** How pieces may expect to travel in the turns to come. */
export interface Pace {
  /** What one turn's march may spend. */
  allowance: number;
  /** What a step spends of that. Infinity if it cannot be made. */
  costOf: (from: AreaId, to: AreaId, link: Exit['link']) => number;
  /** Whether a march that has come to `area` must wait for the next turn to go on `to` another. */
  halts?: (area: AreaId, to: AreaId) => boolean;
}

export interface LongMarch<Leg> {
  /** This turn's move. */
  leg: Leg;
  /** From the end of that to the goal. */
  rest: readonly AreaId[];
  /** With this one. */
  turns: number;
}

interface Road {
  path: readonly AreaId[];
  turns: number;
  /** By the first of those turns. */
  spent: number;
}

/** More than any turn spends, so that a turn saved outweighs any cost. */
const TURN = 1000;

const lengthOf = (road: Road | undefined) => (road ? road.turns * TURN + road.spent : Infinity);

/** The quickest road from each area that has one, found backwards from the goal. */
function roadsTo(map: GameMap, goal: AreaId, { allowance, costOf, halts }: Pace) {
  const roads = new Map<AreaId, Road>();
  const queue: Road[] = [{ path: [goal], turns: 1, spent: 0 }];
  for (const road of queue) {
    const { path, turns, spent } = road;
    const [area, onward] = [at(path, 0), path[1]];
    if (lengthOf(road) >= lengthOf(roads.get(area))) continue;
    roads.set(area, road);
    const waits = onward !== undefined && halts?.(area, onward);
    for (const { to: from, link } of at(map.exits, area)) {
      const cost = costOf(from, area, link);
      if (cost > allowance) continue;
      const fits = !waits && spent + cost <= allowance;
      queue.push({
        path: [from, ...path],
        turns: fits ? turns : turns + 1,
        spent: fits ? spent + cost : cost,
      });
    }
  }
  return roads;
}

/**
 * The first of `legs` that leaves the fewest turns to go, and then the least to spend, with its own `cost`.
 * They all start in one area, and none reaches the goal. Null if none brings it any nearer.
 */
export function longMarch<Leg extends { path: readonly AreaId[] }>(
  map: GameMap,
  goal: AreaId,
  legs: readonly Leg[],
  pace: Pace,
  cost: (leg: Leg) => number = () => 0,
): LongMarch<Leg> | null {
  const roads = roadsTo(map, goal, pace);
  const leftFrom = (area: AreaId) => lengthOf(roads.get(area));
  const nearer = legs.filter((leg) => leftFrom(goalOf(leg)) < leftFrom(at(leg.path, 0)));
  // Of two that come to the same, the one that goes further.
  const leg = best(nearer, (each) => -leftFrom(goalOf(each)) - cost(each) * (1 - 1 / TURN));
  const road = leg && roads.get(goalOf(leg));
  return road ? { leg, rest: road.path, turns: road.turns + 1 } : null;
}
