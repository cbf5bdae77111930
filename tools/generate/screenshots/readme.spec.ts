// Makes the README's pictures by playing the built app.
import type { Page } from '@playwright/test';
import { loadDice, muddleOn } from '../../../tests/browser/field-armies';
import { test } from '../../../tests/browser/fixtures';
import { briskly, byTouch, followGuide } from '../../../tests/browser/guide';
import { openUnionOrders } from '../../../tests/browser/overland';

async function picture(page: Page, name: string) {
  await page.locator('canvas.backdrop').waitFor({ state: 'attached' });
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 82 });
}

test('an attack', async ({ page, hands }) => {
  await loadDice(page, 3);
  await openUnionOrders(hands);
  await hands.tapArea('culpeper');
  await hands.tapArea('orange');
  await picture(page, 'orders');
});

test('a guided game, and its battle', async ({ page, hands }) => {
  await briskly(page);
  await page.reload();
  await hands.press(/^Learn the blocks/);
  await followGuide(page, byTouch(page, hands), async () => {
    if (await page.locator('[data-area="luray"][data-pointed]').count()) await picture(page, 'guide');
    if (await page.locator('[data-pointed]', { hasText: 'Press on' }).count()) await picture(page, 'battle');
  });
});

test('the whole war, on a tablet', async ({ page, hands }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await loadDice(page, 3);
  await hands.press(/^The War from Shiloh/);
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  const title = (words: string) => () => page.locator('.sheet h2', { hasText: words }).count();
  await muddleOn(page, hands, title('Union markers'));
  await hands.press(/^. · Grant/);
  await muddleOn(page, hands, title('Union to move'));
  await hands.press('My boxes');
  await hands.liftCurtain('Union');
  await hands.press(/^. · Grant/);
  await picture(page, 'tablet');
});
