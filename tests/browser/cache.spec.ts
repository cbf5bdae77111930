import { CHROMIUM } from './chromium';
import { expect, test } from './fixtures';
import { openUnionOrders } from './overland';

// Playwright turns the back/forward cache off unless it is told not to.
test.use({ launchOptions: { ...CHROMIUM, ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

// The browser is free not to cache a page at all, and then there is nothing to look at.
test.describe.configure({ retries: 2 });

test('a page that comes back from the back/forward cache has the curtain up before it is shown', async ({
  page,
  context,
  host,
  hands,
}) => {
  await openUnionOrders(hands);
  await expect(hands.seat('elk-run')).toHaveAccessibleName(/IX Corps/);
  // Chromium drops a cached page that a worker's answer or a late fetch reaches.
  await page.locator('.map-sheet[aria-busy="false"] canvas.backdrop').waitFor({ state: 'attached' });
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await expect.poll(fetched).toContain('/Rulebook-');
  await page.waitForTimeout(500);
  await page.addInitScript(() => location.search === '?away' && setTimeout(() => history.back(), 300));
  await page.evaluate(() => {
    addEventListener(
      'pageshow',
      ({ persisted }) => {
        localStorage.setItem('restored', JSON.stringify({ persisted, html: document.body.innerHTML }));
      },
      true,
    );
    location.href = 'icon.svg?away';
  });

  // The driver loses its hold on a page that is restored, so the answer is read from another.
  const other = await context.newPage();
  await other.goto(`${host.url}icon.svg`);
  const restored = () => other.evaluate(() => JSON.parse(localStorage.getItem('restored') ?? '{}'));
  await expect.poll(restored).toMatchObject({ persisted: true });
  const { html } = await restored();
  expect(html).toContain('Hold to look');
  expect(html).not.toMatch(/Corps|data-stack/);
});
