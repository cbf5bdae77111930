import type { BlockTypes } from '../rules';
import type { CampaignScreens } from '../../../ui/game/game-screens';
import { Briefing } from './Briefing';
import { dateOf } from './names';

export const campaignScreens: CampaignScreens<BlockTypes> = {
  Briefing,
  dateOf,
};
