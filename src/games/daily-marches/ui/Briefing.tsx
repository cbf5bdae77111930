import type { CampaignScreens } from '../../../ui/kit/game-screens';
import type { MarchTypes } from '../rules';

export const campaignScreens: CampaignScreens<MarchTypes> = {
  Briefing: ({ scenario }) => <p>{scenario.campaign.summary}</p>,
  dateOf: (_, turn) => `Day ${turn}`,
};
