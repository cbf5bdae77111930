import type { Budget } from '../../../ai/budgets';
import { type General, isIdea } from '../../../ai/general';
import { plan } from '../../../ai/planner';
import { networksOf } from '../../../ai/value';
import type { BlockTypes } from '../rules';
import type { Scenario } from '../rules/scenario';
import { today } from '../rules/today';
import type { View } from '../rules/view';
import { probeFor } from './answers';
import { disguised, withDummiesAlong } from './disguise';
import { beginner, IDEA_MANNERS } from './manners';
import { givesOrders, quickPlan, tactics } from './tactics';
import weights from './weights.json' with { type: 'json' };

const BUDGETS: Record<'normal' | 'hard', Budget> = {
  normal: { candidates: 4, variations: 80, finalists: 2, worlds: 6, replies: 0, slips: 10 },
  hard: {
    candidates: 12,
    variations: 400,
    finalists: 8,
    worlds: 12,
    replies: 0,
    slips: 0,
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

/** The networks are poor judges of what hangs on one move, and the last turn is cheap to play to its end. */
const LAST_TURN: typeof BUDGETS = {
  normal: { ...BUDGETS.normal, candidates: 6, finalists: 6, slips: 0, answers: { worlds: 1, variations: 8 } },
  hard: { ...BUDGETS.hard, candidates: 16, finalists: 16, worlds: 24 },
};

function budgetFor({ campaign }: Scenario, view: View, level: keyof typeof BUDGETS): Budget {
  if (!givesOrders(view)) return IN_BATTLE[level];
  // A deployment that can be foreseen is no secret.
  if (view.step === 'deployment') return { ...BUDGETS[level], variations: 30, slips: 60 };
  // A second look, after an attack that met more than a screen, has little left to choose.
  const isSpent =
    view.command?.cap === 0 &&
    view.own.some(({ ordered }) => ordered) &&
    !view.own.some(({ onward }) => onward > 0);
  if (isSpent) return { ...BUDGETS.normal, slips: 0 };
  return (view.turn === campaign.turns ? LAST_TURN : BUDGETS)[level];
}

const networks = networksOf(weights);

const choose: General<BlockTypes> = (scenario, view, style, dice) => {
  if (style === 'easy') return quickPlan(scenario, view, beginner(view, dice));
  const probe = view.step === 'orders' && probeFor(today(scenario, view), view);
  if (probe) return [probe];
  if (isIdea(style)) return quickPlan(scenario, view, IDEA_MANNERS[style]);
  const level = scenario.units.length > MOST_BLOCKS ? 'normal' : style;
  return plan(tactics, networks, scenario, view, budgetFor(scenario, view, level), dice);
};

export const general: General<BlockTypes> = (scenario, view, style, dice) =>
  disguised(view, withDummiesAlong(scenario, view, choose(scenario, view, style, dice), dice));
