// The service worker's work besides updates: its cache, its reach, and files from other apps.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { gameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/packed-entry';
import { begun } from '../storage/played';
import { expect, goOffline, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const ready = (page: Page) => page.getByText('Ready to play offline');

const fileOf = async (name: string) => gameFile(await pack(name, begun('piedmont-1864', name))).text();

test('the site’s other pages are left alone, and the app answers with any query', async ({ page, host }) => {
  writeFileSync(join(host.folder, 'blog.html'), '<title>A blog</title>');
  await page.goto(host.url);
  await ready(page).waitFor();
  await page.goto(`${host.url}blog.html`);
  await expect(page).toHaveTitle('A blog');
  expect((await page.goto(`${host.url}nothing/`))?.status()).toBe(404);
  host.stop();
  await page.goto(`${host.url}?from=mail`);
  await expect(page).toHaveTitle('Bivouac');
});

test('a cache that another app has cleared is noticed, and filled again', async ({ page, context, host }) => {
  await page.goto(host.url);
  await ready(page).waitFor();
  await context.route('**/*.woff2', (route) => route.abort());
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(page.getByText('needs the network once more')).toBeVisible();
  await expect(ready(page)).toHaveCount(0);

  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await goOffline(page, host);
  await expect(ready(page)).toBeVisible();
});

test('files and text are taken from a share sheet, offline, and only once @long', async ({ page, host }) => {
  const { action, method, enctype, params } = JSON.parse(
    readFileSync(join(host.folder, 'manifest.webmanifest'), 'utf8'),
  ).share_target;
  // The app's own page may submit no form. A share sheet posts from outside it, as this blank page does.
  async function share(text: string, files: string[]) {
    await page.goto('about:blank');
    await page.setContent(`<form action="${new URL(action, host.url)}" method="${method}" enctype="${enctype}">
      <textarea name="${params.text}"></textarea><input type="file" multiple name="${params.files[0].name}"><button>Share</button>`);
    await page.locator('textarea').fill(text);
    await page
      .locator('input')
      .setInputFiles(
        files.map((file) => ({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(file) })),
      );
    await page.getByText('Share').click();
  }
  await page.goto(host.url);
  await goOffline(page, host);

  await share('Your move!', [await fileOf('first'), await fileOf('second')]);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('first');
  await page.keyboard.press('Escape');
  await expect(dialog).toContainText('second');

  await share(await fileOf('pasted'), []);
  await expect(dialog).toContainText('pasted');
  expect(page.url()).toBe(host.url);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('precache')]);
});

test('a file that the system opens with the app is imported, but not again at a reload @long', async ({
  page,
  host,
}) => {
  const { file_handlers } = JSON.parse(readFileSync(join(host.folder, 'manifest.webmanifest'), 'utf8'));
  // Only an installed app has files launched at it, so this stands in for the browser's queue.
  await page.addInitScript(
    (text) => {
      const files = [{ getFile: async () => new File([text], 'game.bivouac.txt') }];
      const setConsumer = (consume: (launch: object) => void) => consume({ files });
      Object.defineProperty(window, 'launchQueue', { value: { setConsumer } });
    },
    await fileOf('opened'),
  );
  await page.goto(new URL(file_handlers[0].action, host.url).href);
  await expect(page.getByRole('dialog')).toContainText('opened');
  await goOffline(page, host);
  await ready(page).waitFor();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
