import type { Tactics } from '../../../ai/tactics';
import type { DepartmentTypes } from '../rules';
import { core } from '../rules/core';
import { plainSeal } from '../rules/decision';
import { direct } from './battles';
import { candidates, quick } from './candidates';
import { features } from './features';
import { worldFor } from './world';

export const tactics: Tactics<DepartmentTypes> = {
  rules: { ...core, imagine: worldFor },
  candidates,
  quick,
  reply: (_, view) => (view.battle ? direct(view.battle) : plainSeal(view)),
  features,
  moveNumber: ({ turn }) => turn,
};
