import piedmont from '../../campaigns/piedmont-1864.json' with { type: 'json' };
import { byFileAs } from '../../src/storage/seating';
import { begun, playedOn, withSummary } from '../storage/played';
import { importing } from './files';
import { expect, test } from './fixtures';
import { plant } from './stored';

test('the home screen says whose turn it is, even in games stored before it kept that', async ({
  page,
  hands,
}) => {
  const byFile = (name: string, asked: string, playedAt: number) =>
    withSummary(
      playedOn(begun('piedmont-1864', name), ({ decision }) => decision?.side === asked),
      { seating: byFileAs('union'), waiting: undefined, playedAt },
    );
  await plant(page, byFile('Ann', 'confederate', 2), byFile('Ben', 'union', 1));
  await page.reload();
  await expect(page.locator('.saved-game')).toHaveText([/^BenYour turn/, /^AnnWaiting for the Confederacy/]);

  await importing(page, JSON.stringify(piedmont), 'Import a campaign');
  await expect(page.getByRole('textbox')).toHaveValue(/, 1864, your own$/);
  await hands.close();
  await expect(page.locator('.campaign').last()).toContainText('Your own: piedmont-1864');
  const cards = await page.locator('.campaign').allTextContents();
  expect(new Set(cards).size).toBe(cards.length);
});

test('a guided game can be begun again', async ({ page, hands, host }) => {
  await page.evaluate(() => localStorage.setItem('bivouac.bookmark.blocks', '3'));
  await page.reload();
  await hands.press(/^Learn the blocks Go on from/);
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await page.goto(host.url);
  await hands.press('Begin again');
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 0);
});

test('the replay plays itself to its end, and stops when it is stepped by hand', async ({ page, hands }) => {
  await plant(page, playedOn(begun('piedmont-1864'), Infinity));
  await page.reload();
  await hands.press('Review');
  await hands.press('Replay');
  const slider = page.getByRole('slider');
  await hands.press('Play the replay');
  await expect(slider).toHaveValue('2');
  await hands.press('Step back');
  await expect(hands.button('Play the replay')).toBeVisible();

  const last = Number(await slider.getAttribute('max'));
  await slider.fill(`${last - 2}`);
  await hands.press('Play the replay');
  await expect(slider).toHaveValue(`${last}`);
  await hands.press('Play the replay');
  await expect(slider).toHaveValue('0');
});
