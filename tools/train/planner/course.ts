import type { Budget } from '../../../src/ai/budgets';
import type { Tactics } from '../../../src/ai/tactics';
import { findCampaign } from '../../../src/campaign/catalogue';
import type { Dice } from '../../../src/engine/dice';
import type { Referee } from '../../../src/engine/referee';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { refereeFor, type Setup } from '../../../src/games/registry';

export interface Round {
  /** Of self-play. */
  batches: number;
  /** Of fitting. */
  steps: number;
  rate: number;
  /** How often it plays and fits. Each fit has the round's earlier games too, with the last fit's word for what lay ahead. */
  terms?: number;
  /** About how many positions ahead an example looks, in place of a share of its game. */
  foresight?: number;
  /** The players plan within it. With none, they give quick answers. */
  budget?: Budget;
}

/** What a game gives the trainer. */
export interface Course<T extends RulesetTypes> {
  /** The campaigns to learn from, and how many games of each make one batch. The rest stay unseen. */
  campaigns: Record<string, number>;
  tactics: Tactics<T>;
  /** In place of the usual ones. */
  rounds?: Round[];
  /** The weights of its rules of thumb, which are kept in its `thumb.json`. */
  thumb?: { weights: Record<string, number>; tacticsOf: (weights: Record<string, number>) => Tactics<T> };
  /** The campaign with other forces, stakes and length, so that what is learned suits campaigns to come. */
  vary(setup: Setup<T>, dice: Dice): T['campaign'];
}

function setupOf<T extends RulesetTypes>(id: string): Setup<T> {
  const setup = findCampaign(id);
  if (!setup) throw new Error(`There is no campaign called “${id}”.`);
  return setup as Setup<T>;
}

/** Plays one batch. Each campaign is varied afresh, if there are dice to vary it with. */
export function batch<T extends RulesetTypes>(
  course: Course<T>,
  dice: Dice | null,
  play: (referee: Referee<T>) => void,
): void {
  for (const [id, games] of Object.entries(course.campaigns)) {
    const setup = setupOf<T>(id);
    const referee = refereeFor(dice ? { ...setup, campaign: course.vary(setup, dice) } : setup);
    for (let game = 0; game < games; game++) play(referee);
  }
}

export const drawGameSeed = (dice: Dice) => 1_000_000 + dice.draw(1_000_000_000);
