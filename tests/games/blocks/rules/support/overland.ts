import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { BlockTypes } from '../../../../../src/games/blocks/rules';
import { refereeFor, type Setup } from '../../../../../src/games/registry';

export const OVERLAND = findCampaign('overland-1864') as Setup<BlockTypes>;
export const overland = refereeFor(OVERLAND);
