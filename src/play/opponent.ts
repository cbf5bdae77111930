import type { Plan } from '../ai/plan';
import type { Seed } from '../engine/dice';
import type { Level } from '../engine/level';
import type { RulesetTypes } from '../engine/ruleset';

/** The computer player, for one campaign. A view is all that it is ever told of the game. */
export interface Opponent<T extends RulesetTypes> {
  /** Settles once it may think before its turn, at no cost to the screen. Without this it never does. */
  mayThinkAhead?: Promise<unknown>;
  /** It has been given a seat, so it will be asked. */
  standBy(): void;
  think(view: T['view'], level: Level, seed: Seed): Promise<Plan<T>>;
  /** The game has been left. Whatever it was asked need never be answered. */
  stop(): void;
}
