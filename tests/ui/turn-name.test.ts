import { expect, test } from 'vitest';
import { findCampaign } from '../../src/campaign/catalogue';
import { listingOf } from '../../src/campaign/listing';
import { factsOf } from '../../src/ui/home/CampaignCard';

test.each([
  ['monocacy-1864', / 1 day\b/],
  ['staunton-1864', / 3 days\b/],
  ['valley-1864', / \d+ turns\b/],
])('the card of %s calls a turn what its game does', (id, length) => {
  expect(factsOf(listingOf(findCampaign(id)!))).toMatch(length);
});
