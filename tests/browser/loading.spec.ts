import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { GAME_NAMES } from '../../src/games/registry';
import { FIRST_FONTS } from '../../tools/build/size-budgets';
import { begun } from '../storage/played';
import { expect, test } from './fixtures';
import { handsOn } from './hands';
import { plant } from './stored';

/** What the page fetches and starts from now on. The build puts a game's name before each of its files. */
function watch(page: Page) {
  const files: string[] = [];
  const workers: string[] = [];
  page.on('request', (request) => files.push(basename(request.url())));
  page.on('worker', (worker) => workers.push(worker.url()));
  const games = () =>
    GAME_NAMES.filter((game) => files.some((file) => file.startsWith(`${game}.`) && !file.endsWith('.avif')));
  return { files, workers, games };
}

const picturesShown = (page: Page) =>
  page
    .locator('.card img')
    .evaluateAll((images: HTMLImageElement[]) =>
      images.filter(({ naturalWidth }) => naturalWidth > 0).map(({ currentSrc }) => currentSrc),
    );

test('the home screen shows every picture, having run no game and started no worker', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await plant(page, begun('memphis-1862', 'west'));
  await page.goto('about:blank');
  const seen = watch(page);
  // It is the last of the parts that are fetched unasked.
  const settled = page.waitForResponse(/\/Rulebook-/);
  await page.goto(host.url);
  const cards = shippedCampaigns().length + 1;
  for (const [colorScheme, theme] of [
    ['light', '.day-'],
    ['dark', '.lamplight-'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect
      .poll(async () => (await picturesShown(page)).filter((address) => address.includes(theme)))
      .toHaveLength(cards);
  }
  await settled;
  expect([seen.games(), seen.workers]).toEqual([[], []]);
  expect(seen.files.filter((file) => file.endsWith('.woff2') && !FIRST_FONTS.test(file))).toEqual([]);

  const hands = await handsOn(page);
  await hands.press(/^Piedmont/);
  await expect(page.locator('.situation canvas')).toBeVisible();
  expect(seen.games()).toEqual(['blocks']);
  expect(seen.workers).not.toEqual([]);
});

test('a campaign’s dialog opens before its game has come, and Begin waits for it', async ({
  page,
  hands,
}) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/blocks.rules-*', (route) => arrival.then(() => route.continue()));
  await hands.press(/^Piedmont/);
  await page.getByRole('checkbox', { name: /^Deeper fog/ }).check();
  await hands.press('Begin');
  await expect(page.locator('.situation')).toHaveCount(0);
  arrive();
  await expect(hands.button('Hold to look')).toBeVisible();
});
