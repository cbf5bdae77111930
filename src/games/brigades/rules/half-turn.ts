// A half turn being played: a copy of the state that the rules may change, and the means to move and hurt its units.
import type { Dice } from '../../../engine/dice';
import { at, noughts, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Event, Happening, Roll, Term } from './events';
import { conditionOf, countLoss, entryOf, type Field, fieldOf } from './field';
import type { Scenario, UnitId } from './scenario';
import type { State, Unit } from './state';

export interface Charger {
  unit: Unit;
  from: AreaId;
  target: AreaId;
}

export interface HalfTurn extends Field {
  dice: Dice;
  /** Null in the computer's trials, where nobody reads them. `told` is each unit as of the last event. */
  log: { events: Event[]; told: Unit[] } | null;
  chargers: Charger[];
  /** By unit: the stands that it has lost to fire in this half turn. */
  shot: number[];
  /** The batteries that do not fire in this half turn, and those of them that moved. */
  silent: Set<UnitId>;
  moved: Set<UnitId>;
  /** The last troops in some area have been driven out or destroyed. */
  isAreaLost: boolean;
}

/** Spreading is several times slower, and every trial copies every unit. */
const copyOf = (unit: Unit): Unit => ({
  id: unit.id,
  area: unit.area,
  stands: unit.stands,
  status: unit.status,
  damaged: unit.damaged,
  lowOnAmmunition: unit.lowOnAmmunition,
  column: unit.column,
  rank: unit.rank,
  order: unit.order,
  due: unit.due,
});

export function halfTurnOf(scenario: Scenario, before: State, dice: Dice, events: Event[] | null): HalfTurn {
  const state: State = {
    turn: before.turn,
    side: before.side,
    result: before.result,
    units: before.units.map(copyOf),
    divisions: before.divisions.slice(),
    corps: before.corps.slice(),
    arrivals: before.arrivals.slice(),
    keys: before.keys.slice(),
    playsOn: before.playsOn,
  };
  return Object.assign(fieldOf(scenario, state), {
    dice,
    log: events && { events, told: before.units.slice() },
    chargers: [],
    shot: noughts(state.units.length),
    silent: new Set<UnitId>(),
    moved: new Set<UnitId>(),
    isAreaLost: false,
  });
}

const isTheSame = (a: Unit, b: Unit) =>
  a.area === b.area &&
  a.stands === b.stands &&
  a.status === b.status &&
  a.damaged === b.damaged &&
  a.lowOnAmmunition === b.lowOnAmmunition &&
  a.column === b.column &&
  a.rank === b.rank &&
  a.order === b.order;

export function tell({ log, state }: HalfTurn, side: Side, happening: Happening): void {
  if (!log) return;
  const was = log.told.filter((unit) => !isTheSame(unit, at(state.units, unit.id)));
  for (const { id } of was) log.told[id] = copyOf(at(state.units, id));
  log.events.push({ ...happening, side, turn: state.turn, was });
}

const PURPOSES = { manoeuvre: 0, fire: 1, leader: 2, chargers: 3, defenders: 4 };

type Purpose = keyof typeof PURPOSES;

/** Numbers a die. `subject` is the unit or the area that it is rolled for, and `again` counts the rolls for it before. */
export function topicOf({ turn, side }: State, purpose: Purpose, subject: number, again = 0): number {
  const half = 2 * turn + Number(side === 'union');
  return ((half * 2048 + subject) * 5 + PURPOSES[purpose]) * 16 + again;
}

export const d10 = ({ dice, state }: HalfTurn, purpose: Purpose, subject: number, again = 0) =>
  dice.draw(10, topicOf(state, purpose, subject, again)) + 1;

export function rollWith(die: number, terms: Term[]): Roll {
  return { die, terms, total: die + sum(terms, ({ value }) => value) };
}

export const chargerOf = ({ chargers }: HalfTurn, unit: Unit) => chargers.find((each) => each.unit === unit);

const FRESHNESS = { fresh: 2, worn: 1, spent: 0 };

/** Chargers come first, the largest leading. The rest go by good order, freshness and size. */
export function rank(half: HalfTurn, area: AreaId): void {
  const brigades = at(half.brigades, area);
  if (brigades.length > 1) {
    const merit = (unit: Unit) => {
      if (chargerOf(half, unit)) return 10_000 + unit.stands;
      const order = unit.status === 'good' ? 2 : unit.status === 'disordered' ? 1 : 0;
      return 1000 * order + 100 * FRESHNESS[conditionOf(half, unit)] + unit.stands;
    };
    brigades.sort((a, b) => merit(b) - merit(a) || a.id - b.id);
  }
  brigades.forEach((unit, place) => (unit.rank = place));
}

export function frontOf(half: HalfTurn, area: AreaId): Unit[] {
  return at(half.brigades, area).filter((unit) => unit.rank < 2 || chargerOf(half, unit));
}

/** Null takes it off the board. A brigade comes in behind those that are there. */
export function place(half: HalfTurn, unit: Unit, to: AreaId | null): void {
  const { side, arm } = entryOf(half, unit);
  const lists = arm === 'guns' ? half.batteries : half.brigades;
  const from = unit.area;
  if (from === to) return;
  unit.area = to;
  if (from !== null) {
    at(lists, from).splice(at(lists, from).indexOf(unit), 1);
    if (arm !== 'guns') rank(half, from);
    if (at(half.brigades, from).length + at(half.batteries, from).length === 0) half.holders[from] = null;
  }
  if (to === null) return;
  half.holders[to] = side;
  const count = at(lists, to).push(unit);
  if (arm === 'guns') at(lists, to).sort((a, b) => a.id - b.id);
  else unit.rank = count - 1;
}

/** Returns the stands that it really lost: a brigade's last goes with the one before. */
export function lose(half: HalfTurn, unit: Unit, stands: number): number {
  const lost = unit.stands - stands > 1 ? stands : unit.stands;
  unit.stands -= lost;
  countLoss(half, entryOf(half, unit), lost);
  if (unit.stands === 0) {
    half.chargers = half.chargers.filter((charger) => charger.unit !== unit);
    const { area } = unit;
    unit.order = null;
    place(half, unit, null);
    half.isAreaLost ||= area !== null && half.holders[area] === null;
  }
  return lost;
}

export function loseWhole(
  half: HalfTurn,
  unit: Unit,
  area: AreaId,
  how: 'surrenders' | 'flees' | 'captured',
) {
  const stands = lose(half, unit, unit.stands);
  tell(half, entryOf(half, unit).side, { type: 'unit-lost', unit: unit.id, area, stands, how });
}

export function disorder(units: readonly Unit[]): void {
  for (const unit of units) if (unit.status === 'good') unit.status = 'disordered';
}

/** A second damage destroys it. Returns the stands lost. */
export function damage(half: HalfTurn, battery: Unit): number {
  const lost = battery.damaged ? lose(half, battery, 1) : 0;
  battery.damaged = true;
  battery.status = 'silenced';
  return lost;
}
