// What an order would bring, found by playing it on the real rules against an enemy who stands still.
import { type Dice, SeededDice, seedFrom } from '../../../engine/dice';
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Odds } from '../../../engine/odds';
import { bySide, enemyOf } from '../../../engine/side';
import { chargeTerms } from './charge-terms';
import type { Event, Term } from './events';
import { entryOf, type Field, orderOf } from './field';
import { pointsIn } from './fire';
import { fireOf, pointsOf, rangeOf } from './fire-points';
import { frontOf, type HalfTurn, halfTurnOf } from './half-turn';
import type { Scenario, UnitId } from './scenario';
import type { State, Unit } from './state';
import { hasGround } from './terrain';
import { fightAll, moveAll } from './turn';

/** Every brigade rolls a 10, and so makes a full move if it can. */
const BEST_DICE: Dice = { roll: () => 6, draw: (count) => count - 1 };
const FURTHEST_TURNS = 8;
const TRIALS = 200;

export interface Outlook {
  /** Where each unit goes, from where it stands, and at last the area that it charges. */
  paths: { unit: UnitId; path: AreaId[] }[];
  /** The turn in which the first brigade charges or reaches its goal, at full moves. Null if none does. */
  turn: number | null;
  /** Where they end each move under fire, and the most points that fall there. */
  fire: { area: AreaId; points: number }[];
  /** The first charge, with any other division's brigades that go in at the same time. */
  charge: {
    area: AreaId;
    chargers: UnitId[];
    defenders: UnitId[];
    /** Before any fire. */
    terms: { chargers: Term[]; defenders: Term[] };
    /** In stands, with the fire at both sides. It takes a few hundred trials. */
    odds(): Odds;
  } | null;
}

function oddsOf(moved: HalfTurn, area: AreaId): Odds {
  const { scenario, state } = moved;
  const dice = new SeededDice(seedFrom(1));
  const chargers = moved.chargers.filter(({ target }) => target === area);
  const engaged = [
    ...chargers.map(({ unit }) => unit),
    ...at(moved.brigades, area),
    ...at(moved.batteries, area),
  ];
  const odds = { attackerWins: 0, losses: bySide(() => 0) };
  for (let trial = 0; trial < TRIALS; trial++) {
    const half = halfTurnOf(scenario, state, dice, null);
    const now = ({ id }: Unit) => at(half.state.units, id);
    half.chargers = moved.chargers.map((charger) => ({ ...charger, unit: now(charger.unit) }));
    [half.silent, half.moved] = [moved.silent, moved.moved];
    fightAll(half);
    // A breakthrough may carry them beyond it.
    const isTaken =
      half.holders[area] !== enemyOf(state.side) && chargers.some(({ unit }) => now(unit).stands > 0);
    if (isTaken) odds.attackerWins += 1 / TRIALS;
    for (const unit of engaged)
      odds.losses[entryOf(half, unit).side] += (unit.stands - now(unit).stands) / TRIALS;
  }
  return odds;
}

function chargeOf(half: HalfTurn, area: AreaId): Outlook['charge'] {
  const chargers = half.chargers
    .filter(({ target }) => target === area)
    .sort((a, b) => b.unit.stands - a.unit.stands);
  const defenders = frontOf(half, area);
  const fight = { area, chargers, defenders, breakthrough: false, shot: () => 0 };
  return {
    area,
    chargers: chargers.map(({ unit }) => unit.id),
    defenders: defenders.map(({ id }) => id),
    terms: defenders.length > 0 ? chargeTerms(half, fight) : { chargers: [], defenders: [] },
    odds: () => oddsOf(half, area),
  };
}

/** For some units of the side whose half it is, under the orders in `state`. */
export function outlookOf(scenario: Scenario, state: State, units: readonly UnitId[]): Outlook {
  const paths = new Map<UnitId, AreaId[]>();
  const fire = new Map<AreaId, number>();
  const outlook: Outlook = { paths: [], turn: null, fire: [], charge: null };
  const last = Math.min(scenario.campaign.turns, state.turn + FURTHEST_TURNS);
  for (let now = state; now.turn <= last && !outlook.charge;) {
    const events: Event[] = [];
    const half = halfTurnOf(scenario, now, BEST_DICE, events);
    moveAll(half);
    const own = units.map((id) => at(half.state.units, id));
    let hasMoved = false;
    for (const event of events) {
      if (!('charges' in event) || !units.includes(event.unit)) continue;
      const before = paths.get(event.unit) ?? [];
      const steps = [...event.path, ...(event.charges === null ? [] : [event.charges])];
      paths.set(event.unit, [...before, ...steps.slice(before.at(-1) === steps[0] ? 1 : 0)]);
      hasMoved ||= steps.length > 1 || event.type === 'arrives';
    }
    for (const [area, firers] of fireOf(half, enemyOf(state.side))) {
      const points = Math.floor(pointsIn(firers));
      if (points > (fire.get(area) ?? 0) && own.some((unit) => unit.area === area)) fire.set(area, points);
    }
    const target = half.chargers.find(({ unit }) => own.includes(unit))?.target;
    if (target !== undefined) outlook.charge = chargeOf(half, target);
    const hasArrived = own.some((unit) => {
      const order = orderOf(half, unit);
      return 'to' in order && order.to === unit.area;
    });
    if (outlook.charge || (hasArrived && outlook.turn === null)) outlook.turn = now.turn;
    if (!hasMoved && own.every(({ area, stands }) => area !== null || stands === 0)) break;
    now = { ...half.state, turn: now.turn + 1 };
  }
  outlook.paths = [...paths]
    .filter(([, path]) => unique(path).length > 1)
    .map(([unit, path]) => ({ unit, path }));
  outlook.fire = [...fire].map(([area, points]) => ({ area, points }));
  return outlook;
}

/** The areas that a battery could fire at now, and with how many points. */
export function fieldOfFire(field: Field, battery: Unit): { area: AreaId; range: number; points: number }[] {
  const { scenario } = field;
  if (battery.area === null || hasGround(scenario, battery.area, 'sunken-road')) return [];
  return scenario.sightFrom(battery.area).flatMap((sight) => {
    const range = rangeOf(field, battery, sight);
    return range === null
      ? []
      : { area: sight.area, range, points: pointsOf(field, { ...battery, status: 'good' }, range) };
  });
}
