import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { FieldArmyTypes } from '../../../../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../../../../src/games/registry';

export const shipped = (id: string) => findCampaign(id) as Setup<FieldArmyTypes>;

export const CAMPAIGNS = ['memphis-1862', 'war-1862', 'war-1861', 'west-1861'].map((id) => ({
  id,
  referee: refereeFor(shipped(id)),
}));
