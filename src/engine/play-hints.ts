import type { Decision } from './decision';
import type { RulesetTypes } from './ruleset';
import type { Side, Viewer } from './side';

/** What playing at one device needs to know of a ruleset, beyond its rules. */
export interface PlayHints<T extends RulesetTypes> {
  /**
   * For an open decision at which a player may take the device: the action that does so, and his view
   * once he has. Neither the computer nor the person who plays it has anyone to take it from.
   */
  consult(view: T['view']): { action: T['action']; view: T['view'] } | null;
  /** The answer to a question that leaves nothing to decide. */
  foregone(view: T['view'], decision: Decision<T['action']>): T['action'] | null;
  /** Whether the game should stop for the viewer to see an event, and if so whether he may skip it. */
  sight(event: T['event'], viewer: Viewer): 'move' | 'unmissable' | null;
  /** Whether an event, as that side is told it, has a die rolled for the side or a loss of its strength. */
  mustSee(event: T['event'], side: Side): boolean;
}
