// Kentucky, Missouri and the emergencies.
import { at, best, sum, unique } from '../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import { dateOf, isBefore } from './calendar';
import { isAfloat } from './forces';
import { raise } from './recruits';
import { citiesOf, holderOf, homeOf, type Scenario } from './scenario';
import { type Board, DAYS, type Force } from './state';
import { announce, recall, score, type Umpire } from './umpire';

export const KENTUCKY_BRIGADES = 10;
const MISSOURI = { cities: 3, die: 2, brigades: 4 };
const EMERGENCY = { before: 1863, brigades: 4 };

/** The brigades that go to the side that Kentucky joins. */
export const kentuckyShare = ({ side, violated }: NonNullable<Board['kentucky']>) =>
  violated ? 8 : side === 'union' ? 6 : 7;

/** With no `side` it rolls. Its brigades come as the turn ends. */
function declare(umpire: Umpire, forced: Side | null, day: number): void {
  const { scenario, state, dice } = umpire;
  const { kentucky, values } = scenario;
  if (!kentucky) return;
  const die = forced ? null : dice.roll();
  const side = forced ?? ((die ?? 0) <= 3 ? 'union' : 'confederate');
  const violated = forced !== null;
  state.board.kentucky = { side, violated, turn: state.turn };
  state.board.control = state.board.control.map((id) => id ?? kentucky.departments[side]);
  announce(umpire, side, { type: 'kentucky', violated, day, die });
  score(
    umpire,
    side,
    'kentucky',
    sum(kentucky.areas, (area) => at(values, area)),
    null,
  );
  recall(umpire, [...scenario.departments.keys()]);
}

/** If any of these forces is ashore in neutral country, that drives it to the enemy. */
export function violateKentucky(umpire: Umpire, forces: readonly Force[], day: number): void {
  const ashore = forces.filter(
    (force) => umpire.state.board.control[force.area] === null && !isAfloat(force),
  );
  const by = unique(ashore.map(({ side }) => side));
  if (by.length > 0) declare(umpire, by.length === 1 ? enemyOf(at(by, 0)) : null, day);
}

function settleKentucky(umpire: Umpire): void {
  const { scenario, state } = umpire;
  const { kentucky } = scenario;
  if (!kentucky) return;
  if (!state.board.kentucky && !isBefore(dateOf(scenario, state.turn + 1), kentucky.declares))
    declare(umpire, null, DAYS);
  const joined = state.board.kentucky;
  if (joined?.turn !== state.turn) return;
  const own = scenario.cities.filter((city) => kentucky.areas.includes(city));
  for (const side of SIDES) {
    const infantry = side === joined.side ? kentuckyShare(joined) : KENTUCKY_BRIGADES - kentuckyShare(joined);
    raise(umpire, kentucky.departments[side], side === joined.side ? own : [], { infantry }, 'recruits');
  }
}

function settleMissouri(umpire: Umpire): void {
  const { scenario, state, dice } = umpire;
  const { board } = state;
  const held = scenario.cities.filter(
    (city) => scenario.missouri.includes(city) && holderOf(scenario, board, city) === 'confederate',
  );
  if (board.risen || held.length < MISSOURI.cities || dice.roll() > MISSOURI.die) return;
  board.risen = true;
  announce(umpire, 'confederate', { type: 'missouri' });
  raise(umpire, board.control[at(held, 0)] ?? 0, held, { infantry: MISSOURI.brigades }, 'recruits');
}

/** The worth of a side's own cities that the enemy holds. */
export const citiesLost = (scenario: Scenario, board: Board, side: Side) =>
  sum(scenario.cities, (city) =>
    homeOf(scenario, board, city) === side && holderOf(scenario, board, city) !== side
      ? at(scenario.values, city)
      : 0,
  );

/** The brigades join the department that has lost most, of those that still have a city. */
function settleEmergency(umpire: Umpire, side: Side): void {
  const { scenario, state } = umpire;
  const { board } = state;
  const { emergency } = scenario.campaign.sides[side];
  if (
    !emergency ||
    board.emergencies.includes(side) ||
    dateOf(scenario, state.turn + 1).year >= EMERGENCY.before
  )
    return;
  if (citiesLost(scenario, board, side) < emergency) return;
  const able = [...scenario.departments.keys()].filter(
    (id) => at(scenario.departments, id).side === side && citiesOf(scenario, board, id).length > 0,
  );
  const worst = best(able, (id) =>
    sum(scenario.cities, (city) =>
      scenario.control[city] === id && board.control[city] !== id ? at(scenario.values, city) : 0,
    ),
  );
  if (worst === undefined) return;
  board.emergencies = [...board.emergencies, side];
  announce(umpire, side, { type: 'emergency' });
  raise(umpire, worst, [], { infantry: EMERGENCY.brigades }, 'seasoned');
}

export function playEvents(umpire: Umpire): void {
  settleKentucky(umpire);
  settleMissouri(umpire);
  for (const side of SIDES) settleEmergency(umpire, side);
}
