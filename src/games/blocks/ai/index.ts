import type { Budget } from '../../../ai/budgets';
import { type General, isIdea } from '../../../ai/general';
import { plan } from '../../../ai/planner';
import { networksOf } from '../../../ai/value';
import type { BlockTypes } from '../rules';
import { today } from '../rules/today';
import { probeFor } from './answers';
import { disguised } from './disguise';
import { beginner, IDEA_MANNERS } from './manners';
import { givesOrders, quickPlan, tactics } from './tactics';
import weights from './weights.json' with { type: 'json' };

export const BUDGETS: Record<'normal' | 'hard', Budget> = {
  normal: { candidates: 4, variations: 80, finalists: 2, worlds: 6, replies: 0, slips: 10 },
  hard: {
    ...{ candidates: 12, variations: 400, finalists: 8, worlds: 12, replies: 0, slips: 0 },
    answers: { worlds: 3, variations: 15 },
  },
};

/** The answers of a battle are few and cheap to try, and have much luck in them. */
const IN_BATTLE: typeof BUDGETS = {
  normal: { candidates: 4, variations: 0, finalists: 4, worlds: 12, replies: 0, slips: 0 },
  hard: { candidates: 6, variations: 0, finalists: 6, worlds: 48, replies: 0, slips: 0 },
};

/** With more blocks than this, `hard` would outlast the worker's time on a phone, and so it thinks as `normal` does. */
const MOST_BLOCKS = 200;

const networks = networksOf(weights);

const choose: General<BlockTypes> = (scenario, view, style, dice) => {
  if (style === 'easy') return quickPlan(scenario, view, beginner(view, dice));
  const probe = view.step === 'orders' && probeFor(today(scenario, view), view);
  if (probe) return [probe];
  if (isIdea(style)) return quickPlan(scenario, view, IDEA_MANNERS[style]);
  const level = scenario.units.length > MOST_BLOCKS ? 'normal' : style;
  return plan(tactics, networks, scenario, view, (givesOrders(view) ? BUDGETS : IN_BATTLE)[level], dice);
};

export const general: General<BlockTypes> = (scenario, view, style, dice) =>
  disguised(view, choose(scenario, view, style, dice));
