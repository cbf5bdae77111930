import type { CampaignScreens } from '../../../ui/kit/game-screens';
import type { DepartmentTypes } from '../rules';
import type { Scenario } from '../rules/scenario';

export const Briefing = ({ scenario }: { scenario: Scenario }) => <p>{scenario.campaign.summary}</p>;

export const campaignScreens: CampaignScreens<DepartmentTypes> = {
  Briefing,
  dateOf: (_, turn) => `Turn ${turn}`,
};
