// What an order is likely to come to, from one seat's view.
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { chanceOf } from './battle-odds';
import { openBattle } from './battle-terms';
import { clashTerm } from './cavalry';
import { sightingsIn } from './estimate';
import { BRIGADE_MEN, commanderOf, leadingForce, menIn, menOf, newForce, routeOf } from './forces';
import { HABITS } from './generals';
import { priceOf } from './items';
import { yieldOf } from './production';
import { arrivalDays, sailingDays } from './routes';
import { holderOf, isCity, menToTake, reachBetween, type Scenario } from './scenario';
import { navalTerm } from './squadrons';
import { ARMS, DAYS, type DepartmentId, type Force, type Project, type Sighting } from './state';
import { type Squadron, type Step, TEMPERAMENTS, type View } from './state';
import { feedingAfter } from './supply';
import { enemiesIn } from './ways';

/** The turns after this one in which a day falls, and which day of that turn it is. */
export const turnAndDay = (day: number) => ({
  later: Math.floor((day - 1) / DAYS),
  day: ((day - 1) % DAYS) + 1,
});

const goalOf = (force: Force) => routeOf(force).at(-1)?.to ?? force.area;

/** A force that gets to the end of its route has driven off the troops on it. */
const afterClearing = (view: View, route: readonly Step[]): View => ({
  ...view,
  departments: view.departments.map((own) => ({
    ...own,
    sightings: own.sightings.map((seen) =>
      route.some(({ to }) => to === seen.area) ? { ...seen, men: 0 } : seen,
    ),
  })),
});

/** Once the seat's other forces have got where they are going, since together they may be too many for the country. */
export function feedingAt(scenario: Scenario, view: View, force: Force, route: readonly Step[]) {
  const forces = view.forces.map((other) => ({ ...other, area: goalOf(other) }));
  return feedingAfter(scenario, { ...afterClearing(view, route), forces }, force, route);
}

/** The first place short of its goal in which a force would end a turn with no supply. */
export function hungryHalt(scenario: Scenario, view: View, force: Force, route: readonly Step[]) {
  const turns = arrivalDays(scenario, force, route).map((day) => turnAndDay(day).later);
  return route.find(
    (_, index) =>
      at(turns, index) < (turns[index + 1] ?? 0) &&
      feedingAfter(scenario, afterClearing(view, route), force, route.slice(0, index + 1)) === 'none',
  )?.to;
}

/** The men that it takes to capture the city at the end of a route, if all who are bound for it are too few or have no infantry. */
export function tooFewFor(scenario: Scenario, view: View, force: Force, goal: AreaId): number | null {
  if (!isCity(scenario, goal) || holderOf(scenario, view.board, goal) !== enemyOf(force.side)) return null;
  const all = [force, ...view.forces.filter((other) => other.id !== force.id && goalOf(other) === goal)];
  const needed = menToTake(scenario, view.board, goal);
  return menIn(all) < needed || menIn(all, 'infantry') === 0 ? needed : null;
}

export function sailingDay(scenario: Scenario, { area, route, spent }: Squadron): number {
  const reaches = route.flatMap((to, index) => reachBetween(scenario, route[index - 1] ?? area, to) ?? []);
  return sum(reaches, sailingDays) - spent;
}

/** The enemy of a sighting, supposed as experienced as those who meet him. */
function supposed({ area, men, detail }: Sighting, facing: Force, department: DepartmentId): Force {
  const sizes = ARMS.map((arm) => ({
    arm,
    men: (detail?.brigades[arm] ?? Number(arm === 'infantry')) * BRIGADE_MEN[arm],
  }));
  const share = (men ?? 0) / sum(sizes, (size) => size.men);
  const battles = best(facing.brigades, (brigade) => brigade.men)?.battles ?? 0;
  const brigades = sizes.map(({ arm, men: full }, id) => ({
    id,
    arm,
    men: full * share,
    battles,
    drill: 0,
    rifled: false,
    demoralised: false,
  }));
  return newForce(-1, department, enemyOf(facing.side), area, brigades, []);
}

/** The garrison that a force has shut in. No others share an area with their enemy once a turn is over. */
export const besiegedBy = (view: View, force: Force) =>
  force.besieged || force.away > 0 || view.board.fighting
    ? undefined
    : sightingsIn(view).find(({ area, turn, men }) => area === force.area && turn === view.turn && men);

