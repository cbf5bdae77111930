// A side's ways to score. A game lists them all; here they are measured from its forces, and the best are picked.
import { at, best } from './lists';
import { type AreaId, distancesFrom, type GameMap } from './map';

/** Who could go for a goal, and how far. Costs are in whatever limits movement, such as turns or resources. */
export interface Travel {
  /** `spent` is the part of the budget that is no longer of use to that force. */
  forces: readonly { area: AreaId; spent: number }[];
  budget: number;
  road: number;
  /** A link of railroad or river between two of the side's own areas, and a voyage between ports. */
  rail: number;
  river?: number;
  sea?: number;
  isOwn(area: AreaId): boolean;
  isDefended(area: AreaId): boolean;
}

export interface Goal {
  /** What to do. Given the nearest of its areas, if it names that. */
  title: string | ((place: string) => string);
  /** What it pays, in words. */
  pay: string;
  /** Roughly what it would add to the score in all. */
  worth: number;
  note?: string;
  /** Any one of these will do. With no `travel`, nobody need go there. A goal with no `where` has no place. */
  where?: { areas: readonly AreaId[]; travel?: Travel };
}

export interface NearGoal extends Goal {
  nearest?: { area: AreaId; from?: AreaId; links: number; defended: boolean };
}

/** The least that it could cost to reach each area, were nobody in the way. */
function costsOf(map: GameMap, travel: Travel): number[] {
  const { forces, road, rail, river = Infinity, sea = Infinity } = travel;
  const costs = map.areas.map(() => Infinity);
  const queue: AreaId[] = [];
  const reach = (area: AreaId, cost: number) => {
    if (cost >= at(costs, area)) return;
    costs[area] = cost;
    queue.push(area);
  };
  for (const { area, spent } of forces) reach(area, spent);
  for (const from of queue) {
    const cost = at(costs, from);
    for (const to of at(map.roads, from)) reach(to, cost + road);
    if (!travel.isOwn(from)) continue;
    for (const to of at(map.rails, from)) if (travel.isOwn(to)) reach(to, cost + rail);
    for (const to of at(map.reaches, from)) reach(to, cost + (travel.isOwn(to) ? river : river + road));
    if (at(map.areas, from).port) for (const to of map.ports) reach(to, cost + sea);
  }
  return costs;
}

/** A defended place, or a goal with no place, counts as this many links further off. */
const HARDER = 3;
/** Thirds of a turn must add up to a whole one. */
const ROUNDING = 1e-9;

const remoteness = (nearest: NearGoal['nearest']) =>
  nearest ? 2 + nearest.links + (nearest.defended ? HARDER : 0) : 2 + HARDER;

/** The goals that can still be reached, the best for their distance first. A game may have measured some itself. */
export function nearestGoals(map: GameMap, goals: readonly NearGoal[]): NearGoal[] {
  const known = new Map<Travel, number[]>();
  function measured(goal: Goal): NearGoal[] {
    if (!goal.where) return [goal];
    const { areas, travel } = goal.where;
    if (!travel) return [{ ...goal, nearest: { area: at(areas, 0), links: 0, defended: false } }];
    const costs = known.get(travel) ?? costsOf(map, travel);
    known.set(travel, costs);
    const places = areas.flatMap((area) => {
      const away = distancesFrom(map, area);
      const from = best(travel.forces, (force) => -at(away, force.area))?.area;
      if (from === undefined || (from !== area && at(costs, area) > travel.budget + ROUNDING)) return [];
      return { area, from, links: at(away, from), defended: travel.isDefended(area) };
    });
    const nearest = best(places, (place) => -remoteness(place));
    return nearest ? [{ ...goal, nearest }] : [];
  }
  const merit = ({ worth, nearest }: NearGoal) => worth / remoteness(nearest);
  return goals
    .filter(({ worth }) => worth > 0)
    .flatMap(measured)
    .sort((a, b) => merit(b) - merit(a));
}
