import { waitingFor } from '../../../engine/decision';
import type { CoreRules } from '../../../engine/ruleset';
import type { MarchTypes } from '.';
import { apply } from './apply';
import { askedOf } from './decision';
import { imagine, view } from './hiding';
import { prepare } from './prepare';
import { refusal } from './refusal';

export const core: CoreRules<MarchTypes> = {
  prepare,
  view,
  waiting: (state) => waitingFor(askedOf(state)),
  refusal,
  apply,
  // A march that finds hidden units needs a new plan.
  questionKey: ({ turn, initiative, active, step, hidden }) =>
    `turn ${turn}, action ${initiative.count}, ${active} ${step}${step === 'march' ? ` ${hidden.length}` : ''}`,
  imagine,
  reveals: ({ type }) => type === 'revealed' || type === 'searched',
};
