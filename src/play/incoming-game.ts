import type { Address } from '../storage/pack-game';
import type { SavedGame } from '../storage/format';
import type { Trace } from '../storage/trace';

/** What a game in a file is to the one of the same id on this device. */
export type Comparison = {
  /** The one here is in the bin. */
  deleted: boolean;
} & (
  | { relation: 'new'; here: null }
  /** Beside a game here that cannot be read. */
  | { relation: 'unknown'; here: null }
  /** An `altered` game has another campaign or map than the one here. */
  | { relation: 'same' | 'later' | 'earlier' | 'diverged' | 'altered'; here: SavedGame }
);

export type IncomingGame = {
  game: SavedGame;
  trace: Trace | null;
  /** It is this device's own game, with all of its notes. */
  fromBackup?: true;
} & Address &
  Comparison;
