import type { FieldArmyTypes } from '../rules';
import { SIDES } from '../../../engine/side';
import type { Event } from '../rules/events';
import type { Board } from '../rules/state';
import { BEAT_MS, readingTime } from '../../../ui/kit/move-playback';
import { wereSeen } from '../../../ui/kit/seen-dice';
import type { BoardState } from '../../../ui/kit/useBoard';

const MOVE_MS = 1200;
const WORKS_MS = 900;
const OWN_MOVE_MS = 600;
const REVEAL_MS = 1800;
const READING_MS = 3500;

/** Both sides have taken their hits, so the battlefields are about to be cleared away. */
export function isSettled({ battle }: Board): boolean {
  const fields = battle?.fields;
  return !!fields && SIDES.every((side) => fields[side].struck !== null);
}

export const diceOf = ({ battle }: Board) => battle?.fields?.union.terms;

/** How long to show what has just happened, or null if the player must say when he has seen it. */
export function dwellOf(
  { screen: { latest, view }, watching }: BoardState<FieldArmyTypes>,
  showing: 'cards' | 'battlefields' | 'map',
  lines: number,
): number | null {
  const has = (wanted: Event['type']) => latest.some(({ type }) => type === wanted);
  const seen = wereSeen(diceOf(view.board));
  if (showing === 'cards') return watching ? READING_MS : null;
  if (showing === 'battlefields' && isSettled(view.board)) return watching || seen ? READING_MS : null;
  if (showing === 'battlefields') return has('revealed') || watching ? REVEAL_MS : BEAT_MS;
  if (has('cavalry-raided') || has('gunboats-fought')) return readingTime(READING_MS, lines);
  if (has('hits-taken') && seen) return readingTime(REVEAL_MS, lines);
  // The player has just put these down himself.
  if (has('laid') || has('fought') || has('hits-taken')) return watching ? BEAT_MS : 0;
  const move = latest.findLast(({ type }) => type === 'moved' || type === 'retreated' || type === 'advanced');
  if (!move) return readingTime(WORKS_MS, lines);
  return !watching && move.side === view.viewer ? OWN_MOVE_MS : readingTime(MOVE_MS, lines);
}
