// Playwright drives only a Firefox of its own making, so Puppeteer drives the stock one.
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import which from 'which';
import { serveApp } from '../../tools/serve-app';
import { gameIn } from '../browser/files';

test('Firefox: start, move, reload offline, export, and import again', async () => {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const { url, stop } = await serveApp();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox'),
    defaultViewport: { width: 390, height: 844 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': outputDir },
  });
  console.log(await browser.version());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));

  // New buttons ignore a click for a moment, and the map glides.
  const settle = () => new Promise((done) => setTimeout(done, 900));
  const click = async (selector: string, delay = 0) => {
    await page.waitForSelector(selector);
    await settle();
    await page.click(selector, { delay });
  };
  const press = (name: string) =>
    click(`::-p-xpath(//button[starts-with(normalize-space(), "${name}") or @aria-label="${name}"])`);
  const lift = () => click('.hold', 800);
  const movedCorps = () => page.waitForSelector('[data-area="falmouth"][aria-label*="IX Corps"]');

  try {
    await page.goto(url);
    await page.waitForSelector('::-p-text(Ready to play offline)');
    await press('Overland');
    await press('Begin');
    await lift();
    await press('On to orders');
    await click('[data-area="elk-run"]');
    await click('[data-area="falmouth"][data-mark]');
    await press('Shift');
    await movedCorps();

    stop();
    await page.reload();
    await lift();
    await movedCorps();
    await page.waitForSelector('canvas.ground');
    await page.screenshot({ path: join(outputDir, 'map.png') });

    await press('Menu');
    await press('Export the game');
    await press('Download');
    const saved = () => readdirSync(outputDir).filter((name) => name.endsWith('.bivouac.txt'));
    await expect.poll(() => saved().some((name) => statSync(join(outputDir, name)).size > 0)).toBe(true);
    const file = join(outputDir, saved()[0]);
    expect((await gameIn(readFileSync(file, 'utf8'))).head.revision).toBe(2);

    await page.goto(url);
    await press('Delete Overland, 1864');
    await page.waitForSelector('.undo');
    await (await page.$('#app > input[type="file"]'))!.uploadFile(file);
    await lift();
    await movedCorps();
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    stop();
  }
});
