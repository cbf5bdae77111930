import type { Dice } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { Event } from './events';
import type { Scenario } from './scenario';
import { MOST_FATIGUE, type State, type Unit, type UnitId } from './state';

/** What the rules work on while one action is played out. The state is a copy, whose fields are replaced. */
export interface Game {
  readonly scenario: Scenario;
  readonly state: State;
  readonly dice: Dice;
  readonly events: Event[];
}

/** Field by field, since a spread of so many is several times slower, and this is made twice for every action. */
export const copyOf = (state: State): State => ({
  turn: state.turn,
  step: state.step,
  active: state.active,
  initiative: state.initiative,
  units: state.units,
  leaders: state.leaders,
  weather: state.weather,
  bridges: state.bridges,
  razed: state.razed,
  control: state.control,
  losses: state.losses,
  stragglers: state.stragglers,
  transferable: state.transferable,
  resting: state.resting,
  march: state.march,
  attack: state.attack,
  breach: state.breach,
  retreat: state.retreat,
  hidden: state.hidden,
  unsearched: state.unsearched,
  memo: state.memo,
  result: state.result,
  hiddenAt: state.hiddenAt,
});

export const tell = ({ events }: Game, event: Event) => void events.push(event);

export function changed(units: readonly Unit[], unit: UnitId, changes: Partial<Unit>): Unit[] {
  const was = at(units, unit);
  const copy = units.slice();
  copy[unit] = {
    hex: changes.hex ?? was.hex,
    manpower: changes.manpower ?? was.manpower,
    fatigue: changes.fatigue ?? was.fatigue,
    exhausted: changes.exhausted ?? was.exhausted,
    disorganised: changes.disorganised ?? was.disorganised,
    demoralised: changes.demoralised ?? was.demoralised,
    works: changes.works ?? was.works,
    refused: changes.refused ?? was.refused,
    laying: changes.laying ?? was.laying,
  };
  return copy;
}

export function change({ state }: Game, unit: UnitId, changes: Partial<Unit>): void {
  state.units = changed(state.units, unit, changes);
}

export function tire(game: Game, unit: UnitId, by: number, changes: Partial<Unit> = {}): void {
  const fatigue = Math.min(MOST_FATIGUE, at(game.state.units, unit).fatigue + by);
  change(game, unit, { fatigue, ...changes });
}

export function remember({ state }: Game, key: string, value: number): void {
  if (state.memo[key] !== value) state.memo = { ...state.memo, [key]: value };
}
