import type { Decision } from './decision';
import type { RulesetTypes } from './ruleset';
import type { Seat } from './seat';
import type { StandingOrders } from './standing-orders';

/** What playing at one device needs to know of a ruleset, beyond its rules. */
export interface PlayHints<T extends RulesetTypes> {
  /**
   * For an open decision at which a player may take the device: the action that does so, and his view
   * once he has. Neither the computer nor the person who plays it has anyone to take it from.
   */
  consult(view: T['view']): { action: T['action']; view: T['view'] } | null;
  /** The answer to a question that leaves nothing to decide. */
  forcedAnswer(view: T['view'], decision: Decision<T['action']>): T['action'] | null;
  /** Whether the game should stop for the viewer to see an event, and if so whether he may skip it. */
  pauseFor(event: T['event'], viewer: T['view']['viewer']): 'move' | 'unmissable' | null;
  /** Whether an event, as that seat is told it, has a die rolled for the seat or a loss of its strength. */
  mustSee(event: T['event'], seat: Seat): boolean;
  /**
   * For a secret question that is no secret among a few seats: those seats, and the table's view with just that
   * question added. It is given the view of the seat that is asked. People at one device answer it together.
   */
  joint?(view: T['view']): { seats: readonly Seat[]; view: T['view'] } | null;
  /** If the seats that are told an event each get their own copy: the event without what differs between those. */
  commonPart?(event: T['event']): T['event'];
  /** The small questions that a player may leave to the app. */
  standing?: StandingOrders<T>;
}
