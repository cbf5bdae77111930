import type { Dice } from '../../../engine/dice';
import type { Event } from './events';
import type { Scenario } from './scenario';
import { today } from './special/today';
import type { State } from './state';
import { witness } from './witness';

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

/** Records an event. Sightings are written here alone, and only from what both players saw. */
export function tell({ state, events }: Game, event: Event): void {
  events.push(event);
  const seen = event.type === 'sighted' ? witness(event, 'table') : null;
  if (seen?.type === 'sighted') state.sightings = state.sightings.with(seen.sighting.block, seen.sighting);
}
