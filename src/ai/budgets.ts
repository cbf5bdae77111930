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
  /** How often a lesser plan is taken, in a hundred. */
  slips: number;
}

export const BUDGETS: Record<Level, Budget> = {
  easy: { candidates: 6, variations: 0, finalists: 2, worlds: 2, replies: 0, slips: 45 },
  normal: { candidates: 5, variations: 0, finalists: 3, worlds: 6, replies: 0, slips: 10 },
  hard: { candidates: 16, variations: 16, finalists: 8, worlds: 24, replies: 0, slips: 0 },
};
