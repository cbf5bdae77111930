import type { Page } from '@playwright/test';
import { expect, goOffline, test } from './fixtures';
import type { Hands } from './hands';

test.use({ serviceWorkers: 'allow' });

async function beginValley(hands: Hands) {
  await hands.press(/^The Valley/);
  await hands.press('Against the computer');
  await hands.press('Begin');
}

/** How bright the painted map is, from 0 to 255. */
const brightness = (page: Page) =>
  page.locator('.map-sheet canvas.ground').evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(64, 64).getContext('2d')!;
    copy.drawImage(canvas, 0, 0, 64, 64);
    const { data } = copy.getImageData(0, 0, 64, 64);
    return data.reduce((all, value, place) => all + (place % 4 === 1 ? value : 0), 0) / (data.length / 4);
  });

test('offline, the rulebook opens at the step in play, and can be searched', async ({
  page,
  host,
  hands,
}) => {
  await goOffline(page, host);
  await beginValley(hands);
  await hands.press('The rule for this step');
  const book = page.getByRole('dialog', { name: 'Rulebook' });
  await expect(book.getByRole('article').getByRole('heading')).toHaveText('Orders');

  await book.getByRole('article').getByRole('button', { name: 'Cavalry' }).tap();
  await expect(book.getByRole('article').getByRole('heading')).toHaveText('Cavalry');

  await book.getByRole('searchbox').fill('sleigh');
  await expect(book.getByRole('status')).toContainText('Not in this book');
  await hands.press('Field armies');
  await expect(book.locator('mark').first()).toHaveText('sleigh');
});

test('lamplight repaints the map, and is kept over a reload @long', async ({ page, hands }) => {
  await beginValley(hands);
  await expect.poll(() => brightness(page)).toBeGreaterThan(180);
  await hands.press('Menu');
  await hands.press('Settings');
  await hands.press('Lamplight');
  await expect.poll(() => brightness(page)).toBeLessThan(60);
  await page.reload();
  await expect(page.locator('html')).toHaveClass('lamplight');
});
