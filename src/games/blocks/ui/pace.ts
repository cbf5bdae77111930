import type { BlockTypes } from '../rules';
import { BEAT_MS, readingTime } from '../../../ui/kit/move-playback';
import { wereSeen } from '../../../ui/kit/seen-dice';
import type { BoardState } from '../../../ui/kit/useBoard';
import type { BattleRecord } from '../rules/battle-record';

/** Long enough to read a round's dice, and for either player to say stop. */
export const ROUND_MS = 1800;
const MOVE_MS = 1400;
const TRENCH_MS = 1000;
const ENDING_MS = 3200;

export const lastRoundOf = ({ events }: BattleRecord) => events.findLast(({ type }) => type === 'round');

/** How long to show what has just happened, or null if the player must say when he has seen it. */
export function dwellOf(
  { screen: { latest, view }, watching }: BoardState<BlockTypes>,
  { shown, isLive }: { shown: BattleRecord | null; isLive: boolean },
  lines: number,
): number | null {
  const digging = latest.some(({ type }) => type === 'entrenched');
  if (!shown)
    return latest.some(({ type }) => type === 'battle-ended') && !watching
      ? 2 * BEAT_MS
      : readingTime(digging ? TRENCH_MS : MOVE_MS, lines);
  if (!isLive) return null;
  if (shown.ended) {
    if (watching || wereSeen(lastRoundOf(shown))) return ENDING_MS;
    return wereSeen(shown.opened) ? ROUND_MS + ENDING_MS : null;
  }
  return watching || view.step === 'main-force' ? ROUND_MS : BEAT_MS;
}
