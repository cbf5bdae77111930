import { type Budget, BUDGETS } from '../../../ai/budgets';
import { type General, isIdea } from '../../../ai/general';
import { plan } from '../../../ai/planner';
import { networksOf } from '../../../ai/value';
import type { Level } from '../../../engine/level';
import type { DepartmentTypes } from '../rules';
import { quick } from './candidates';
import { tactics } from './tactics';
import weights from './weights.json' with { type: 'json' };

/** A world costs five seats' orders here, and more of them than this won no more games. */
const CHANGES: Partial<Record<Level, Partial<Budget>>> = {
  normal: { worlds: 2 },
  hard: { candidates: 10, finalists: 4, worlds: 18 },
};

const networks = networksOf(weights);

export const general: General<DepartmentTypes> = (scenario, view, style, dice) =>
  isIdea(style)
    ? [quick(scenario, view, dice, style)]
    : plan(tactics, networks, scenario, view, { ...BUDGETS[style], ...CHANGES[style] }, dice);
