// Cities work through their department's wish list. What is finished goes to the end of it.
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { dateOf, quarterOf } from './calendar';
import {
  byId,
  forcesOf,
  isByBoat,
  isGarrison,
  menOf,
  routeOf,
  setBrigades,
  squadronsAt,
  takeId,
  whoIs,
} from './forces';
import { firstYearOf, isShip, needsRiver, PONTOONS_A_QUARTER, priceOf } from './items';
import { newBrigade } from './recruits';
import { citiesOf, type Scenario } from './scenario';
import type { Command, Department, DepartmentId, Force, Item, Project } from './state';
import { tell, type Umpire } from './umpire';
import { canBeMended, setDamage } from './works';

export function yieldOf(scenario: Scenario, turn: number, department: DepartmentId, city: AreaId): number {
  const { side } = at(scenario.departments, department);
  return at(scenario.values, city) * (scenario.campaign.sides[side].yields[dateOf(scenario, turn).year] ?? 0);
}

/** A city that has been captured yields nothing, even to its old side, and nor does one under siege. */
export const workingCities = (scenario: Scenario, { board, forces }: Command, department: DepartmentId) =>
  citiesOf(scenario, board, department).filter(
    (city) =>
      board.worth[city] === scenario.values[city] &&
      !forces.some(({ area, besieged }) => besieged && area === city),
  );

const lacksRifles = ({ brigades }: Force) =>
  brigades.findIndex(({ arm, rifled }) => arm === 'infantry' && !rifled);

/** The largest force that can be reached and has a use for the item. */
export function takerOf(command: Command, department: DepartmentId, item: Item): Force | undefined {
  const isGear = item === 'pontoons' || item === 'siege-guns' || item === 'repeaters';
  const wants = (force: Force) =>
    item === 'rifles'
      ? lacksRifles(force) >= 0
      : !isGarrison(force) && (isGear ? !force.gear.includes(item) : !isByBoat(routeOf(force)));
  const able = forcesOf(command, department).filter(
    (force) => force.away + force.hungry === 0 && !force.besieged && wants(force),
  );
  // Guns, horsemen and engineers go first to an army that has none.
  return best(able, (force) => menOf(force) * (force.brigades.some(({ arm }) => arm === item) ? 0.4 : 1));
}

const brokenRail = ({ board }: Command, department: DepartmentId) =>
  board.control.findIndex((holder, area) => holder === department && canBeMended(board, area));

/** Whether the department may start on an item now, and would have a use for it. */
export function canStart(scenario: Scenario, command: Command, department: Department, item: Item): boolean {
  const { id, pontoonsMade } = department;
  const { side } = at(scenario.departments, id);
  const date = dateOf(scenario, command.turn);
  if (priceOf(side, item) === null || date.year < firstYearOf(side, item)) return false;
  if (item === 'rails') return brokenRail(command, id) >= 0;
  const made = pontoonsMade.filter((turn) => quarterOf(dateOf(scenario, turn)) === quarterOf(date)).length;
  if (item === 'pontoons' && made >= PONTOONS_A_QUARTER[side]) return false;
  return needsRiver(item) || !!takerOf(command, id, item);
}

/** The projects once every idle city has joined the first item that it can make. */
export function projectsFor(scenario: Scenario, command: Command, department: Department): Project[] {
  const working = workingCities(scenario, command, department.id);
  const projects = department.projects
    .map((project) => ({ ...project, cities: project.cities.filter((city) => working.includes(city)) }))
    .filter(({ cities }) => cities.length > 0);
  const idle = working.filter((city) => !projects.some(({ cities }) => cities.includes(city)));
  if (idle.length === 0) return projects;
  const isOpen = (wish: Item) => canStart(scenario, command, department, wish);
  const first = department.wishes.find(isOpen);
  const inland =
    first && needsRiver(first) ? department.wishes.find((wish) => !needsRiver(wish) && isOpen(wish)) : first;
  for (const city of idle) {
    const item = at(scenario.reaches, city).length > 0 ? first : inland;
    const joined = projects.find((project) => project.item === item);
    if (joined) joined.cities.push(city);
    else if (item) projects.push({ item, done: 0, cities: [city] });
  }
  return projects;
}

/** Returns false if it must wait, because nobody can take it yet. */
function deliver(umpire: Umpire, department: Department, { item, cities }: Project): boolean {
  const { scenario, state } = umpire;
  const { id } = department;
  const { side } = at(scenario.departments, id);
  let area: AreaId | undefined = cities[0];
  let force: Force | undefined;
  if (item === 'transport') department.transports += 1;
  else if (isShip(item)) {
    area = cities.find((city) => squadronsAt(state, city, enemyOf(side)).length === 0);
    if (area === undefined) return false;
    const there = squadronsAt(state, area, side).find((squadron) => squadron.department === id);
    const launched = { department: id, side, area, ships: [item], route: [], spent: 0, back: null };
    if (there) there.ships = [...there.ships, item];
    else state.squadrons = [...state.squadrons, { id: takeId(department), ...launched }].sort(byId);
  } else if (item === 'rails') {
    area = brokenRail(state, id);
    // Rails that are no longer wanted must not keep the cities waiting.
    if (area < 0) return true;
    setDamage(umpire, area, at(state.board.damage, area) - 1);
  } else {
    force = takerOf(state, id, item);
    area = force?.area;
    if (!force) return false;
    const index = lacksRifles(force);
    if (item === 'rifles')
      force.brigades = force.brigades.with(index, { ...at(force.brigades, index), rifled: true });
    else if (item === 'cavalry' || item === 'artillery' || item === 'engineers')
      setBrigades(force, [...force.brigades, newBrigade(department, item)]);
    else force.gear = [...force.gear, item];
    if (item === 'pontoons') department.pontoonsMade = [...department.pontoonsMade.slice(-1), state.turn];
  }
  if (area !== undefined)
    tell(umpire, id, { type: 'produced', item, area, who: force ? whoIs(force) : null });
  return true;
}

export function produce(umpire: Umpire): void {
  const { scenario, state } = umpire;
  for (const department of state.departments) {
    const { side } = at(scenario.departments, department.id);
    if (department.wishes.length + department.projects.length === 0) continue;
    if (!scenario.campaign.sides[side].yields[dateOf(scenario, state.turn).year]) continue;
    department.projects = projectsFor(scenario, state, department).flatMap((project) => {
      const { item, cities } = project;
      const done = project.done + sum(cities, (city) => yieldOf(scenario, state.turn, department.id, city));
      if (done < (priceOf(side, item) ?? 0) || !deliver(umpire, department, project))
        return { ...project, done };
      const place = department.wishes.indexOf(item);
      if (place >= 0) department.wishes = [...department.wishes.toSpliced(place, 1), item];
      return [];
    });
  }
}
