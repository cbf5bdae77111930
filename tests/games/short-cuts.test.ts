// The quick ways to an answer agree with the full ones.
import { expect, test } from 'vitest';
import { findCampaign } from '../../src/campaign/catalogue';
import { SIDES } from '../../src/engine/side';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { quickSupplyTest, supplyTest } from '../../src/games/field-armies/rules/supply';
import { refereeFor } from '../../src/games/registry';
import { sample } from '../sample';
import { playsOf } from './random-games';

test.each(['overland-1864', 'war-1861'])('in %s, a menu’s listing has its actions in their order', (id) => {
  const menus = playsOf(refereeFor(findCampaign(id)!), sample(1, 10))
    .flatMap(({ before }) => before.decision!.choices)
    .filter((choice) => choice.kind === 'menu')
    .filter((menu) => menu.listing);
  expect(menus.length).toBeGreaterThan(20);
  for (const menu of menus.filter((_, index) => index % 5 === 0)) {
    const listing = menu.listing!();
    const listed = Array.from({ length: listing.length }, (_, index) => listing.at(index));
    expect(JSON.stringify(listed)).toBe(JSON.stringify(menu.actions()));
  }
});

test('the quick test of a field army’s supply agrees with the search, in every area', () => {
  const referee = refereeFor<FieldArmyTypes>(findCampaign('war-1861')!);
  const { scenario } = referee;
  const areas = [...scenario.map.areas.keys()];
  for (const { before } of playsOf(referee, sample(1, 10)).filter((_, index) => index % 20 === 0)) {
    const { board } = before.view;
    for (const side of SIDES)
      expect(areas.filter(quickSupplyTest(scenario, board, side))).toEqual(
        areas.filter(supplyTest(scenario, board, side)),
      );
  }
});
