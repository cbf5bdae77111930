import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { begun } from '../storage/played';
import { downloaded, importing } from './files';
import { expect, test } from './fixtures';
import { handsOn } from './hands';
import { openUnionOrders } from './overland';
import { headOf, plant } from './stored';

test.use({ serviceWorkers: 'allow' });

/** The folder that this page's script came from, which tells the two builds apart. */
const buildOf = (page: Page) => page.evaluate(() => document.scripts[0].src.split('/').at(-2));

test('an update under a game, on a first visit and with a second tab open, reloads nothing unasked and loses nothing', async ({
  page,
  context,
  host,
  hands,
}) => {
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await plant(page, begun('memphis-1862', 'west'));
  await openUnionOrders(hands);
  await hands.press('End orders');
  const second = await context.newPage();
  await second.goto(host.url);
  const others = await handsOn(second);
  await expect(second.getByText('Ready to play offline')).toBeVisible();
  const loads = new Map([page, second].map((each) => [each, 0]));
  for (const each of loads.keys()) each.on('load', () => loads.set(each, loads.get(each)! + 1));

  // Every file of the second build has a new address, and the first's are gone from the host.
  rmSync(host.folder, { recursive: true });
  execFileSync('npx', [
    'vite',
    'build',
    '--outDir',
    host.folder,
    '--assetsDir',
    'newer',
    '--logLevel',
    'error',
  ]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(others.button('Update')).toBeVisible();

  await hands.press('Yes, end orders');
  await hands.liftCurtain('Confederate');
  const head = await headOf(page, page.url().split('/').at(-1));
  expect([...loads.values()]).toEqual([0, 0]);
  await hands.press('Menu');
  await Promise.all([page.waitForEvent('load'), hands.press('Update')]);
  await hands.liftCurtain('Confederate');
  expect(await headOf(page, page.url().split('/').at(-1))).toEqual(head);
  expect([await buildOf(page), await buildOf(second), ...loads.values()]).toEqual(['newer', 'assets', 1, 0]);

  // The tab that was left behind can still start what it had never loaded: the other map worker, and the computer.
  host.stop();
  await second.locator('.saved-game', { hasText: 'west' }).getByRole('button', { name: 'Continue' }).tap();
  await others.liftCurtain('Union');
  await others.placeOf('memphis');
  await others.press('Suggest a move');
  await others.press('Do it');

  // And the two versions can trade a game.
  await others.press('Send by file');
  const sent = await downloaded(second);
  await hands.press('Menu');
  await hands.press('Save and leave');
  for (const name of ['Delete west', /^Recently deleted/, 'Delete west for good', 'Delete for good'])
    await hands.press(name);
  await expect(hands.button(/^Recently deleted/)).toHaveCount(0);
  await importing(page, sent);
  await hands.press('Play the Confederacy by file');
  await hands.liftCurtain('Confederate');

  await others.press('Home');
  await Promise.all([second.waitForEvent('load'), others.press('Update')]);
  await expect(second.locator('.saved-game')).toHaveCount(2);
  expect([await buildOf(second), ...loads.values()]).toEqual(['newer', 1, 1]);
});
