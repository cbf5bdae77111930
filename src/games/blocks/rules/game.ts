import type { Dice } from '../../../engine/dice';
import { withItem } from '../../../engine/lists';
import type { Event } from './events';
import type { Scenario } from './scenario';
import type { Almanac, State } from './state';
import { almanacOf, today } from './today';

/** What the rules work on while one action is played out. The state is a copy, changed in place. */
export interface Game {
  /** As it is today. */
  scenario: Scenario;
  readonly state: State;
  readonly dice: Dice;
  readonly events: Event[];
}

export const gameOf = (scenario: Scenario, state: State, dice: Dice): Game => ({
  scenario: today(scenario, state),
  state,
  dice,
  events: [],
});

/** Records an event. Sightings are written here alone, from an event that both players are told. */
export function tell({ state, events }: Game, event: Event): void {
  events.push(event);
  if (event.type === 'sighted')
    state.sightings = withItem(state.sightings, event.sighting.block, event.sighting);
}

export function updateAlmanac(game: Game, changes: Partial<Almanac>): void {
  game.state.almanac = { ...almanacOf(game.state), ...changes };
  game.scenario = today(game.scenario, game.state);
}
