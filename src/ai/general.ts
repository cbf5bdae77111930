import type { Dice } from '../engine/dice';
import type { Level } from '../engine/level';
import type { RulesetTypes } from '../engine/ruleset';

/** Strategies of one idea. They are there to be beaten, and show up a weak general or a broken rule. */
export const IDEAS = [
  'sit-still',
  'rush',
  'great-stack',
  'raid',
  'hold-objectives',
  'take-empty',
  'split-up',
] as const;
export type Idea = (typeof IDEAS)[number];

export type Style = Level | Idea;

export const isIdea = (style: Style): style is Idea => IDEAS.some((idea) => idea === style);

/**
 * What the seat that is asked should do: one action, or several to be taken in order at this question.
 * It is given that seat's own view and nothing else, and `dice` that have no tie to the game's.
 */
export type General<T extends RulesetTypes> = (
  scenario: T['scenario'],
  view: T['view'],
  style: Style,
  dice: Dice,
) => T['action'][];
