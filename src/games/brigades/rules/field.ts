// A position sorted by area, which is how nearly every rule reads it.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, enemyOf, type Side } from '../../../engine/side';
import type { Scenario, UnitEntry } from './scenario';
import { HOLD, type Order, type State, type Unit } from './state';

export const MOST_BRIGADES = 4;
export const MEN_A_STAND = 200;

export interface Field {
  scenario: Scenario;
  state: State;
  /** By area. Brigades are in rank order, and batteries in table order. */
  brigades: Unit[][];
  batteries: Unit[][];
  holders: (Side | null)[];
  /** The stands that each side and each command has lost. */
  lost: BySide<number>;
  commandsLost: number[];
}

export function fieldOf(scenario: Scenario, state: State): Field {
  const { areas } = scenario.map;
  const field: Field = {
    scenario,
    state,
    brigades: areas.map(() => []),
    batteries: areas.map(() => []),
    holders: areas.map(() => null),
    lost: { union: 0, confederate: 0 },
    commandsLost: scenario.commands.map(() => 0),
  };
  for (const unit of state.units) {
    const entry = entryOf(field, unit);
    if (unit.stands < entry.stands) countLoss(field, entry, entry.stands - unit.stands);
    if (unit.area === null) continue;
    field.holders[unit.area] = entry.side;
    if (entry.arm === 'guns') at(field.batteries, unit.area).push(unit);
    else at(field.brigades, unit.area)[unit.rank] = unit;
  }
  return field;
}

export function countLoss(field: Field, { side, command }: UnitEntry, stands: number): void {
  field.lost[side] += stands;
  if (command !== null) field.commandsLost[command] = at(field.commandsLost, command) + stands;
}

export const entryOf = ({ scenario }: Pick<Field, 'scenario'>, { id }: Unit) => at(scenario.units, id);

export function conditionOf(field: Pick<Field, 'scenario'>, unit: Unit): 'fresh' | 'worn' | 'spent' {
  const share = unit.stands / entryOf(field, unit).stands;
  return share <= 0.5 ? 'spent' : share <= 0.75 ? 'worn' : 'fresh';
}

/** The order that a unit is under. Reserve guns have no division to take one from. */
export function orderOf(field: Pick<Field, 'scenario' | 'state'>, unit: Unit): Order {
  const { division } = entryOf(field, unit);
  return unit.order ?? (division === null ? HOLD : at(field.state.divisions, division).order);
}

export const isEnemy = ({ holders }: Field, side: Side, area: AreaId) => holders[area] === enemyOf(side);

export function isNextTo({ scenario, holders }: Field, side: Side, area: AreaId): boolean {
  for (const next of at(scenario.neighbours, area)) if (holders[next] === side) return true;
  return false;
}

/** By area: whether it is next to that side's enemy. */
export function contactOf({ scenario, holders }: Field, side: Side): boolean[] {
  const contact = holders.map(() => false);
  const enemy = enemyOf(side);
  holders.forEach((holder, area) => {
    if (holder === enemy) for (const next of at(scenario.neighbours, area)) contact[next] = true;
  });
  return contact;
}

export const hasHeavyCasualties = ({ scenario, commandsLost }: Field, command: number) =>
  at(commandsLost, command) >= at(scenario.commands, command).threshold;
