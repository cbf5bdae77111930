// Squadrons sail before the troops move each day, and fight as soon as they meet.
import { at, best, sum, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { forcesAt, squadronsAt } from './forces';
import { note } from './intelligence';
import { EXTRAS } from './points';
import { isEnemyFort, sailingDays } from './routes';
import { holderOf, reachBetween } from './scenario';
import { type Ship, SHIPS, type Squadron } from './state';
import { departmentsOf, recall, score, tell, tellAll, type Umpire } from './umpire';

const SHIP_TERMS: Record<Ship, number> = { 'mortar-boat': 0, 'wooden-ship': 1, cottonclad: 2, ironclad: 3 };

/** What a side's ships add to its die. */
export const navalTerm = (side: Side, ships: readonly Ship[]) =>
  sum(ships, (ship) => SHIP_TERMS[ship]) + Number(side === 'union');

/** A reach away from the newcomer, with no enemy ship or fort: a friendly one first. */
function berthOf({ scenario, state }: Umpire, area: AreaId, side: Side, barred: AreaId): AreaId | undefined {
  const open = at(scenario.map.reaches, area).filter(
    (to) =>
      to !== barred &&
      squadronsAt(state, to, enemyOf(side)).length === 0 &&
      !isEnemyFort(scenario, state.board, side, to),
  );
  return best(open, (to) => Number(holderOf(scenario, state.board, to) === side));
}

/** A loser with nowhere to go loses every ship. */
function fight(umpire: Umpire, newcomer: Squadron, from: AreaId, day: number): void {
  const { state, dice } = umpire;
  const { area, side } = newcomer;
  const squadrons = bySide((each) => squadronsAt(state, area, each));
  const ships = bySide((each) => squadrons[each].flatMap((squadron) => squadron.ships));
  const [first, second] = [dice.roll(), dice.roll()];
  const rolls = bySide((each) => {
    const die = each === side ? first : second;
    return { die, total: die + navalTerm(each, ships[each]) };
  });
  const winner = rolls[side].total > rolls[enemyOf(side)].total ? side : enemyOf(side);
  const loser = enemyOf(winner);
  const berth = loser === side ? from : berthOf(umpire, area, loser, from);
  const weakest = SHIPS.filter((ship) => ships[loser].includes(ship)).slice(0, 1);
  const sunk = berth === undefined ? ships[loser] : weakest;
  let toSink = sunk;
  for (const squadron of squadrons[loser]) {
    const left = without(squadron.ships, toSink);
    toSink = without(toSink, squadron.ships);
    Object.assign(squadron, { ships: left, area: berth ?? area, route: [], spent: 0, back: area });
  }
  state.squadrons = state.squadrons.filter((squadron) => squadron.ships.length > 0);
  const to = sunk.length < ships[loser].length ? (berth ?? null) : null;
  const told = departmentsOf([...squadrons.union, ...squadrons.confederate]);
  tellAll(umpire, side, told, { type: 'naval', area, day, ships, rolls, winner, sunk, to });
  recall(umpire, told);
  score(umpire, winner, 'ships', Math.min(EXTRAS.mostForShips, EXTRAS.ship * sunk.length), area);
  note(umpire, departmentsOf(squadrons[loser]), area, forcesAt(state, area, winner).length > 0 ? null : 0);
}

/** They move one at a time, so that two can never pass each other on a reach. */
export function sail(umpire: Umpire, day: number): void {
  const { scenario, state } = umpire;
  for (const squadron of state.squadrons) {
    const { area: from, side, id, department } = squadron;
    const [area] = squadron.route;
    const reach = area === undefined ? undefined : reachBetween(scenario, from, area);
    if (!reach || squadron.ships.length === 0 || ++squadron.spent < sailingDays(reach)) continue;
    const route = isEnemyFort(scenario, state.board, side, reach.to) ? [] : squadron.route.slice(1);
    Object.assign(squadron, { area, route, spent: 0, back: from });
    tell(umpire, department, {
      type: 'sailed',
      squadron: id,
      day,
      from,
      area: reach.to,
      last: route.length === 0,
    });
    if (squadronsAt(state, reach.to, enemyOf(side)).length > 0) fight(umpire, squadron, from, day);
  }
}
