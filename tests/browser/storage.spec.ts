import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { begun, playedOn } from '../storage/played';
import { longUnless } from '../sample';
import { CHROMIUM } from './chromium';
import { downloaded, gameIn, importing } from './files';
import { expect, test } from './fixtures';
import { type Hands, handsOn } from './hands';
import { inspect } from './inspect';
import { beginOverland, openUnionOrders } from './overland';
import { headOf, plant, spoil } from './stored';

/** The next tap ends the Union's turn, and rolls the Confederacy's CAP. */
async function aboutToRoll(hands: Hands) {
  await openUnionOrders(hands);
  await hands.press('End orders');
}

/** Holds the database busy, as a slow disk would, until the function that it returns is called. */
async function jam(page: Page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('bivouac');
    await new Promise((done) => (opening.onsuccess = done));
    const heads = opening.result.transaction('heads', 'readwrite').objectStore('heads');
    const spin = () => Reflect.has(window, 'freed') || (heads.count().onsuccess = spin);
    spin();
  });
  return () => page.evaluate(() => Reflect.set(window, 'freed', true));
}

test('nothing of an action is shown while its write is pending', async ({ page, hands }) => {
  await aboutToRoll(hands);
  const before = await page.locator('.top-bar, .sheet').allTextContents();
  const free = await jam(page);
  await hands.press('Yes, end orders');
  await page.waitForTimeout(600);
  expect(await page.locator('.top-bar, .sheet').allTextContents()).toEqual(before);
  await free();
  await hands.liftCurtain('Confederate');
});

test('on a full disk the action is held: it can be exported, and stored later with the same dice', async ({
  host,
}, { outputDir }) => {
  // Only a profile on disk has a quota.
  const context = await chromium.launchPersistentContext(outputDir, CHROMIUM);
  const [page] = context.pages();
  const cdp = await context.newCDPSession(page);
  const origin = new URL(host.url).origin;
  const leaveRoom = (quotaSize?: number) => cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await page.goto(host.url);
  const hands = await handsOn(page);
  await aboutToRoll(hands);
  const before = await headOf(page);

  await leaveRoom(1);
  // Chromium goes by the room that it last knew of, until the database is opened afresh.
  await page.goto(`${host.url}icon.svg`);
  await page.waitForTimeout(2500);
  await page.goBack();
  await hands.liftCurtain('Union');
  await hands.press('End orders');
  await hands.press('Yes, end orders');
  await expect(page.getByRole('alert')).toHaveText('The device’s storage is full.');
  await hands.press('Try again');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('That action was not saved');
  expect(await headOf(page)).toEqual(before);

  await hands.press('Export');
  const { head: held } = await gameIn(await downloaded(page));
  expect(held.position.dice).not.toEqual(before.position.dice);
  await leaveRoom();
  await hands.press('Try again');
  await hands.liftCurtain('Confederate');
  expect(await headOf(page)).toEqual(held);
  await context.close();
});

test('a dropped connection is opened again unnoticed, and one that stays down is reported @long', async ({
  page,
  hands,
}) => {
  await beginOverland(hands);
  await hands.liftCurtain('Union');
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    const faults = { drops: 1 };
    Object.assign(window, { faults });
    IDBDatabase.prototype.transaction = function (...args) {
      if (faults.drops-- > 0) this.close();
      return transaction.apply(this, args);
    };
  });
  await hands.press('On to orders');
  await hands.press('End orders');
  await page.evaluate('faults.drops = Infinity');
  await hands.press('Yes, end orders');
  await expect(page.getByRole('alert')).toHaveText('The connection to the device’s storage was lost.');
  await inspect(page, 'Not saved');
  await hands.button('Reload').tap({ force: true });
  await expect(page.getByText('Export the game first')).toBeVisible();
  await hands.press('Export');
  expect((await gameIn(await downloaded(page))).head.revision).toBe(2);
  await expect(hands.button('Reload')).toBeEnabled();
  await page.evaluate('faults.drops = 0');
  await hands.press('Try again');
  await hands.liftCurtain('Confederate');
});

test('a browser that blocks storage is named, no game begins, and a guide still plays @long', async ({
  host,
}, { outputDir }) => {
  mkdirSync(join(outputDir, 'Default'), { recursive: true });
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(outputDir, 'Default/Preferences'), JSON.stringify(blockSiteData));
  const context = await chromium.launchPersistentContext(outputDir, CHROMIUM);
  const [page] = context.pages();
  await page.goto(host.url);
  const hands = await handsOn(page);
  await hands.press('Try again');
  await expect(page.getByRole('alert')).toContainText('The browser is blocking storage for this site.');
  await beginOverland(hands);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The browser is blocking storage');
  await hands.close();
  await hands.press(/^Learn the blocks/);
  await expect(page.locator('.frame')).toBeVisible();
  await context.close();
});

