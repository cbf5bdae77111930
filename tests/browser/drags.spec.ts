import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { sleighsOf } from '../../src/games/field-armies/rules/state';
import type { SavedGame } from '../../src/storage/format';
import { begun, playedOn, withSummary } from '../storage/played';
import { titleOf } from './field-armies';
import { expect, test } from './fixtures';
import { briskly } from './guide';
import { expectToFit } from './inspect';
import { headOf, plant } from './stored';

test.use({ viewport: { width: 390, height: 844 } });

const asUnion = (game: SavedGame) =>
  withSummary(game, { seating: { ...game.summary.seating, confederate: 'easy' } });

test('a held stack is dragged: a plain move is made, and an attack is only planned', async ({
  page,
  hands,
}) => {
  const atOrders = (campaign: string) =>
    asUnion(
      playedOn(begun<BlockTypes>(campaign), ({ view }) => view.step === 'orders' && view.active === 'union'),
    );
  await plant(page, atOrders('piedmont-1864'), atOrders('valley-1864'));
  await page.evaluate(() => (location.hash = '/game/piedmont-1864'));
  await expect(titleOf(page)).toHaveText('Your orders');
  const stackAt = (area: string) => page.locator(`[data-stack="${area}"][data-side="union"]`);

  // With no rest, the same stroke pans the map.
  const start = await hands.placeOf('harrisonburg');
  await hands.slide([start, await hands.placeOf('cross-keys')]);
  expect(await hands.placeOf('harrisonburg')).not.toEqual(start);
  await expect(stackAt('cross-keys')).toHaveCount(0);
  await hands.slide([await hands.placeOf('harrisonburg'), start]);

  await hands.dragStack('harrisonburg', 'cross-keys');
  await expect(stackAt('cross-keys')).toHaveCount(1);
  await hands.press('Undo');
  await expect(stackAt('cross-keys')).toHaveCount(0);

  await page.evaluate(() => (location.hash = '/game/valley-1864'));
  await hands.seat('harpers-ferry').waitFor({ state: 'attached' });
  await hands.dragStack('harpers-ferry', 'winchester');
  await expect(hands.button('Attack')).toBeVisible();
  await expect(stackAt('winchester')).toHaveCount(0);

  await hands.press('Pick none');
  await hands.button(/^VI Corps/).tap();
  await expect(hands.button('Attack')).toBeVisible();
  await expect(page.locator('.tile[aria-pressed="true"]')).toHaveCount(1);
});

test('one tap gives every army a marker, and a dragged army’s move is only planned', async ({
  page,
  hands,
}) => {
  await briskly(page);
  await page.reload();
  const game = playedOn(
    begun<FieldArmyTypes>('memphis-1862', 'game'),
    ({ view: { board } }) => board.step === 'markers' && board.active === 'union',
    { level: 'normal' },
  );
  await plant(page, asUnion(game));
  await page.evaluate(() => (location.hash = '/game/game'));
  await hands.button(/^One each/).waitFor();
  await expectToFit(page);
  await hands.press(/^One each/);
  const armies = sleighsOf(game.head.position.state.board, 'union');
  await expect(hands.button(/^. · [^▸]+ ▸$/)).toHaveCount(armies.length);
  await hands.press('No more markers');

  await expect(titleOf(page)).toHaveText('Union to move');
  const { revision } = await headOf(page);
  await hands.dragStack('cairo', 'new-madrid');
  await expect(titleOf(page)).toContainText('to New Madrid');
  expect((await headOf(page)).revision).toBe(revision);
});
