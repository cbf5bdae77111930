import type { Decision } from './decision';
import type { RulesetTypes } from './ruleset';
import type { Seat, SeatOrTable } from './seat';
import type { StandingOrders } from './standing-orders';

/** What playing at one device needs to know of a ruleset, beyond its rules. */
export interface PlayHints<View extends { viewer: SeatOrTable }, Action, Event> {
  /**
   * For an open decision at which a player may take the device: the action that does so, and his view
   * once he has. Neither the computer nor the person who plays it has anyone to take it from.
   */
  consult(view: View): { action: Action; view: View } | null;
  /** The answer to a question that leaves nothing to decide. */
  forcedAnswer(view: View, decision: Decision<Action>): Action | null;
  /** Whether the game should stop for the viewer to see an event, and if so whether he may skip it. */
  pauseFor(event: Event, viewer: View['viewer']): 'move' | 'unmissable' | null;
  /** Whether an event, as that seat is told it, has a die rolled for the seat or a loss of its strength. */
  mustSee(event: Event, seat: Seat): boolean;
  /** The small questions that a player may leave to the app. */
  standing?: StandingOrders<RulesetTypes>;
}
