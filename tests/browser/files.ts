import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, type Page, test } from '@playwright/test';
import { readGameFile } from '../../src/storage/game-file';
import type { SavedGame } from '../../src/storage/format';
import { unpack } from '../../src/storage/packed-entry';
import { handsOn } from './hands';

export async function anotherDevice(browser: Browser, url: string) {
  const page = await browser.newPage();
  await page.goto(url);
  return { page, hands: await handsOn(page) };
}

/** Takes the file that the export dialog offers. */
export async function downloaded(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export async function importing(page: Page, text: string | Buffer, button = 'Import a game') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  // By way of the disk, since a large buffer takes the driver many seconds to hand over.
  const path = join(mkdtempSync(test.info().outputPath('file-')), 'attachment (1)');
  writeFileSync(path, text);
  await chooser.setFiles(path);
}

export const gameIn = async (text: string) =>
  (await unpack((await readGameFile(new Blob([text]))).games[0])) as SavedGame;
