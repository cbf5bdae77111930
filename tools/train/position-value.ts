// A position's worth, taken apart: an account for each prize, and one for all the rest. Each can then be checked alone.
import { appraise, clashesOn } from '../../src/games/blocks/ai/appraise';
import { banked } from '../../src/games/blocks/ai/arrears';
import type { Board } from '../../src/games/blocks/ai/board';
import { forceValue } from '../../src/games/blocks/ai/forces';
import type { Lesson } from '../../src/games/blocks/ai/lesson';
import type { Reader } from '../../src/games/blocks/ai/lessons';
import type { Prize } from '../../src/games/blocks/ai/prizes';
import { prizeValue } from '../../src/games/blocks/ai/prospects';
import { threatsOn } from '../../src/games/blocks/ai/threats';
import { sum } from '../../src/engine/lists';
import type { Award } from '../../src/games/blocks/rules/state';
import type { View } from '../../src/games/blocks/rules/view';

export interface Reading {
  lesson: Lesson;
  signs: Float64Array;
  stake: number;
}

/** By name, the VP that the mover has had and can expect, and the lessons that were read to say so. */
export type Accounts = Map<string, { vp: number; readings: Reading[] }>;

const FORCES = 'forces';

export const worthOf = (readings: readonly Reading[]) =>
  sum(readings, ({ lesson, signs, stake }) => stake * lesson.read(signs));

export function accountsOf(imagined: Board, view: View): Accounts {
  const board = { ...imagined, doctrine: { ...imagined.doctrine, rashness: 0 } };
  const { side } = board.mover;
  // Appraising the whole settles where the beaten will go, for every account alike.
  const clashes = clashesOn(board);
  appraise(board, undefined, clashes);
  const accounts: Accounts = new Map();
  const enter = (name: string, vp: number, readings: Reading[] = []) =>
    accounts.set(name, { vp: vp + (accounts.get(name)?.vp ?? 0), readings });
  const reckon = (name: string, value: typeof forceValue, part: Board, less: number) => {
    const readings: Reading[] = [];
    const read: Reader = (lesson, stake) => {
      readings.push({ lesson, signs: lesson.signs.slice(), stake });
      return stake * lesson.read();
    };
    enter(name, appraise(part, (each) => value(each, threatsOn(each), read), clashes) - less, readings);
  };

  enter(FORCES, banked(board.scenario, { ...view, awards: [] }, side));
  for (const award of view.awards) enter(accountFor(award), award.side === side ? award.vp : -award.vp);
  reckon(FORCES, forceValue, board, 0);
  const losses = appraise(board, () => 0, clashes);
  for (const prize of board.prizes) reckon(nameOf(prize), prizeValue, { ...board, prizes: [prize] }, losses);
  return accounts;
}

function nameOf({ kind, index, area }: Prize): string {
  if (kind === 'inroad') return `inroad ${index} ${area}`;
  return `${kind === 'bounty' || kind === 'once' ? 'bounty' : 'objective'} ${index}`;
}

function accountFor({ source, index, area }: Award): string {
  if (source === 'inroad') return `inroad ${index} ${area ?? ''}`;
  return source === 'bounty' || source === 'objective' ? `${source} ${index}` : FORCES;
}
