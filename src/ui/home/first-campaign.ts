import { shippedCampaigns } from '../../campaign/catalogue';
import { at } from '../../engine/lists';
import type { Setup } from '../../games/registry';

const minutesOf = ({ campaign }: Setup) => campaign.minutes ?? Infinity;

export const byPlayingTime = () => shippedCampaigns().toSorted((a, b) => minutesOf(a) - minutesOf(b));

/** The title of the campaign to play after a ruleset's guide: its shortest, which the home screen lists first. */
export const firstTitleOf = (ruleset: string) =>
  at(
    byPlayingTime().filter((setup) => setup.ruleset === ruleset),
    0,
  ).campaign.title;
