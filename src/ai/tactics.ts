import type { Dice } from '../engine/dice';
import type { CoreRules, RulesetTypes } from '../engine/ruleset';
import type { Features } from './value';

/** One or more actions, to be taken in order at one question. */
export interface Candidate<T extends RulesetTypes> {
  actions: readonly T['action'][];
  /** What a rule of thumb thinks it worth, in points, beside the others. */
  gain: number;
}

/** A whole plan that its game can judge without dice, and vary. */
export interface Draft<T extends RulesetTypes> {
  /** The same for the same plan. */
  key: string;
  /** The same for plans that differ only in details. The best of each family goes on to be tried. */
  family: string;
  /** What a rule of thumb thinks it worth, in points, beside the others. */
  gain: number;
  actions(): T['action'][];
  /** Of the position that it is expected to lead to. */
  features(): Features;
  vary(): Draft<T>;
}

/** All that the planner knows of a game. Every plan is tried on the real rules. */
export interface Tactics<T extends RulesetTypes> {
  rules: CoreRules<T>;
  /** A few dozen sensible and legal answers to the viewer's question, the best first. It need make no more than the `most` that are wanted. */
  candidates(scenario: T['scenario'], view: T['view'], dice: Dice, most?: number): Candidate<T>[];
  /** For a question whose plans are too many to list, a few to start from. If there are any, they stand in for `candidates`. */
  drafts?(scenario: T['scenario'], view: T['view'], dice: Dice): Draft<T>[];
  /** If the action would end a draft, the position that is expected of it, with no dice rolled. */
  expected?(scenario: T['scenario'], state: T['state'], action: T['action']): Features | null;
  /** A cheap, fair answer to any question. */
  quick(scenario: T['scenario'], view: T['view'], dice: Dice): T['action'];
  /** `quick`'s next few answers, for a game that finds them together. Self-play is quicker by it. */
  quickPlan?(scenario: T['scenario'], view: T['view'], dice: Dice): T['action'][];
  features(scenario: T['scenario'], state: T['state']): Features;
  /** A number that changes when a move has been played out, with all the small questions that it raises. */
  moveNumber(state: T['state']): number;
}
