import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { By, until } from 'selenium-webdriver';
import { serveApp } from '../../tools/serve-app';
import { startWebKit } from './driver';

/** Longer than a double tap, whose second half the app ignores. */
const BETWEEN_CLICKS_MS = 550;

const button = (name: string) =>
  By.xpath(
    `//button[not(ancestor::*[@inert])][starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`,
  );

test('WebKit: begin against the computer, move, fight, reload offline, export and import', async () => {
  mkdirSync(test.info().outputDir, { recursive: true });
  const [server, { driver, stop }] = await Promise.all([serveApp(), startWebKit()]);
  console.log(`WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`);

  const find = (what: By | string) =>
    driver.wait(until.elementLocated(typeof what === 'string' ? By.css(what) : what), 30_000, undefined, 50);
  async function click(what: By | string) {
    await find(what);
    await pause(BETWEEN_CLICKS_MS);
    await (await find(what)).click();
  }
  const press = (name: string) => click(button(name));
  async function clickArea(area: string) {
    await find('.map-sheet[aria-busy="false"]');
    await pause(BETWEEN_CLICKS_MS);
    // A click goes through an area's own element to the map under it.
    const { x, y, width, height } = await driver.executeScript<DOMRect>(
      'return arguments[0].getBoundingClientRect().toJSON()',
      await find(`[data-area="${area}"]`),
    );
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 };
    await driver.actions().move(middle).click().perform();
  }
  const movedCorps = () => find('[data-area="falmouth"][aria-label*="IX Corps"]');
  /** MiniBrowser would ask where to save it, so the file is taken on its way there. */
  async function downloaded() {
    await driver.executeScript(() => {
      URL.createObjectURL = (file) => (Object.assign(window, { file }), '');
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press('Download');
    return driver.executeScript<string>('return file.text()');
  }
  const watchForErrors = () =>
    driver.executeScript(() => {
      const note = (error: unknown) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
      addEventListener('error', ({ message }) => note(message));
      addEventListener('unhandledrejection', ({ reason }) => note(reason));
    });

  try {
    await driver.manage().window().setRect({ width: 1180, height: 900 });
    await driver.get(server.url);
    // The pictures are AVIF. One that cannot be read rejects.
    await driver.executeScript('return arguments[0].decode()', await find('.card img'));
    await watchForErrors();
    await find(By.xpath('//p[starts-with(., "Ready to play offline")]'));
    // The same dice, and the same answers from the computer, at every run.
    await driver.executeScript(() => {
      let next = 1;
      Object.assign(crypto, { getRandomValues: (words: Int32Array) => words.map(() => next++) });
    });
    await press('Overland');
    await press('Against the computer');
    await press('Begin');
    await press('On to orders');

    await clickArea('elk-run');
    await clickArea('falmouth');
    await press('Shift');
    await movedCorps();
    await clickArea('culpeper');
    await clickArea('orange');
    await press('Attack');
    await press('End orders');
    await press('Yes, end orders');
    await find('.battle .die');

    server.stop();
    await driver.navigate().refresh();
    await watchForErrors();
    await movedCorps();
    await find('canvas.ground');

    await driver.get(server.url);
    await watchForErrors();
    await press('Export Overland');
    const file = test.info().outputPath('game.bivouac.txt');
    writeFileSync(file, await downloaded());
    await press('Delete Overland');
    await find('.undo');
    await (await find('#app > input[type="file"]')).sendKeys(file);
    await movedCorps();
    expect(await driver.executeScript('return sessionStorage.errors')).toBeNull();
  } finally {
    writeFileSync(test.info().outputPath('last.png'), await driver.takeScreenshot(), 'base64');
    server.stop();
    await stop();
  }
});
