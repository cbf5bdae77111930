// What `simulate --records` tells a campaign's author of one game. Turns are numbered as the rules number them.
import type { AreaId } from './map';
import type { BySide, Side } from './side';

/** One action of a game, with the events that both sides saw. */
export interface Transition<State, Event> {
  before: State;
  events: readonly Event[];
  after: State;
}

/** Its figures are in the game's own unit of strength. */
export interface BattleRecord {
  turn: number;
  area: AreaId;
  attacker: Side;
  /** Null if neither side won. */
  winner: Side | null;
  /** All who took part. */
  strength: BySide<number>;
  /** With pursuit and surrender. */
  lost: BySide<number>;
}

/** A scoring area came into that side's hands. */
export interface CaptureRecord {
  turn: number;
  area: AreaId;
  side: Side;
}

export interface Records {
  battles: BattleRecord[];
  captures: CaptureRecord[];
}
