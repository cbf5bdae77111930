// Browsers that lack a feature, or grant it on their own terms.
import { expect, test } from './fixtures';
import { beginOverland, openUnionOrders } from './overland';

test('a game is begun, played and exported with every optional feature missing @long', async ({
  page,
  hands,
}) => {
  await page.addInitScript(() => {
    for (const name of [
      'storage',
      'wakeLock',
      'share',
      'canShare',
      'vibrate',
      'serviceWorker',
      'locks',
      'clipboard',
    ])
      for (const owner of [navigator, Navigator.prototype]) Reflect.deleteProperty(owner, name);
    for (const name of [
      'AudioContext',
      'caches',
      'launchQueue',
      'localStorage',
      'sessionStorage',
      'requestIdleCallback',
    ])
      Reflect.deleteProperty(window, name);
  });
  await page.reload();
  await hands.press('Settings');
  await expect(page.getByRole('dialog').getByRole('group').first()).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText(/Sound|Vibration/);
  await hands.close();
  await openUnionOrders(hands);
  await hands.tapArea('elk-run');
  await hands.tapArea('falmouth');
  await hands.press(/^Shift/);
  await expect(hands.seat('falmouth')).toHaveAccessibleName(/IX Corps/);
  await hands.press('Menu');
  await hands.press('Export the game');
  await expect(hands.button('Download')).toBeVisible();
});

test('a browser without what the map needs is told that it is too old', async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'OffscreenCanvas'));
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toContainText('too old');
});

test('a wake lock that needs a tap is taken at the first tap after a reload, and once @long', async ({
  page,
  hands,
}) => {
  await beginOverland(hands);
  await hands.button('Hold to look').waitFor();
  await page.addInitScript(() => {
    const locks = { refused: 0, granted: 0 };
    let tapped = false;
    addEventListener('pointerup', () => (tapped = true), true);
    const request = async () => {
      locks[tapped ? 'granted' : 'refused']++;
      if (!tapped) throw new DOMException('', 'NotAllowedError');
      return { released: false, release() {} };
    };
    Object.assign(navigator.wakeLock, { request });
    Object.assign(window, { locks });
  });
  await page.reload();
  await expect.poll(() => page.evaluate('locks')).toEqual({ refused: 1, granted: 0 });
  await hands.liftCurtain('Union');
  await hands.press('On to orders');
  await hands.press('Menu');
  expect(await page.evaluate('locks')).toEqual({ refused: 1, granted: 1 });
});

for (const [device, maxTouchPoints, steps] of [
  ['a Mac', 0, 'File menu choose Add to Dock'],
  ['an iPad, which calls itself a Mac,', 5, 'Tap Share, then Add to Home Screen'],
] as const)
  test(`Safari on ${device} is given its own steps to install`, async ({ page, host }) => {
    await page.addInitScript(
      (safari) =>
        Object.entries(safari).forEach(([name, value]) => Object.defineProperty(navigator, name, { value })),
      { standalone: false, maxTouchPoints, userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)' },
    );
    await page.goto(host.url);
    await expect(page.locator('.offer')).toContainText(steps);
  });
