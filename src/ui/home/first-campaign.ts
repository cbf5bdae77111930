import { shippedCampaigns } from '../../campaign/catalogue';
import { at } from '../../engine/lists';
import type { RulesetName, Setup } from '../../rules';

const minutesOf = ({ campaign }: Setup) => campaign.minutes ?? Infinity;

export const byPlayingTime = () => shippedCampaigns().toSorted((a, b) => minutesOf(a) - minutesOf(b));

/** The title of the campaign to play after a ruleset's guide: its shortest, which the home screen lists first. */
export const firstTitleOf = (ruleset: RulesetName) =>
  at(
    byPlayingTime().filter((setup) => setup.ruleset === ruleset),
    0,
  ).campaign.title;
