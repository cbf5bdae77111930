import type { Budget } from '../../../ai/budgets';
import { type General, isIdea } from '../../../ai/general';
import { plan } from '../../../ai/planner';
import { networksOf } from '../../../ai/value';
import type { Level } from '../../../engine/level';
import type { BrigadeTypes } from '../rules';
import { actionByIdea } from './ideas';
import { tactics } from './tactics';
import weights from './weights.json' with { type: 'json' };

/** A plan is one action, so there is nothing to breed. Ground is won only if it is kept, so `hard` plays four turns on. */
export const BUDGETS: Record<Level, Budget> = {
  easy: { candidates: 6, variations: 0, finalists: 2, worlds: 2, replies: 0, slips: 60 },
  normal: { candidates: 4, variations: 0, finalists: 2, worlds: 6, replies: 0, slips: 10 },
  hard: { candidates: 12, variations: 0, finalists: 8, worlds: 30, replies: 7, slips: 0 },
};

const networks = networksOf(weights);

export const general: General<BrigadeTypes> = (scenario, view, style, dice) =>
  isIdea(style)
    ? [actionByIdea(scenario, view, style)]
    : plan(tactics, networks, scenario, view, BUDGETS[style], dice);
