import * as v from 'valibot';
import { LEVELS } from '../../engine/level';
import { type BySide, bySide, SIDES } from '../../engine/side';
import type { Player } from '../../storage/summary';
import { GAME_NAMES } from '../../games/registry';
import { finished } from '../guide/progress';

const KEY = 'bivouac.opposition';

/** The side and the level are kept even while two people play, for the next game alone. */
const Opposition = v.object({ computer: v.boolean(), side: v.picklist(SIDES), level: v.picklist(LEVELS) });
export type Opposition = v.InferOutput<typeof Opposition>;

export const playersOf = ({ computer, side, level }: Opposition): BySide<Player> =>
  bySide((each) => (computer && each !== side ? level : 'person'));

export function lastOpposition(): Opposition {
  try {
    return v.parse(Opposition, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    // Someone who has just learned the game is offered the easy computer.
    const learner = GAME_NAMES.some((game) => finished(game).chosen.value === 'yes');
    return { computer: learner, side: 'union', level: learner ? 'easy' : 'normal' };
  }
}

export function rememberOpposition(opposition: Opposition): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(opposition));
  } catch {
    // A browser that refuses costs the player two taps next time, and no more.
  }
}
