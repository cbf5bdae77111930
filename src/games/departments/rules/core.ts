import type { CoreRules } from '../../../engine/ruleset';
import type { DepartmentTypes } from '.';
import { apply } from './apply';
import { imagine } from './imagine';
import { prepare } from './prepare';
import { refusal } from './refusal';
import { questionKey, view, waiting } from './view';

export const core: CoreRules<DepartmentTypes> = {
  prepare,
  view,
  waiting,
  refusal,
  apply,
  questionKey,
  imagine,
  // A draft raises no event, and nothing else can be taken back.
  reveals: () => true,
};
