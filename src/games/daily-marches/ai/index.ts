import type { General } from '../../../ai/general';
import { randomAction } from '../../../ai/random';
import { type MarchTypes, rules } from '../rules';

export const general: General<MarchTypes> = (scenario, view, _style, dice) => {
  const decision = rules.decision(scenario, view);
  return decision ? [randomAction(decision, dice)] : [];
};
