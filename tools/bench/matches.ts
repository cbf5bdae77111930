// What the benchmarks of the computer share.
import { GENERALS } from '../../tests/ai/generals';
import { playOut, type Watcher } from '../../src/ai/play-out';
import { playerFor, type PlayerName } from '../../src/ai/players';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { type BySide, bySide } from '../../src/engine/side';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { refereeFor, type Setup } from '../../src/games/registry';

/** The campaigns named on the command line, or all of them. */
export function campaignsAsked() {
  const asked = shippedCampaigns().filter(({ campaign }) => process.argv.includes(campaign.id));
  return asked.length > 0 ? asked : shippedCampaigns();
}

/** The weights and par were fitted on other seeds. */
export const FIRST_SEED = Number(process.env.SEED ?? 100_001);

const SHORT_MINUTES = 25;

/** How many games a figure is taken from. */
export const gamesOf = ({ campaign }: Setup) =>
  Number(process.env.GAMES ?? ((campaign.minutes ?? Infinity) <= SHORT_MINUTES ? 200 : 60));

export function tableFor<T extends RulesetTypes>(setup: Setup<T>) {
  const referee = refereeFor(setup);
  return (seed: number, names: BySide<PlayerName>, watch?: Watcher<T>) =>
    playOut(
      referee,
      seed,
      watch,
      bySide((side) => playerFor(GENERALS[setup.ruleset], referee, names[side])),
    ).last.view;
}

export const percent = (count: number, games: number) => `${Math.round((100 * count) / games)}%`;
