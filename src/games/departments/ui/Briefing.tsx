import type { CampaignScreens } from '../../../ui/kit/game-screens';
import type { DepartmentTypes } from '../rules';

export const campaignScreens: CampaignScreens<DepartmentTypes> = {
  Briefing: ({ scenario }) => <p>{scenario.campaign.summary}</p>,
  dateOf: (_, turn) => `Turn ${turn}`,
};
