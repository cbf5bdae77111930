// The routes that a player is offered: round the enemy that he knows of, by a way of his choice, or by way of a place.
import { lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { once } from '../../../engine/once';
import { sightingsIn } from './estimate';
import { routeOf, transportsFor } from './forces';
import { freeTransports, routesFrom } from './routes';
import { holderOf, type Scenario } from './scenario';
import type { Force, Sighting, Step, View, Way } from './state';

/** A sighting is shown for so many turns, and routes keep clear of it for so many. */
const REMEMBERED = 6;
const AVOIDED = 2;

/** The sightings that may still be true, the newest first: not of troops in land since taken, nor of generals since seen elsewhere. */
export function enemiesIn(scenario: Scenario, view: View): Sighting[] {
  const side = scenario.departments[view.departments[0]?.id ?? -1]?.side;
  const all = sightingsIn(view);
  const wasSeenLater = (name: string, turn: number) =>
    all.some((later) => later.turn > turn && later.detail?.generals.includes(name));
  return all
    .map((sighting) => {
      const { area, turn, detail } = sighting;
      const hasLeft =
        (turn < view.turn && holderOf(scenario, view.board, area) === side) ||
        (!!detail?.generals.length && detail.generals.every((name) => wasSeenLater(name, turn)));
      return hasLeft ? { ...sighting, men: 0, detail: null } : sighting;
    })
    .filter(({ turn, men, ships }) => view.turn - turn <= REMEMBERED && (men !== 0 || ships.length > 0));
}

const ALL_WAYS: readonly Way[] = ['march', 'rail', 'river', 'sea'];

/** The quickest route to each area that keeps clear of the enemy, or else the quickest. It is empty if there is none. */
export function routerFor(scenario: Scenario, view: View, force: Force, ways = ALL_WAYS) {
  const near = enemiesIn(scenario, view).filter(({ turn }) => view.turn - turn <= AVOIDED);
  const isClosed = (place: AreaId) => near.some(({ area, men }) => area === place && men !== 0);
  const meetsShips = ({ to, by }: Step) =>
    by === 'river' && near.some(({ area, ships }) => area === to && ships.length > 0);
  const dry = ways.filter((way) => way !== 'river');
  const searches = [{ ways, isClosed }, { ways: dry, isClosed }, { ways }].map((limits) =>
    once(() => routesFrom(scenario, view, force, limits)),
  );
  return (goal: AreaId): Step[] => {
    let barred: Step[] = [];
    for (const search of searches) {
      const route = search().to(goal);
      if (route.length > 0 && !route.some(meetsShips)) return route;
      if (barred.length === 0) barred = route;
    }
    return barred;
  };
}

/** A route that uses the way, with marching where it must; or why there is none. */
export function routeBy(scenario: Scenario, view: View, force: Force, goal: AreaId, way: Way) {
  if ((way === 'river' || way === 'sea') && freeTransports(view, force) < transportsFor(force))
    return 'no-transports';
  const routes = [['march', way] as const, [way]].map((ways) => routerFor(scenario, view, force, ways)(goal));
  return routes.find((route) => route.some(({ by }) => by === way)) ?? 'no-way';
}

/** Empty if either half has no route. */
export function routeThrough(scenario: Scenario, view: View, force: Force, stop: AreaId, goal: AreaId) {
  const first = routerFor(scenario, view, force)(stop);
  if (first.length === 0 || stop === goal) return first;
  const there = { ...force, area: stop, order: null, aboard: lastOf(first).by };
  const second = routerFor(scenario, view, there)(goal);
  return second.length > 0 ? [...first, ...second] : [];
}

/** Those that were stopped on the river in neutral country, and go ashore unless they are ordered on by river. */
export const strandedIn = ({ board, forces }: View) =>
  forces.filter((force) => board.control[force.area] === null && routeOf(force)[0]?.by !== 'river');

/** Whether troops would set foot in neutral country. Those who are carried past it by river do not. */
export const entersNeutral = ({ board }: View, route: readonly Step[]) =>
  route.some(
    ({ to, by }, index) => board.control[to] === null && (by !== 'river' || route[index + 1]?.by !== 'river'),
  );
