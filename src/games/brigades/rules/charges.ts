// Each charged area is one fight.
import { at, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf } from '../../../engine/side';
import { chargeResult, chargeTerms, standsIn } from './charge-terms';
import type { ChargeResult, EventOf } from './events';
import { isEnemy } from './field';
import { goBack } from './going-back';
import {
  type Charger,
  d10,
  damage,
  disorder,
  frontOf,
  type HalfTurn,
  lose,
  loseWhole,
  place,
  rank,
  rollWith,
  tell,
} from './half-turn';
import { checkKeys } from './key-positions';
import { halfNumber } from './leaders';
import { afterMove, hasRoomToCharge, routeFor } from './moves';
import { routesOf } from './routes';
import type { Unit } from './state';
import { isHeldInSunkenRoad } from './terrain';

/** For the losers: the stands that their lead loses, and the links that they go back. */
const PRICES: Record<ChargeResult, { stands: number; links: number }> = {
  'swept-away': { stands: 2, links: 2 },
  'driven-back': { stands: 1, links: 1 },
  'hard-pressed': { stands: 0, links: 1 },
  checked: { stands: 0, links: 0 },
  faltered: { stands: 1, links: 1 },
  repulsed: { stands: 2, links: 2 },
};
/** Each point of difference beyond this costs another stand. */
const ROUT = 10;

const chargersAt = ({ chargers }: HalfTurn, area: AreaId) =>
  chargers
    .filter(({ target }) => target === area)
    .sort((a, b) => b.unit.stands - a.unit.stands || a.unit.id - b.unit.id);
const unitsOf = (chargers: readonly Charger[]) => chargers.map(({ unit }) => unit);

/** Rolls until it is no struggle. A side with nobody left has lost by the least. */
function rollOff(half: HalfTurn, area: AreaId, breakthrough: boolean) {
  const rounds: EventOf<'charge'>['rounds'] = [];
  const shot = ({ id }: Unit) => (breakthrough ? 0 : at(half.shot, id));
  for (;;) {
    const [chargers, defenders] = [chargersAt(half, area), frontOf(half, area)];
    if (chargers.length === 0 || defenders.length === 0)
      return { rounds, difference: chargers.length > 0 ? 1 : -1 };
    const terms = chargeTerms(half, { area, chargers, defenders, breakthrough, shot });
    const round = {
      chargers: rollWith(d10(half, 'chargers', area, rounds.length), terms.chargers),
      defenders: rollWith(d10(half, 'defenders', area, rounds.length), terms.defenders),
    };
    rounds.push(round);
    const difference = round.chargers.total - round.defenders.total;
    if (difference !== 0) return { rounds, difference };
    for (const units of [unitsOf(chargers), defenders]) {
      disorder(units);
      lose(half, at(units, 0), 1);
    }
  }
}

/** Guns are lost with a swept area, or if no brigade stood with them. */
function giveUp(half: HalfTurn, area: AreaId, result: ChargeResult, isOverrun: boolean): void {
  for (const unit of [...at(half.brigades, area)]) goBack(half, unit, PRICES[result].links, true);
  for (const battery of [...at(half.batteries, area)]) {
    if (isOverrun || result === 'swept-away' || (result === 'driven-back' && battery.damaged)) {
      loseWhole(half, battery, area, 'captured');
      continue;
    }
    if (result === 'driven-back') damage(half, battery);
    battery.status = 'silenced';
    goBack(half, battery, 1, true);
  }
}

function enter(half: HalfTurn, area: AreaId, chargers: readonly Charger[]): void {
  for (const { unit } of chargers) place(half, unit, area);
  rank(half, area);
  const [from, units] = [chargers.map((each) => each.from), chargers.map(({ unit }) => unit.id)];
  tell(half, half.state.side, { type: 'enters', area, from, units });
  for (const { unit } of chargers) afterMove(half, unit, { path: [area], beyond: null });
}

/** The chargers whose next area is the enemy's charge it at once, ahead of any others. */
function breakThrough(half: HalfTurn, from: AreaId, units: readonly Unit[]): void {
  const { side } = half.state;
  const routes = routesOf(half, side);
  const others = half.chargers;
  half.chargers = [];
  for (const unit of units) {
    const way = routeFor(half, unit, routes)?.next[from];
    if (way?.turns === 0 && isEnemy(half, side, way.to) && hasRoomToCharge(half, from, way.to))
      half.chargers.push({ unit, from, target: way.to });
  }
  for (const area of unique(half.chargers.map(({ target }) => target))) fight(half, area, true);
  half.chargers = others;
}

function fight(half: HalfTurn, area: AreaId, breakthrough: boolean): void {
  const { scenario, state } = half;
  const [began, stood] = [chargersAt(half, area), isEnemy(half, state.side, area) ? frontOf(half, area) : []];
  const sides = <T>(charging: T, defending: T): BySide<T> =>
    bySide((side) => (side === state.side ? charging : defending));
  const shotIn = (units: readonly Unit[]) => (breakthrough ? 0 : sum(units, ({ id }) => at(half.shot, id)));
  const engaged = sides(unitsOf(began), stood);
  const strength = bySide((side) => standsIn(engaged[side]) + shotIn(engaged[side]));
  const before = bySide((side) => half.lost[side] - shotIn(engaged[side]));

  const { rounds, difference } = rollOff(half, area, breakthrough);
  const result = chargeResult(difference);
  const [chargers, defenders] = [chargersAt(half, area), frontOf(half, area)];
  const losers = difference > 0 ? defenders : unitsOf(chargers);
  const holds =
    result === 'hard-pressed' && defenders.length > 0 && isHeldInSunkenRoad(scenario, area, chargers);
  const taken = difference > 0 && !holds;
  const price = PRICES[result].stands + Math.max(0, Math.abs(difference) - ROUT);
  half.chargers = half.chargers.filter(({ target }) => target !== area);
  disorder(losers);
  if (result === 'swept-away') for (const unit of losers) unit.status = 'broken';
  if (price > 0) lose(half, at(losers, 0), price);
  tell(half, state.side, {
    type: 'charge',
    area,
    from: unique(began.map(({ from }) => from)),
    chargers: began.map(({ unit }) => unit.id),
    defenders: stood.map(({ id }) => id),
    breakthrough,
    rounds,
    result,
    taken,
    strength,
    lost: bySide((side) => half.lost[side] - before[side]),
  });

  if (taken) {
    giveUp(half, area, result, defenders.length === 0);
    enter(half, area, chargers);
  } else if (difference < 0 && PRICES[result].links > 0) {
    for (const unit of losers) goBack(half, unit, PRICES[result].links);
  }
  checkKeys(half);
  // The defender gives one set of orders before his second line can fall.
  if (result === 'swept-away' && !breakthrough && halfNumber(half) > 0)
    breakThrough(half, area, unitsOf(chargers));
}

export function charge(half: HalfTurn): void {
  const { side } = half.state;
  for (const area of unique(half.chargers.map(({ target }) => target)).sort((a, b) => a - b)) {
    // A breakthrough may have taken it already.
    if (half.holders[area] === enemyOf(side) || half.holders[area] === null) fight(half, area, false);
    else half.chargers = half.chargers.filter(({ target }) => target !== area);
  }
}
