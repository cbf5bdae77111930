import { expect, test } from 'vitest';
import { MAPS, shippedCampaigns, shippedText } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';

test.each(shippedCampaigns())('$campaign.id passes the whole check, and reads as the app has it', (setup) => {
  expect(readCampaignText(shippedText(setup.campaign.id, false), MAPS)).toEqual(setup);
});
