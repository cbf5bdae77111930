// Where the troops that a seat cannot see are likely to be, from its sightings, its dispatches and the published schedule.
import type { Dice } from '../../../engine/dice';
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { BRIGADE_MEN, hasTroops } from './forces';
import { KENTUCKY_BRIGADES, kentuckyShare } from './politics';
import { recruitsFor } from './recruits';
import { citiesOf, holderOf, homeOf, type Scenario } from './scenario';
import { printedMen } from './start';
import type { DepartmentId, Sighting, View } from './state';

export interface Guess {
  department: DepartmentId;
  area: AreaId;
  men: number;
  /** The turns since it was seen there, or null if it is only supposed. */
  age: number | null;
}

/** The chance that a force is where it was a turn before, and the share of its men that an army wastes each turn. */
const STAYS = 0.8;
const WASTE = 0.003;
const UNCOUNTED = 9000;
/** The men that nobody has seen are supposed to be in this many places in each department. */
const LUMPS = 3;

/** All the men that a department has been given. */
export function scheduledMen(scenario: Scenario, { turn, board }: View, id: DepartmentId): number {
  const { side, forces } = at(scenario.departments, id);
  let brigades = 0;
  for (let each = 2; each <= turn; each++) brigades += recruitsFor(scenario, id, each);
  if (board.kentucky && scenario.kentucky?.departments[side] === id)
    brigades +=
      side === board.kentucky.side
        ? kentuckyShare(board.kentucky)
        : KENTUCKY_BRIGADES - kentuckyShare(board.kentucky);
  return (
    sum(forces, (force) => (force.turn <= turn ? printedMen(force) : 0)) + brigades * BRIGADE_MEN.infantry
  );
}

/** The latest of each area, over all of a seat's departments. The newest is first. */
export function sightingsIn({ departments }: View): Sighting[] {
  const all = departments
    .flatMap(({ sightings }) => sightings)
    .sort((a, b) => b.turn - a.turn || (b.men ?? 1) - (a.men ?? 1));
  const seen = new Set<AreaId>();
  return all.filter(({ area }) => seen.size < seen.add(area).size);
}

/** With `dice` it is one of the likely pictures, and without them their mean. */
export function estimate(scenario: Scenario, view: View, side: Side, dice: Dice | null): Guess[] {
  const { board, turn, departments: own } = view;
  const guesses: Guess[] = [];
  const unknown: DepartmentId[] = [];
  const isFree = (area: AreaId) =>
    holderOf(scenario, board, area) === side && !hasTroops(view, area, enemyOf(side));
  scenario.departments.forEach((printed, department) => {
    if (printed.side !== side || own.some(({ id }) => id === department)) return;
    const dispatch = best(
      own.flatMap(({ dispatches }) => dispatches.filter(({ from }) => from === department)),
      ({ written }) => written,
    );
    const known =
      dispatch?.forces ??
      (turn === 1
        ? printed.forces.flatMap((force) =>
            force.turn === 1 ? { area: force.area, men: printedMen(force) } : [],
          )
        : null);
    if (!known) unknown.push(department);
    for (const { area, men } of known ?? [])
      if (isFree(area))
        guesses.push({ department, area, men: men || 2000, age: turn - (dispatch?.written ?? 1) });
  });
  if (unknown.length === 0) return guesses;

  const lost = Math.max(0, ...own.map(({ losses }) => losses[side]));
  const due = new Map(unknown.map((id) => [id, scheduledMen(scenario, view, id) * (1 - WASTE * turn)]));
  let left = sum([...due.values()], (men) => men) - lost;
  const isEnemy = own.some(({ id }) => at(scenario.departments, id).side !== side);
  const sightings = isEnemy ? sightingsIn(view) : [];
  const departmentAt = (area: AreaId) => unknown.find((id) => id === board.control[area]) ?? at(unknown, 0);
  for (const { area, men: counted, turn: seen } of sightings) {
    const age = Math.max(0, turn - seen);
    const isThere = age === 0 || isFree(area);
    if (counted === 0 || !isThere || age > 8) continue;
    const chance = STAYS ** age;
    const share = dice ? Number(dice.draw(100) < 100 * chance) : chance;
    const size = counted ?? UNCOUNTED * (dice ? (2 + dice.draw(9)) / 6 : 1);
    const men = age === 0 && counted ? counted : Math.min(share * size, Math.max(age === 0 ? 1500 : 0, left));
    if (men < 500) continue;
    const department = departmentAt(area);
    guesses.push({ department, area, men, age });
    due.set(department, (due.get(department) ?? 0) - men);
    left -= men;
  }

  const front = distances(
    scenario.map,
    [...board.control.keys()].filter((area) => holderOf(scenario, board, area) === enemyOf(side)),
  );
  const ages = new Map(
    sightings.map((sighting) => [sighting.area, sighting.men === null ? 2 : turn - sighting.turn]),
  );
  const unplaced = sum([...due.values()], (men) => Math.max(0, men));
  for (const [department, owed] of due) {
    const men = (Math.max(0, left) * Math.max(0, owed)) / (unplaced || 1);
    if (men < 1000) continue;
    const [muster] = citiesOf(scenario, board, department);
    const places = [...board.control.keys()]
      .filter((area) => board.control[area] === department && isFree(area))
      .map((area) => {
        // Land is not taken but by an army, which is likely to be at the head of it.
        const isTaken = homeOf(scenario, board, area) !== side && at(front, area) === 1;
        const draw =
          3 +
          (isTaken
            ? 6 *
              at(scenario.map.roads, area).filter((next) => holderOf(scenario, board, next) !== side).length
            : 0) +
          at(scenario.values, area) +
          (at(board.forts, area) > 0 ? 15 : 0);
        const weight =
          (draw / Math.min(6, at(front, area)) ** 2 + (area === muster ? 4 : 0)) *
          Math.min(1, (ages.get(area) ?? 9) / 4);
        return { area, weight: dice ? weight * (0.1 + dice.draw(10) / 5) ** 2 : weight };
      })
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, dice ? LUMPS : 2 * LUMPS);
    const all = sum(places, ({ weight }) => weight);
    for (const { area, weight } of places)
      guesses.push({ department, area, men: (men * weight) / all, age: null });
  }
  return guesses;
}
