import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readGameFile } from '../../src/storage/game-file';
import type { SavedGame } from '../../src/storage/format';
import { unpack } from '../../src/storage/parcel';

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
  await chooser.setFiles({
    name: 'attachment (1)',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(text),
  });
}

export const gameIn = async (text: string) =>
  (await unpack((await readGameFile(new Blob([text]))).games[0])) as SavedGame;
