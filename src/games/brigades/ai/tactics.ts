import type { Tactics } from '../../../ai/tactics';
import type { BrigadeTypes } from '../rules';
import { core } from '../rules/core';
import { play } from '../rules/turn';
import { candidates, quick } from './candidates';
import { features } from './features';

export const tactics: Tactics<BrigadeTypes> = {
  rules: {
    ...core,
    apply: (scenario, state, action, dice) => ({
      state: play(scenario, state, action, dice, null),
      events: [],
    }),
  },
  candidates,
  quick,
  features,
  moveNumber: ({ turn, side }) => 2 * turn + Number(side === 'union'),
};
