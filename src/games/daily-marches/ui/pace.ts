import type { Line } from '../../../ui/kit/EventList';
import { BEAT_MS, readingTime } from '../../../ui/kit/move-playback';
import type { BoardState } from '../../../ui/kit/useBoard';
import type { MarchTypes } from '../rules';
import type { Event } from '../rules/events';
import { isBattle } from './battle/record';
import type { BattleControls } from './battle/useBattle';

const MOVE_MS = 1300;
const NIGHT_MS = 2400;
const BATTLE_MS = 3600;

/** They bring whoever ordered them nothing that he did not expect. */
const AS_ORDERED: readonly Event['type'][] = [
  'moved',
  'advanced',
  'retreated',
  'dug',
  'transferred',
  'searched',
];

/** How long to show what has just happened, or null if the player must say when he has seen it. */
export function dwellOf(
  { screen: { latest, view }, watching }: Pick<BoardState<MarchTypes>, 'screen' | 'watching'>,
  { shown, isLive }: Pick<BattleControls, 'shown' | 'isLive'>,
  lines: readonly Line[],
): number | null {
  if (shown) return isLive && watching ? BATTLE_MS : null;
  const isKnown = ({ type, side }: Event) =>
    type === 'initiative' || (side === view.viewer && AS_ORDERED.includes(type));
  // A battle's card has been read, but hid the enemy's approach.
  const fought = latest.find(isBattle);
  if (fought) return fought.side === view.viewer ? BEAT_MS : MOVE_MS;
  if (!watching && latest.every(isKnown)) return 2 * BEAT_MS;
  const night = latest.some(({ type }) => type === 'night');
  return readingTime(night ? NIGHT_MS : MOVE_MS, lines.filter(({ routine }) => !routine).length);
}
