import type { Plan } from '../ai/plan';
import type { Seed } from '../engine/dice';
import type { Level } from '../engine/level';
import type { RulesetTypes } from '../engine/ruleset';

/** The computer player, for one campaign. A view is all that it is ever told of the game. */
export interface Opponent<T extends RulesetTypes> {
  /** It may be asked before its turn, and costs the screen nothing while it thinks. */
  thinksAhead?: boolean;
  /** It has been given a seat, so it will be asked. */
  standBy(): void;
  think(view: T['view'], level: Level, seed: Seed): Promise<Plan<T>>;
  /** The game has been left. Whatever it was asked need never be answered. */
  stop(): void;
}
