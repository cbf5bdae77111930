import { type Seed, SeededDice } from '../engine/dice';
import type { Referee } from '../engine/referee';
import type { RulesetName, Rulesets } from '../rules';
import { blockGeneral } from '../games/blocks/ai';
import { fieldArmyGeneral } from '../games/field-armies/ai';
import type { General, Style } from './general';
import type { Plan } from './plan';

const GENERALS: { [K in RulesetName]: General<Rulesets[K]> } = {
  blocks: blockGeneral,
  'field-armies': fieldArmyGeneral,
};

/** The computer's whole mind. The same campaign, view, style and seed always give the same plan. */
export function think<K extends RulesetName>(
  ruleset: K,
  { rules, scenario }: Referee<Rulesets[K]>,
  view: Rulesets[K]['view'],
  style: Style,
  seed: Seed,
): Plan<Rulesets[K]> {
  const general: General<Rulesets[K]> = GENERALS[ruleset];
  return {
    questionKey: rules.questionKey(view),
    actions: general(scenario, view, style, new SeededDice(seed)),
  };
}
