import { waitingFor } from '../../../engine/decision';
import type { CoreRules } from '../../../engine/ruleset';
import type { BrigadeTypes } from '.';
import type { Event } from './events';
import { refusal } from './orders';
import { prepare } from './prepare';
import type { State } from './state';
import { play } from './turn';

const stateOf = ({ turn, side, result, units, divisions, corps, arrivals, keys, playsOn }: State): State => ({
  turn,
  side,
  result,
  units,
  divisions,
  corps,
  arrivals,
  keys,
  playsOn,
});

export const core: CoreRules<BrigadeTypes> = {
  prepare,
  view: (_, state, viewer) => ({ ...state, viewer }),
  waiting: ({ side, result }) => waitingFor(result ? null : { side, secret: false }),
  refusal,
  apply(scenario, state, action, dice) {
    const events: Event[] = [];
    return { state: play(scenario, state, action, dice, events), events };
  },
  questionKey: ({ turn, side }) => `turn ${turn}, ${side} orders`,
  imagine: (_, view) => stateOf(view),
  reveals: () => false,
};
