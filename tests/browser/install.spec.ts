import { chromium } from '@playwright/test';
import { CHROMIUM } from './chromium';
import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

test('Chromium finds nothing against installing the app', async ({ host }, { outputDir }) => {
  // Only a browser with a real profile will judge.
  const browser = await chromium.launchPersistentContext(outputDir, CHROMIUM);
  const page = await browser.newPage();
  await page.goto(host.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const cdp = await browser.newCDPSession(page);
  expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await browser.close();
});
