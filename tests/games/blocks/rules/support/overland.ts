import { findCampaign } from '../../../../../src/campaign/catalogue';
import { refereeFor, type Setup } from '../../../../../src/rules';

export const OVERLAND = findCampaign('overland-1864') as Setup<'blocks'>;
export const overland = refereeFor(OVERLAND);
