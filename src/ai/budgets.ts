import { type Dice, drawFrom } from '../engine/dice';
import { at } from '../engine/lists';
import type { Level } from '../engine/level';

/** It counts positions and not time, so that a seed gives the same game on any device. */
export interface Budget {
  /** The candidates that start as plans, and the variations that are bred from the best. */
  candidates: number;
  variations: number;
  /** The plans that race, and the worlds that the last two of them are tried in. */
  finalists: number;
  worlds: number;
  /** The moves, of either side, that are played after a plan in the race. */
  replies: number;
  /** For drafts, in place of `replies`: the worlds in which the enemy seeks his best answer to each finalist, and the variations that he tries. */
  answers?: { worlds: number; variations: number };
  /** How often a lesser plan is taken, in a hundred. */
  slips: number;
}

export const BUDGETS: Record<Level, Budget> = {
  easy: { candidates: 6, variations: 0, finalists: 2, worlds: 2, replies: 0, slips: 45 },
  normal: { candidates: 5, variations: 0, finalists: 3, worlds: 6, replies: 0, slips: 10 },
  hard: { candidates: 16, variations: 16, finalists: 8, worlds: 24, replies: 0, slips: 0 },
};

/** A slip takes one of this many plans after the best. */
const LESSER = 4;
/** The most that a slip gives away, as a share of the doubt. It is a mistake, and never throws the game. */
const SLIP = 0.3;

/** Now and then, a lesser plan of a field that is in order. */
export function slipIn<Plan extends { score: number }>(
  field: readonly Plan[],
  doubt: number,
  { slips }: Budget,
  dice: Dice,
): Plan | undefined {
  const lesser = field.slice(1, LESSER + 1).filter(({ score }) => at(field, 0).score - score < SLIP * doubt);
  return lesser.length > 0 && dice.draw(100) < slips ? drawFrom(dice, lesser) : undefined;
}
