import type { ComponentChildren } from 'preact';
import type { NearGoal } from '../../engine/goals';
import {
  hasThresholds,
  type Leads,
  type Result,
  type Scale,
  shortfallOf,
  standingOf,
} from '../../engine/result';
import { at } from '../../engine/lists';
import { type BySide, enemyOf, type Side } from '../../engine/side';
import { halves, NATION } from '../common/words';
import type { Story } from './result-words';
import type { Row } from './Section';

/** One side's points, and where they came from. */
export interface Ledger {
  /** The side's name, unless given. */
  title?: string;
  total: string;
  rows: readonly Row[];
}

/** How a game stands. The top bar, the score's page and the result are all made from it. */
export interface Score {
  /** The name of its page. */
  title: string;
  /** What the score is counted in, to follow a number. */
  unit: (amount: number) => string;
  ledgers: BySide<Ledger>;
  /** What is read against the scale if the game ended now: the Union's lead, or the one score that is kept. */
  leads: Leads;
  /** Who wins as this turn ends, whatever the lead, unless something changes. */
  aboutToWin?: Side;
  scale: Scale;
  /** The least by which the lead can change. */
  step: number;
  /** What belongs to neither ledger. */
  summary?: readonly Row[];
  note?: string;
  /** Whether the game ended by something other than the points or a resignation. */
  sudden: boolean;
  /** These two are worked out only when they are read. */
  goalsOf: (side: Side) => NearGoal[];
  story: () => Story;
}

/** How a game stands whose result is not read off one scale. It gives the words that the kit would make from a `Score`. */
export interface WordedScore extends Pick<Score, 'title' | 'goalsOf'> {
  standing: { side: Side; words: string };
  needs: (side: Side) => string;
  meaning: string;
  reason: (result: Result) => string;
  sheet: ComponentChildren;
  /** What the result opens with. */
  epilogue?: ComponentChildren;
}

export type AnyScore = Score | WordedScore;

export const isWorded = (score: AnyScore) => 'standing' in score;

export const inVp = (vp: number) => `${halves(vp)} VP`;

/** The top bar's two lines: "Union", "ahead by 3". */
export function standingWords(score: AnyScore, result: Result | null): { side?: Side; words: string } {
  if (isWorded(score)) return result ? { side: result.winner, words: 'has won' } : score.standing;
  const { leads, scale, step, aboutToWin, sudden } = score;
  if (result && (sudden || result.resigned)) return { side: result.winner, words: 'has won' };
  if (aboutToWin) return { side: aboutToWin, words: 'about to win' };
  const standing = standingOf(leads, scale, step);
  if (!standing) return { words: 'to call' };
  const { leader: side, margin } = standing;
  if (hasThresholds(scale) && !result) {
    // A side that has done nothing yet is not "ahead": the other has a score to reach.
    const spare = leads[0] - at(scale.levels, 2);
    const words =
      spare < 0 ? `needs ${score.unit(-spare)}` : spare > 0 ? `${halves(spare)} to spare` : 'just enough';
    return { side: scale.side, words };
  }
  if (margin === 0) return { side, words: result ? 'won the tie' : 'wins a tie' };
  return { side, words: `${result ? 'won' : 'ahead'} by ${halves(margin)}${leads[0] < leads[1] ? '+' : ''}` };
}

/** What a side lacks for a win or, if it is winning, for a better one. */
export function needsWords(score: AnyScore, side: Side): string {
  if (isWorded(score)) return score.needs(side);
  const { leads, scale, step, aboutToWin } = score;
  const name = `The ${NATION[side]}`;
  if (aboutToWin === side) return `${name} wins as this turn ends, if nothing changes.`;
  if (aboutToWin) return `${name} loses unless it stops the ${NATION[enemyOf(side)]} this turn.`;
  const lacks = leads.map((lead) => shortfallOf(side, lead, scale, step));
  const [least, most] = [Math.min(...lacks), Math.max(...lacks)];
  if (most > 0) {
    const range = least === most ? '' : least > 0 ? `${halves(least)} to ` : 'up to ';
    return `${name} ${least > 0 ? 'needs' : 'may need'} ${range}${halves(most)} more to win.`;
  }
  const lacksFor = (level: Result['level']) => shortfallOf(side, leads[0], scale, step, level);
  const next = (['substantive', 'decisive'] as const).find((level) => lacksFor(level) > 0);
  if (!next || leads[0] < leads[1]) return `${name} needs only to keep its lead.`;
  return `${name} would win now. With ${halves(lacksFor(next))} more, its victory is ${next}.`;
}

/** What it takes to win, for someone who has not read the rules. */
export function parMeaning({ scale, unit }: Pick<Score, 'scale' | 'unit'>): string {
  if (hasThresholds(scale)) {
    const [keeper, other] = [NATION[scale.side], NATION[enemyOf(scale.side)]];
    return `There is one score. The ${keeper} wins by ending with ${unit(at(scale.levels, 2))} or more, and the ${other} by keeping it below that.`;
  }
  const { par } = scale;
  if (par === 0) return 'Whoever has more at the end wins, and a tie goes to the Confederacy.';
  const [side, lead] =
    par > 0
      ? (['union', `more than ${unit(par)}`] as const)
      : (['confederate', `${unit(-par)} or more`] as const);
  return `To make the game fair, the ${NATION[side]} wins only if it outscores the ${NATION[enemyOf(side)]} by ${lead}. That handicap is called par, and it is counted in above.`;
}
