import { findCampaign } from '../../../../../src/campaign/catalogue';
import { refereeFor, type Setup } from '../../../../../src/rules';

export const shipped = (id: string) => findCampaign(id) as Setup<'field-armies'>;

export const CAMPAIGNS = ['memphis-1862', 'war-1862', 'war-1861', 'west-1861'].map((id) => ({
  id,
  referee: refereeFor(shipped(id)),
}));
