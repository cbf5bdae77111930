// A game's parts, once they have been fetched.
import type { RulesetTypes } from '../../engine/ruleset';
import { gameNamed, loadRules, type Setup } from '../../games/registry';
import type { CampaignScreens } from '../kit/game-screens';

const loaded = new Map<string, CampaignScreens<RulesetTypes>>();

/** With the game's rules. */
export async function loadCampaignScreens(name: string): Promise<void> {
  const [{ campaignScreens }] = await Promise.all([gameNamed(name).campaignScreens(), loadRules(name)]);
  loaded.set(name, campaignScreens);
}

export function campaignScreensOf({ ruleset }: Setup): CampaignScreens<RulesetTypes> {
  const screens = loaded.get(ruleset);
  if (!screens) throw new Error(`The screens of “${ruleset}” have not been loaded.`);
  return screens;
}

/** All that it takes to play. */
export async function loadBoard(name: string) {
  const [{ Board }] = await Promise.all([gameNamed(name).board(), loadCampaignScreens(name)]);
  return Board;
}

export type BoardComponent = Awaited<ReturnType<typeof loadBoard>>;
