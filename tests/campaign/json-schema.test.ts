import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import memphis from '../../campaigns/memphis-1862.json';
import monocacy from '../../campaigns/monocacy-1864.json';
import overland from '../../campaigns/overland-1864.json';
import { shippedCampaigns, shippedText } from '../../src/campaign/catalogue';
import { campaignSchema } from '../../src/campaign/json-schema';
import { edited } from './edited';

const accepts = new Ajv({ validateFormats: false, strictTuples: false }).compile(
  JSON.parse(campaignSchema()),
);

it('is the one in the docs (npm run generate -- schema writes it)', async () => {
  await expect(campaignSchema()).toMatchFileSnapshot('../../docs/campaign.schema.json');
});

it.each(shippedCampaigns().map(({ campaign }) => campaign.id))(
  'accepts %s, with and without its map',
  (id) => {
    for (const withMap of [false, true]) {
      accepts({ $schema: './campaign.schema.json', ...JSON.parse(shippedText(id, withMap)) });
      expect(accepts.errors).toBeNull();
    }
  },
);

it.each([
  [overland, { turnz: 3 }],
  [overland, { 'setup.0.sp': 13 }],
  [overland, { map: 'tennessee' }],
  [overland, { ruleset: 'field-armies' }],
  [overland, { map: 'monocacy' }],
  [monocacy, { map: 'virginia' }],
  [monocacy, { 'units.0.hex': 'Urbana' }],
  [memphis, { 'cards.0.effects.0.effect': 'miracle' }],
])('refuses what the app would (%#)', (file, edits) => {
  expect(accepts(edited(file, edits))).toBe(false);
});
