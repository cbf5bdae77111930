import type { Decision } from '../engine/decision';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat, SeatOrTable } from '../engine/seat';
import type { Side } from '../engine/side';

/** The curtain holds no view, so there is nothing behind it to leak. */
export interface CurtainScreen {
  kind: 'curtain';
  /** Who may lift it. */
  viewer: SeatOrTable;
  /** The table is laid for just these seats. */
  party?: readonly Seat[];
  turn: number;
  cause: 'hand-over' | 'resume' | 'peek';
}

/**
 * While the game runs on without the player. What is `showing` stays up until `Match.proceed`;
 * `thinking` means that there is nothing more to show yet, and `absent` that the game waits on a player by file.
 */
export type Interlude = { state: 'showing' | 'thinking' | 'absent' } | { state: 'failed'; error: unknown };

export type Suggestion<Action> =
  /** While `taking`, a plan is being carried out, and may go on without asking. */
  | { state: 'thinking'; taking: boolean }
  /** `sequel` is the rest of the plan, which has `changed` if something seen has overturned the last. */
  | { state: 'ready'; action: Action; sequel: readonly Action[]; changed?: boolean }
  /** `Match.proceed` takes the next step. The table is told none of the plan. What is `eventful` takes time to read. */
  | { state: 'taking'; plan: readonly Action[]; eventful: boolean }
  | { state: 'failed'; error: unknown };

export interface BoardScreen<T extends RulesetTypes> {
  kind: 'board';
  view: T['view'];
  /** Null when the game is over, in an interlude, or waits on some other viewer. */
  decision: Decision<T['action']> | null;
  /** That other viewer: a player after an open decision, or the table while one player looks. */
  waitsOn: T['view']['viewer'] | null;
  /** The side that is being asked, whoever is looking. */
  asked: Side | null;
  /** Which of its seats. */
  askedSeat: Seat | null;
  log: readonly T['event'][];
  /** What happened since this player last held the device, or what he skipped. Empty once he has acted. */
  news: readonly T['event'][];
  /** What the action just taken brought about. */
  latest: readonly T['event'][];
  canUndo: boolean;
  /** No other person is at this device, so this view is the only one: there is no table and no curtain. */
  solo: boolean;
  interlude: Interlude | null;
  suggestion: Suggestion<T['action']> | null;
}

/** An action whose result is held back, because it could not be stored. */
export interface UnsavedScreen {
  kind: 'unsaved';
  stale: boolean;
  error: unknown;
}

export type Screen<T extends RulesetTypes> = CurtainScreen | BoardScreen<T> | UnsavedScreen;
