import type { FieldArmyTypes } from '../rules';
import type { CampaignScreens } from '../../../ui/game/game-screens';
import { Briefing } from './Briefing';
import { dateOf } from './names';

export const campaignScreens: CampaignScreens<FieldArmyTypes> = {
  Briefing,
  dateOf: (_, turn) => dateOf(turn),
};
