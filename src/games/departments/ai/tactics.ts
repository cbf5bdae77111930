import type { Tactics } from '../../../ai/tactics';
import type { DepartmentTypes } from '../rules';
import { core } from '../rules/core';
import { candidates, quick } from './candidates';
import { features } from './features';
import { worldFor } from './world';

export const tactics: Tactics<DepartmentTypes> = {
  rules: { ...core, imagine: worldFor },
  candidates,
  quick,
  features,
  moveNumber: ({ turn }) => turn,
};
