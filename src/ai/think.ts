import { type Seed, SeededDice } from '../engine/dice';
import type { CoreRules, RulesetTypes } from '../engine/ruleset';
import type { General, Style } from './general';
import type { Plan } from './plan';

/** The same campaign, view, style and seed always give the same plan. */
export function think<T extends RulesetTypes>(
  general: General<T>,
  { rules, scenario }: { rules: CoreRules<T>; scenario: T['scenario'] },
  view: T['view'],
  style: Style,
  seed: Seed,
): Plan<T> {
  return {
    questionKey: rules.questionKey(view),
    actions: general(scenario, view, style, new SeededDice(seed)),
  };
}
