// The quick ways to an answer agree with the full ones.
import { expect, test } from 'vitest';
import { findCampaign } from '../../src/campaign/catalogue';
import { SIDES } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { glance } from '../../src/games/blocks/rules/glance';
import * as blocks from '../../src/games/blocks/rules/supply';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { quickSupplyTest, supplyTest } from '../../src/games/field-armies/rules/supply';
import { inDeeperFog, refereeFor } from '../../src/games/registry';
import { sample } from '../sample';
import { playsOf, VIEWERS } from './random-games';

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

test('the quick test of a block’s supply agrees with the flood, in every area', () => {
  const referee = refereeFor<BlockTypes>(findCampaign('overland-1864')!);
  const { scenario } = referee;
  const areas = [...scenario.map.areas.keys()];
  for (const { before } of playsOf(referee, sample(1, 10)).filter((_, index) => index % 5 === 0))
    for (const side of SIDES)
      expect(areas.filter(blocks.quickSupplyTest(scenario, before.view, side))).toEqual(
        areas.filter(blocks.suppliedAreas(scenario, before.view, side)),
      );
});

test('a glance at the blocks shows what the view shows', () => {
  const referee = refereeFor<BlockTypes>(inDeeperFog(findCampaign('overland-1864')!));
  for (const { before } of playsOf(referee, sample(1, 10)).filter((_, index) => index % 10 === 0)) {
    for (const viewer of VIEWERS) {
      const view = referee.view(before.position, viewer);
      const glanced = glance(referee.scenario, before.position.state, viewer);
      expect(Object.keys(view).map((key) => glanced[key])).toEqual(Object.values(view));
    }
  }
});
