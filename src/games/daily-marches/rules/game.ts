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

export const tell = ({ events }: Game, event: Event) => void events.push(event);

export function change({ state }: Game, unit: UnitId, changes: Partial<Unit>): void {
  state.units = state.units.with(unit, { ...at(state.units, unit), ...changes });
}

export function tire(game: Game, unit: UnitId, by: number, changes?: Partial<Unit>): void {
  const fatigue = Math.min(MOST_FATIGUE, at(game.state.units, unit).fatigue + by);
  change(game, unit, { ...changes, fatigue });
}

export function remember({ state }: Game, key: string, value: number): void {
  state.memo = { ...state.memo, [key]: value };
}
