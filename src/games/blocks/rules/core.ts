// All that the computer needs of the rules, so that its worker is built without the rest.
import { waitingFor } from '../../../engine/decision';
import type { CoreRules } from '../../../engine/ruleset';
import type { BlockTypes } from '.';
import { apply } from './apply';
import { imagine } from './imagine';
import { prepare } from './prepare';
import { askedOf } from './question';
import { refusal } from './refusal';
import { view } from './view';
import { reveals } from './witness';

export const core: CoreRules<BlockTypes> = {
  prepare,
  view,
  waiting: (state) => waitingFor(askedOf(state)),
  refusal,
  apply,
  questionKey: ({ turn, active, step }) => `turn ${turn}, ${active} ${step}`,
  imagine,
  reveals,
};
