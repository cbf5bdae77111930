import type { Dice } from '../engine/dice';
import type { CoreRules, RulesetTypes } from '../engine/ruleset';
import type { Features } from './value';

/** One or more actions, to be taken in order at one question. */
export interface Candidate<T extends RulesetTypes> {
  actions: readonly T['action'][];
  /** What a rule of thumb thinks it worth, in points, beside the others. */
  gain: number;
}

/** All that the planner knows of a game. Every plan is tried on the real rules. */
export interface Tactics<T extends RulesetTypes> {
  rules: CoreRules<T>;
  /** A few dozen sensible and legal answers to the viewer's question, the best first. It need make no more than the `most` that are wanted. */
  candidates(scenario: T['scenario'], view: T['view'], dice: Dice, most?: number): Candidate<T>[];
  /** A cheap, fair answer to any question. */
  quick(scenario: T['scenario'], view: T['view'], dice: Dice): T['action'];
  features(scenario: T['scenario'], state: T['state']): Features;
  /** A number that changes when a move has been played out, with all the small questions that it raises. */
  moveNumber(state: T['state']): number;
}
