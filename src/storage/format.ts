import type { Entry } from '../engine/chronicle';
import type { Change, Head } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import type { Setup } from '../engine/setup';
import type { Parts } from './migrations';
import type { Breach, Summary } from './summary';
import type { Milestone, Trace } from './trace';

export type Progress = Pick<Summary, 'turn' | 'result' | 'waiting' | 'unsent'>;

/** What the players may change between actions. */
export type Arrangements = Partial<Pick<Summary, 'seating' | 'locks' | 'sent' | 'unsent' | 'notes'>>;

/** A game as one window last knew it. */
export type GameEdition = Pick<Summary, 'id' | 'edition'>;

export interface SavedGame<T extends RulesetTypes = RulesetTypes> {
  summary: Summary;
  setup: Setup<T>;
  head: Head<T>;
  chronicle: Entry<T>[];
}

/** A game for playing, and never for storing. If its chronicle lacks the replay's views, `readWhole` fetches it with them. */
export interface OpenedGame<T extends RulesetTypes = RulesetTypes> extends SavedGame<T> {
  readWhole?: () => Promise<Entry<T>[]>;
}

export interface Listing {
  /** The most recently played first. */
  games: Summary[];
  /** Those whose summaries cannot be read. */
  damaged: { id: string; name: string }[];
  /** The most recently deleted first. */
  deleted: { id: string; name: string; at: number }[];
}

/** No game has this id. */
export const CAMPAIGNS_ID = '';

export interface WriteNotice {
  /** A game's, or `CAMPAIGNS_ID` for the campaigns. */
  id: string;
  /** Another window has changed the game, so that this one's copy is out of date. */
  outdates: boolean;
}

/** Each write is whole or does not happen. Those that are given a `GameEdition` reject with a StaleGame if it is out of date. */
export interface GameStore {
  list(): Promise<Listing>;
  /** Stores a whole game, where there is none or `over` the one that was loaded. */
  put(game: SavedGame, over?: SavedGame): Promise<void>;
  load(id: string, evenIfDeleted?: boolean): Promise<SavedGame>;
  /** Quicker than `load` for a long game in progress. */
  open(id: string): Promise<OpenedGame>;
  /** A game's records as they lie, unchecked. */
  loadUnchecked(id: string): Promise<Parts>;
  save(copy: GameEdition, change: Change<RulesetTypes>, progress: Progress): Promise<void>;
  /** Raises the edition by one. */
  arrange(copy: GameEdition, arrangements: Arrangements): Promise<void>;
  /** `id` is that of any copy that is here, or of the game's origin. */
  trace(id: string): Promise<Trace | null>;
  /** Puts it on record for every copy. A game that has gone back gives the position that it has now `reached`. */
  recordBreach(id: string, breach: Breach, reached?: Milestone): Promise<void>;
  rename(id: string, name: string): Promise<void>;
  /** A discarded game can be restored for `DAYS_IN_THE_BIN`. */
  discard(id: string): Promise<void>;
  restore(id: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Tells of every write, from any window. Returns a way to stop. */
  watch(listener: (notice: WriteNotice) => void): () => void;
}

export const DAYS_IN_THE_BIN = 30;

/** A player's own campaign, kept as he wrote it and read afresh each time. */
export interface OwnCampaign {
  id: string;
  text: string;
}

/** A game has its own copy of its campaign, so nothing done here can touch one. */
export interface CampaignStore {
  campaigns(): Promise<OwnCampaign[]>;
  /** Replaces any with the same id. */
  putCampaign(campaign: OwnCampaign): Promise<void>;
  removeCampaign(id: string): Promise<void>;
}

export type Store = GameStore & CampaignStore;
