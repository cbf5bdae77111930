import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { tiled } from '../campaign/tiled';
import { expect, reloadHome, test } from './fixtures';
import type { Hands } from './hands';
import { endOrders, getToOrders } from './overland';

const MARKUP = '<img src=x onerror=alert(1)>';

async function exported(page: Page, hands: Hands, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), hands.press(button)]);
  return readFileSync(await download.path(), 'utf8');
}

async function importText(page: Page, hands: Hands, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hands.press('Import a campaign')]);
  await chooser.setFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('an exported campaign is edited, imported, played for a turn and removed, and its game goes on', async ({
  page,
  hands,
}) => {
  await hands.press(/^Overland/);
  const file = JSON.parse(await exported(page, hands, 'Export with its map'));
  await hands.close();
  Object.assign(file, { id: 'mine', title: `Mine ${MARKUP}` });
  file.map.areas.find(({ id }: { id: string }) => id === 'elk-run').name = `Elk ${MARKUP}`;
  Object.assign(file.setup[3], { name: `Burnside ${MARKUP}`, sp: 3, area: 'Elk-Run' });
  const asNotepadSaves = () => `\uFEFF${JSON.stringify(file, null, 4).replaceAll('\n', '\r\n')}`;

  await importText(page, hands, asNotepadSaves());
  await expect(page.getByRole('alert')).toHaveText(
    'setup[3].area: no area "Elk-Run"; did you mean "elk-run"?',
  );
  await hands.close();
  const shelf = page.getByRole('region', { name: 'Your own campaigns' }).locator('.campaign');
  await expect(shelf).toHaveCount(0);

  file.setup[3].area = 'elk-run';
  await importText(page, hands, asNotepadSaves());
  await expect(page.getByRole('dialog')).toContainText(`Mine ${MARKUP}, 1864`);
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await getToOrders(page);
  await hands.tapArea('elk-run');
  await expect(page.locator('.sheet')).toContainText(`Elk ${MARKUP}`);
  await hands.tapArea('falmouth');
  await hands.press('Shift');
  await expect(page.locator('.sheet')).toContainText(`Burnside ${MARKUP} moved`);
  await expect(page.locator('img')).toHaveCount(0);
  await endOrders(hands);
  await hands.liftCurtain('Confederate');
  await getToOrders(page);
  await endOrders(hands);
  await hands.press('Save and leave');

  // A second file with the same id replaces the first only if he says so.
  await importText(page, hands, JSON.stringify({ ...file, title: 'Another' }));
  await hands.press('Keep it');
  await reloadHome(page);
  await shelf.tap();
  expect(JSON.parse(await exported(page, hands, 'Export'))).toEqual(file);
  await hands.press('Remove');
  await hands.press('Remove it');
  await expect(shelf).toHaveCount(0);

  await reloadHome(page);
  await expect(page.locator('.saved-game')).toContainText('14 turns left');
  await hands.press('Continue');
  await hands.liftCurtain('Union');
  await expect(hands.seat('elk-run')).toHaveAccessibleName(new RegExp('^Elk <img'));
});

test('a campaign on a map of its own, ten times Virginia’s size, takes orders @long', async ({
  page,
  hands,
}) => {
  await importText(page, hands, JSON.stringify(tiled(10)));
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await getToOrders(page);
  await hands.tapArea('elk-run');
  await hands.tapArea('falmouth');
  await hands.press('Shift');
  await expect(page.locator('.sheet')).toContainText('IX Corps moved from Elk Run to Falmouth.');
});
