import type { Page } from '@playwright/test';
import { logFor } from '../../src/engine/chronicle';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { SavedGame } from '../../src/storage/format';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { begun, playedOn, withSummary } from '../storage/played';
import { expect, test } from './fixtures';
import { expectInSight } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

async function openAgainstComputer(page: Page, game: SavedGame) {
  const [asked] = game.summary.waiting!;
  const seating = { union: 'normal', confederate: 'normal', watcher: 'table', [asked]: 'person' } as const;
  await plant(page, withSummary(game, { seating }));
  await page.evaluate((id) => (location.hash = `/game/${id}`), game.summary.id);
  await page.locator('.frame').waitFor({ state: 'attached' });
}

/** With the extra CAP, the attack can be made at either pace. */
function piedmontWithFourCap() {
  for (let seed = 1; seed < 20; seed++) {
    const game = playedOn(
      begun<BlockTypes>('piedmont-1864', 'piedmont', seed),
      ({ view }) => view.step === 'orders',
      { level: 'normal', seed },
    );
    if (logFor(game.chronicle, 'union').some((event) => event.type === 'cap-rolled' && event.cap === 4))
      return game;
  }
  throw new Error('Hunter never won the roll.');
}

test('a small sheet shows what matters first, and says where there is more', async ({ page, hands }) => {
  await openAgainstComputer(page, piedmontWithFourCap());
  if (await hands.button('Carry on').count()) await hands.press('Carry on');
  await expect(page.locator('.sheet .note + .journal')).toContainText('CAP this turn');

  await hands.tapArea('burketown');
  await expect(page.locator('.odds')).toContainText('to win');
  await expectInSight(page.getByText('cannot attack, and will stay'));
  const cut = await page
    .locator('.tile-name')
    .evaluateAll((names) => names.map((name) => name.scrollHeight > name.clientHeight + 2));
  expect(cut).toEqual(Array(6).fill(false));
  await expect(page.locator('.sheet-body')).toHaveAttribute('data-more');

  const strip = page.locator('.sheet .chips');
  await expect(strip).toHaveAttribute('data-more');
  await expect(hands.button(/^Full march/)).not.toBeInViewport();
  await page.touchscreen.tap(343, (await hands.centreOf(strip)).y);
  await expectInSight(hands.button(/^Full march/));
  await expect(strip).not.toHaveAttribute('data-more');

  await hands.press('Attack');
  await expect(page.locator('.sheet-body > .journal').first()).toContainText('only a dummy');
  await expect(page.locator('.sheet-body > .journal').last()).toContainText('attacked Burketown');
});

test('a suggested plan is read whole, over its news and under a map that can be used', async ({
  page,
  hands,
}) => {
  const atCards = ({ view }) => view.board.step === 'card' && view.board.laid.length === 1;
  await openAgainstComputer(page, playedOn(begun<FieldArmyTypes>('war-1862'), atCards, { level: 'normal' }));
  await hands.press('Suggest a move');
  await hands.press('Do it');
  await expect(page.locator('.prompt .journal')).toContainText('RP to spend');
  await expect(hands.button('Do it all')).toBeEnabled();
  await expectInSight(page.locator('.prompt-words'));
  expect((await page.locator('.map-pane').boundingBox())!.height).toBeGreaterThan(640 / 3);
});
