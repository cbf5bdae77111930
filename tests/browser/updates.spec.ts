import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from '@playwright/test';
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
  await others.press(/^Do it/);

  // And the two versions can trade a game.
  await others.press('Send by file');
  const sent = await downloaded(second);
  await hands.press('Menu');
  await hands.press('Save and leave');
  for (const name of ['Delete west', /^Recently deleted/, 'Delete west for good', 'Delete for good'])
    await hands.press(name);
  await expect(hands.button(/^Recently deleted/)).toHaveCount(0);
  await importing(page, sent);
  // Both tabs are one device, which sent this file as the Union and keeps that side.
  await expect(page.getByRole('alert')).toContainText('This file is for the Confederate player');
  await hands.press('Import it');
  await hands.liftCurtain('Union');

  await others.press('Home');
  await Promise.all([second.waitForEvent('load'), others.press('Update')]);
  await expect(second.locator('.saved-game')).toHaveCount(2);
  expect([await buildOf(second), ...loads.values()]).toEqual(['newer', 1, 1]);
});

/** Publishes the same app with more files to precache. */
function publish(folder: string, ...files: string[]) {
  const entries = files.map((url) => `${JSON.stringify({ revision: null, url })},`).join('');
  const worker = readFileSync('dist/app/sw.js', 'utf8').replace('[{"revision"', `[${entries}{"revision"`);
  for (const file of files) if (file !== 'missing.txt') writeFileSync(join(folder, file), file);
  writeFileSync(join(folder, 'sw.js'), worker);
}

/** Publishes, and has the page look for it. */
async function release(page: Page, folder: string, ...files: string[]) {
  publish(folder, ...files);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    const settled = new Promise((done) => (worker ? (worker.onstatechange = done) : done(null)));
    Object.assign(window, { settled });
  });
}

const settled = (page: Page) => page.evaluate('settled.then(() => {})');

const isWaiting = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

test.describe('in a window that stays open through two releases', () => {
  test.beforeEach(async ({ page, hands }) => {
    await hands.button('Import a game').waitFor();
    await expect(page.getByText('Ready to play offline')).toBeVisible();
  });

  test('one tap takes the second @long', async ({ page, host, hands }) => {
    for (const file of ['first.txt', 'second.txt']) {
      await release(page, host.folder, file);
      await settled(page);
      await expect(hands.button('Update')).toBeVisible();
    }
    await Promise.all([page.waitForEvent('load'), hands.press('Update')]);
    expect(await isWaiting(page)).toBe(false);
  });

  test('the second is offered though the first failed to download @long', async ({ page, host, hands }) => {
    await release(page, host.folder, 'missing.txt');
    await settled(page);
    await expect(hands.button('Update')).toHaveCount(0);
    await release(page, host.folder, 'second.txt');
    await expect(hands.button('Update')).toBeVisible();
  });

  test('taking the first spares what the second has downloaded so far @long', async ({
    page,
    context,
    host,
    hands,
  }) => {
    await release(page, host.folder, 'first.txt');
    await expect(hands.button('Update')).toBeVisible();
    const held: Route[] = [];
    await context.route('**/slow.txt', (route) => void held.push(route));
    await release(page, host.folder, 'early.txt', 'slow.txt');
    await expect.poll(() => held.length).toBe(1);
    await Promise.all([page.waitForEvent('load'), hands.press('Update')]);
    await held[0].continue();
    await expect(hands.button('Update')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), hands.press('Update')]);
    const cached = (file: string) => page.evaluate(async (file) => !!(await caches.match(file)), file);
    expect([await cached('early.txt'), await cached('first.txt')]).toEqual([true, false]);
  });
});

test.describe('when the app is broken', () => {
  test.use({ expectedErrors: /broken/ });

  const hasTheFix = (page: Page) => page.evaluate(() => fetch('fix.txt').then((response) => response.text()));

  test('the crash screen’s Reload fetches a newer version and starts it', async ({ page, host, hands }) => {
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await page.evaluate(() => {
      const error = Object.assign(new Error('broken'), { stack: location.href });
      dispatchEvent(new ErrorEvent('error', { error }));
    });
    publish(host.folder, 'fix.txt');
    await Promise.all([page.waitForEvent('load'), hands.press('Reload')]);
    expect(await isWaiting(page)).toBe(false);
    host.stop();
    expect(await hasTheFix(page)).toBe('fix.txt');
  });

  test('the Reload link of a page that never started lets a waiting version in @long', async ({
    page,
    host,
  }) => {
    await page.goto(host.url);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await page.addInitScript(() => {
      window.matchMedia = () => {
        throw new Error('broken');
      };
    });
    await page.reload();
    await release(page, host.folder, 'fix.txt');
    await expect.poll(() => isWaiting(page)).toBe(true);
    await page.getByRole('link', { name: 'Reload' }).tap();
    await page.getByText('Updating Bivouac').waitFor();
    await page.waitForURL(host.url);
    expect(await isWaiting(page)).toBe(false);
  });
});
