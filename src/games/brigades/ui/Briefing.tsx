import type { CampaignScreens } from '../../../ui/kit/game-screens';
import type { BrigadeTypes } from '../rules';
import { timeOf } from '../rules/clock';

export const campaignScreens: CampaignScreens<BrigadeTypes> = {
  Briefing: ({ scenario }) => <p>{scenario.campaign.summary}</p>,
  dateOf: timeOf,
};
