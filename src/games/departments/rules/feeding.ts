// The supply step: rations, hunger, starved garrisons and the winter.
import { at, best } from '../../../engine/lists';
import { bySide, enemyOf } from '../../../engine/side';
import { dateOf } from './calendar';
import {
  changeBrigades,
  endOrder,
  forcesAt,
  isGarrison,
  leadingForce,
  menOf,
  mostMen,
  routeOf,
  shareOf,
  takeLosses,
  theOne,
  whoIs,
} from './forces';
import { setOrder } from './orders';
import { scoreVictory } from './points';
import { surrender } from './retreats';
import { routesFrom } from './routes';
import { holderOf, isBase, isCity } from './scenario';
import { DAYS, type Force } from './state';
import { leadsToSupply, type Lines, needsLine } from './supply';
import { announce, departmentsOf, halt, recall, removeEmpty, tell, type Umpire } from './umpire';

export const HUNGER_PERCENT = 5;
export const WINTER_PERCENT = 10;
/** The hungry turn on which the besieged surrender, if it is that of most of their men. */
export const STARVED = 2;

function lose(force: Force, percent: number): number {
  const lost = shareOf(menOf(force), percent);
  takeLosses([force], lost);
  return lost;
}

/** Orders a force that must fall back, and has no route, to the nearest depot, or failing that a city: a base, if it can. */
export function fallBack(umpire: Umpire, force: Force): void {
  const { scenario, state } = umpire;
  if (!force.fallingBack || isGarrison(force) || routeOf(force).length > 0) return;
  const { days, to } = routesFrom(scenario, state, force, { ways: ['march'] });
  const nearest = (areas: number[]) =>
    best(
      areas.filter((area) => at(days, area) < Infinity),
      (area) => -at(days, area),
    );
  const held = scenario.cities.filter((city) => holderOf(scenario, state.board, city) === force.side);
  const goal =
    nearest(theOne(state.departments, force.department).depots.map(({ area }) => area)) ??
    nearest(held.filter((city) => isBase(scenario, state.board, force.side, city))) ??
    nearest(held);
  if (goal === undefined || goal === force.area) return void (force.fallingBack = false);
  setOrder(force, { kind: 'move', route: to(goal) });
  tell(umpire, force.department, { type: 'falling-back', who: whoIs(force), area: force.area, to: goal });
}

function goWithout(umpire: Umpire, force: Force): void {
  const { scenario, state } = umpire;
  const { area, department, depot } = force;
  const isBurnt =
    depot !== null && !theOne(state.departments, department).depots.some((each) => each.area === depot);
  force.fallingBack = (force.fallingBack || isBurnt) && !force.besieged;
  if (isBurnt && force.fallingBack) endOrder(force);
  fallBack(umpire, force);
  if (force.rations >= DAYS) {
    force.hungry = 0;
    force.rations -= DAYS;
    return tell(umpire, department, { type: 'ate', who: whoIs(force), area, rations: force.rations });
  }
  force.hungry += 1;
  tell(umpire, department, { type: 'hungry', lost: lose(force, HUNGER_PERCENT), who: whoIs(force), area });
  const route = routeOf(force);
  if (route.length > 0 && !force.fallingBack && !leadsToSupply(scenario, state, force, route))
    halt(umpire, force, DAYS, 'hungry');
}

function starve(umpire: Umpire, { area, side }: Force): void {
  const { state } = umpire;
  const winner = enemyOf(side);
  const [inside, victors] = [forcesAt(state, area, side), forcesAt(state, area, winner)];
  const sides = bySide((each) => (each === side ? inside : victors));
  const leaders = bySide((each) => leadingForce(sides[each])?.department ?? 0);
  const lost = bySide(() => 0);
  for (const force of inside) lost[side] += surrender(umpire, force);
  announce(umpire, winner, { type: 'capitulated', area });
  const present = departmentsOf([...inside, ...victors]);
  scoreVictory(umpire, { area, winner, victors, leaders, present, lost });
  recall(umpire, present);
}

/** Returns whether a garrison has surrendered. */
export function feed(umpire: Umpire, linesOf: (force: Force) => Lines): boolean {
  const { scenario, state } = umpire;
  const isWinter = dateOf(scenario, state.turn).winter;
  const needy = state.forces.filter(
    (force) => force.away === 0 && (force.besieged || needsLine(scenario, state, force)),
  );
  for (const force of state.forces) {
    const { area, side, department } = force;
    const isNeedy = needy.includes(force);
    const depot = isNeedy && !force.besieged ? (linesOf(force).depots.get(area) ?? null) : null;
    if (isNeedy && depot === null) goWithout(umpire, force);
    else {
      if (!force.moved && !force.fought && force.brigades.some(({ demoralised }) => demoralised)) {
        changeBrigades(force, () => ({ demoralised: false }));
        tell(umpire, department, { type: 'rallied', who: whoIs(force), area });
      }
      force.hungry = 0;
      force.fallingBack = false;
    }
    force.depot = depot;
    if (
      isWinter &&
      (force.moved || !isCity(scenario, area) || holderOf(scenario, state.board, area) !== side)
    )
      tell(umpire, department, {
        type: 'wintered',
        lost: lose(force, WINTER_PERCENT),
        who: whoIs(force),
        area,
      });
  }
  const starved = state.forces.filter(
    ({ besieged, area, side }) =>
      besieged && mostMen(forcesAt(state, area, side), ({ hungry }) => hungry >= STARVED),
  );
  for (const force of starved) if (state.forces.includes(force)) starve(umpire, force);
  removeEmpty(umpire);
  return starved.length > 0;
}
