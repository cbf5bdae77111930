import type { BySide } from './side';

/** What to expect of a battle. Losses are means, in the ruleset's own measure. */
export interface Odds {
  attackerWins: number;
  losses: BySide<number>;
  /** The enemy's strength that was assumed, and how much more might come to his help. */
  defence?: number;
  help?: number;
}

/** How many enemies are imagined, to find the strongest and the weakest that are likely. */
export const WORLDS = 20;
