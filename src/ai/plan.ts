import type { Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';

/** Actions that a general has settled on, and the question that they were meant for. */
export interface Plan<T extends RulesetTypes> {
  questionKey: string;
  actions: readonly T['action'][];
}

/** The plan's next action and what is left of it, or null if it is spent or events have overtaken it. */
export function follow<T extends RulesetTypes>(
  { rules, scenario }: Referee<T>,
  plan: Plan<T> | null,
  view: T['view'],
): { action: T['action']; rest: Plan<T> } | null {
  if (plan?.questionKey !== rules.questionKey(view)) return null;
  const [action, ...actions] = plan.actions;
  if (action === undefined || rules.refusal(scenario, view, action) !== null) return null;
  return { action, rest: { ...plan, actions } };
}
