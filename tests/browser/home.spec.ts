import { expect, test } from './fixtures';
import { inspect } from './inspect';
import { beginOverland } from './overland';

test('a saved game can be renamed and continued, and deleting it can be undone', async ({ page, hands }) => {
  const games = page.locator('.saved-game b');
  for (let made = 0; made < 2; made++) {
    await page.locator('.campaign', { hasText: 'Overland' }).tap();
    await hands.press('Begin');
    await hands.press('Save and leave');
  }
  await expect(games).toHaveText(['Overland, 1864 (2)', 'Overland, 1864']);

  const name = '<b>Tuesday</b> & "Sam"';
  await hands.press('Rename Overland, 1864');
  await page.getByLabel('Name of the game').fill(`  ${name} `);
  await hands.press('Save');
  await hands.press('Delete Overland, 1864 (2)');
  await expect(games).toHaveText([name]);
  await hands.press('Undo');
  await expect(games).toHaveCount(2);

  for (const each of ['Overland, 1864 (2)', name]) await hands.press(`Delete ${each}`);
  await expect(games).toHaveCount(0);
  await page.reload();
  await hands.press('Recently deleted (2)');
  await inspect(page, 'Recently deleted');
  await hands.press('Delete Overland, 1864 (2) for good');
  await hands.press('Delete for good');
  await hands.press('Recently deleted (1)');
  await hands.press('Restore');
  await expect(games).toHaveText([name]);
  await hands.press('Continue');
  await hands.liftCurtain('Union');
});

test('a game that is gone says so', async ({ page, hands, host }) => {
  await page.goto(`${host.url}#/game/1-2`);
  await expect(page.getByRole('alert')).toHaveText('There is no such game on this device.');
  await hands.press('Home');
  await beginOverland(hands);
  await expect(hands.button('Hold to look')).toBeVisible();
});

test('the browser is asked to keep the games, and its answer is shown', async ({
  page,
  hands,
  context,
  host,
}) => {
  await beginOverland(hands);
  await hands.press('Save and leave');
  await expect(page.locator('.safekeeping')).toContainText('has not agreed to keep your games');
  const cdp = await context.newCDPSession(page);
  const { browserContextId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  // The browser relents only when it is asked: the screen's own first look may still be to come.
  await page.exposeFunction('relent', () =>
    cdp.send('Browser.grantPermissions', {
      origin: host.url,
      permissions: ['durableStorage'],
      browserContextId,
    }),
  );
  await page.evaluate(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => Reflect.get(window, 'relent')().then(persist);
  });
  await hands.press('Ask it');
  await expect(page.locator('.safekeeping')).toContainText('has agreed to keep your games');
});

test('installing is urged before the first long game, with the steps for iOS, and not before a short one @long', async ({
  page,
  hands,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  const offer = page.getByRole('dialog').locator('.offer');
  const card = (title: string) => page.locator('.campaign', { hasText: title });
  await card('The Valley').tap();
  await hands.button('Begin').waitFor();
  await expect(offer).toHaveCount(0);
  await hands.close();
  await card('Overland').tap();
  await expect(offer).toContainText(/Share, then Add to Home Screen.*may clear a game after a week/);
  await hands.press('Begin');
  await hands.press('Save and leave');
  await card('Overland').tap();
  await hands.button('Begin').waitFor();
  await expect(offer).toHaveCount(0);
});
