import { BUDGETS } from '../../../ai/budgets';
import { type General, isIdea } from '../../../ai/general';
import { plan } from '../../../ai/planner';
import { networksOf } from '../../../ai/value';
import type { DepartmentTypes } from '../rules';
import { quick } from './candidates';
import { tactics } from './tactics';
import weights from './weights.json' with { type: 'json' };

const networks = networksOf(weights);

export const general: General<DepartmentTypes> = (scenario, view, style, dice) =>
  isIdea(style)
    ? [quick(scenario, view, dice, style)]
    : plan(tactics, networks, scenario, view, BUDGETS[style], dice);