/** The battle with the first enemy known to stand on a route, fought with all who would be there in that turn. With no route it is an assault. */
export function battleOn(scenario: Scenario, view: View, force: Force, route: readonly Step[]) {
  const enemies = enemiesIn(scenario, view).filter(({ men }) => men !== 0);
  const enemy =
    route.length > 0
      ? route.flatMap(({ to }) => enemies.filter(({ area }) => area === to))[0]
      : besiegedBy(view, force);
  if (!enemy) return null;
  const { area, men } = enemy;
  if (men === null) return { enemy, odds: null };
  const arriving = (each: Force, way: readonly Step[]) => {
    const index = way.findIndex(({ to }) => to === area);
    const step = way[index];
    if (!step)
      return each.area === area && way.length === 0 && each.away === 0 ? [{ ...each, arrived: 0 }] : [];
    const back = { to: way[index - 1]?.to ?? each.area, by: step.by };
    return [{ ...each, area, back, arrived: at(arrivalDays(scenario, each, way), index) }];
  };
  const own = at(arriving(force, route), 0);
  const { later } = turnAndDay(own.arrived);
  const others = view.forces
    .flatMap((each) => (each.id === force.id ? [] : arriving(each, routeOf(each))))
    .filter(({ arrived }) => turnAndDay(arrived).later <= later);
  const squadrons = view.squadrons.map((squadron) => {
    const isDue = turnAndDay(sailingDay(scenario, squadron)).later <= later;
    return { ...squadron, area: (isDue ? squadron.route.at(-1) : undefined) ?? squadron.area };
  });
  const department = scenario.departments.findIndex(({ side }) => side !== force.side);
  const forces = [own, ...others, supposed(enemy, force, department)];
  const contact = { area, day: own.arrived, attacker: force.side };
  const battle = openBattle(scenario, { ...view, forces, squadrons }, contact);
  // The attack is decided on the day of arrival, by those who are there by then.
  const first = [own, ...others.filter(({ arrived }) => arrived <= own.arrived)];
  const leading = leadingForce(first.filter(({ arrived }) => arrived === own.arrived)) ?? force;
  const known = commanderOf(leading)?.temperament;
  const possible = known ? [known] : TEMPERAMENTS;
  const unwilling = possible.filter((temperament) => {
    const [need, against] = HABITS[temperament].attack;
    if (leading.stance !== 'discretion') return leading.stance !== 'attack';
    return menIn(first) * against < men * (battle.inFort ? 2 : 1) * need;
  });
  const { inFort } = battle;
  return {
    enemy,
    odds: {
      /** It is dear, and reckoned only when it is read. */
      get chance() {
        return chanceOf(battle, force.side);
      },
      others,
      inFort,
      leading,
      unwilling,
      declines: unwilling.length === possible.length,
      invests: inFort && menIn(first) > men && leading.stance !== 'avoid',
    },
  };
}

/** That one die and a lead beat another die. */
const chanceWithLead = (lead: number) =>
  sum([1, 2, 3, 4, 5, 6], (die) => Math.min(6, Math.max(0, die + lead - 1))) / 36;

/** The first ships known to lie on a squadron's route. */
export function navalFightOn(scenario: Scenario, view: View, { route, side, ships }: Squadron) {
  const enemies = enemiesIn(scenario, view).filter((each) => each.ships.length > 0);
  const enemy = route.flatMap((to) => enemies.filter(({ area }) => area === to))[0];
  return (
    enemy && { enemy, chance: chanceWithLead(navalTerm(side, ships) - navalTerm(enemyOf(side), enemy.ships)) }
  );
}

/** The largest cavalry known to be in or beside a raid's target. */
export function raidAgainst(scenario: Scenario, view: View, force: Force, target: AreaId) {
  const away = distancesFrom(scenario.map, target);
  const near = enemiesIn(scenario, view).filter(
    ({ area, detail }) => at(away, area) <= 1 && detail?.brigades.cavalry,
  );
  const enemy = best(near, ({ detail }) => detail?.brigades.cavalry ?? 0);
  if (!enemy) return null;
  const riders = supposed(enemy, force, -1);
  const lead = clashTerm([force], false) - clashTerm([riders], menOf(riders, 'infantry') > 0);
  return { enemy, chance: chanceWithLead(lead) };
}

/** The turns until an item is finished, at today's yields and counting this one. */
export function turnsToMake(scenario: Scenario, turn: number, department: DepartmentId, project: Project) {
  const { side } = at(scenario.departments, department);
  const made = sum(project.cities, (city) => yieldOf(scenario, turn, department, city));
  return Math.max(1, Math.ceil(((priceOf(side, project.item) ?? 0) - project.done) / made));
}
