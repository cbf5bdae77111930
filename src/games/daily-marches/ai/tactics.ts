import type { Tactics } from '../../../ai/tactics';
import type { MarchTypes } from '../rules';
import { core } from '../rules/core';
import { candidates } from './candidates';
import { features } from './features';
import { quick } from './quick';

export const tactics: Tactics<MarchTypes> = {
  rules: core,
  candidates,
  quick,
  features,
  // A pass is judged where it stands, and not after the enemy's next action.
  moveNumber: ({ initiative }) => 2 * initiative.count + Number(initiative.passed),
};