for (const told of [true, false])
  test(`of two tabs on one game the stale one says so, ${told ? 'at once' : 'even if it slept through the news'}${longUnless(told)}`, async ({
    page,
    context,
    hands,
  }) => {
    await aboutToRoll(hands);
    const second = await context.newPage();
    if (!told)
      await second.addInitScript(() =>
        Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
      );
    await second.goto(page.url());
    const others = await handsOn(second);
    await others.liftCurtain('Union');
    await others.press('End orders');

    await hands.press('Yes, end orders');
    await hands.liftCurtain('Confederate');
    const latest = await headOf(page);
    if (!told) await others.press('Yes, end orders');
    await expect(second.getByRole('heading', { level: 1 })).toHaveText('This window is out of date');
    expect(await headOf(page)).toEqual(latest);
    await others.press('Open the latest');
    await others.liftCurtain('Confederate');
    if (!told) return;

    for (const name of ['Menu', 'Save and leave', /^Delete Overland/]) await hands.press(name);
    await others.press('Open the latest');
    await others.press('Restore');
    await others.liftCurtain('Confederate');
  });

test('damaged records leave the list standing and can be exported, and one is mended that way @long', async ({
  page,
  hands,
}) => {
  await plant(page, ...['sound', 'garbled', 'headless'].map((id) => playedOn(begun('valley-1864', id), 9)));
  await spoil(page, 'summaries', 'garbled', { name: 'garbled', seating: 7 });
  await spoil(page, 'heads', 'headless', {
    revision: 9,
    position: { state: {}, dice: [1, 2, 3, 4] },
    undos: [],
  });
  await page.reload();
  const card = (name: string) => page.locator('.saved-game', { hasText: name });
  await expect(page.locator('.saved-game b')).toHaveText(['headless', 'sound', 'garbled']);
  await inspect(page, 'A damaged record');

  await card('headless').getByRole('button', { name: 'Continue' }).tap();
  await expect(page.getByRole('alert')).toHaveText('This game is damaged: its position cannot be read.');
  await hands.press('Export');
  expect((await gameIn(await downloaded(page))).chronicle).toHaveLength(10);
  await hands.press('Home');

  await card('garbled').getByRole('button', { name: 'Export' }).tap();
  await importing(page, await downloaded(page));
  await hands.press('Both players are here');
  await hands.liftCurtain('');
});

test.describe('a crash offers reload and export', () => {
  test.use({ expectedErrors: /Mishap/ });

  const mishaps: Record<string, (page: Page, hands: Hands) => Promise<unknown>> = {
    async 'while the screen is drawn'(page, hands) {
      await page.evaluate(() => {
        HTMLDialogElement.prototype.setAttribute = () => {
          Reflect.deleteProperty(HTMLDialogElement.prototype, 'setAttribute');
          throw new Error('Mishap');
        };
      });
      await hands.press('Menu');
    },
    async 'in the answer to a tap'(page, hands) {
      await page.evaluate(
        () =>
          (JSON.stringify = ((real) => (value: object) => {
            if (value?.union?.viewer) throw new Error('Mishap');
            return real(value);
          })(JSON.stringify)),
      );
      await hands.press('End orders');
      await hands.press('Yes, end orders');
    },
    async 'in a worker that draws the map'(page, hands) {
      await page
        .context()
        .route('**/renderer-*.js', (route) =>
          route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Mishap")' }),
        );
      await page.reload();
      await hands.button('Hold to look').press('Enter');
    },
  };
  for (const [where, cause] of Object.entries(mishaps))
    test(where + longUnless(where === 'while the screen is drawn'), async ({ page, hands }) => {
      await openUnionOrders(hands);
      await cause(page, hands);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Something went wrong');
      await hands.press('Export');
      expect((await gameIn(await downloaded(page))).head.revision).toBe(1);
      await page.context().unrouteAll();
      await hands.press('Reload');
      await hands.liftCurtain('Union');
      await hands.button('End orders').waitFor();
    });

  test('and an app that cannot start at all is not a blank page @long', async ({ page, host }) => {
    await page.route('**/index-*.js', (route) => route.abort());
    await page.goto(host.url);
    await expect(page.getByRole('link', { name: 'Reload' })).toBeVisible();
  });
});
