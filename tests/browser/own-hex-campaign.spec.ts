import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { headOf } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('a hex campaign is exported, mended and imported, played by suggestion, scored and replayed', async ({
  page,
  hands,
}) => {
  await hands.press(/^Monocacy/);
  await expect(page.getByRole('dialog')).toContainText('Results, by the Confederate score');
  const [download] = await Promise.all([page.waitForEvent('download'), hands.press('Export with its map')]);
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  await hands.close();

  async function importWith(hex: string) {
    const units = file.units.with(0, { ...file.units[0], hex });
    const text = JSON.stringify({ ...file, id: 'mine', title: 'Mine', units });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hands.press('Import a campaign')]);
    await chooser.setFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  await importWith('9917');
  await expect(page.getByRole('alert')).toContainText('units[0].hex: hex 9917 is off the map');
  await hands.close();
  await importWith('4518');
  await hands.press('Begin');

  await hands.press(/needs \d+ VP|to spare|just enough/);
  await expect(page.getByRole('dialog')).toContainText('There is one score.');
  await hands.close();
  await hands.press('Suggest a move');
  await hands.press(/^Do it/);
  await expect.poll(async () => (await headOf(page)).revision).toBeGreaterThan(0);

  for (const name of ['Menu', 'Resign']) await hands.press(name);
  await page.getByRole('dialog').getByText('Union', { exact: true }).tap();
  for (const name of ['Resign', 'Replay']) await hands.press(name);
  await expect(page.getByText(/^Scene 1 of/)).toBeVisible();
  await expect(page.getByText('Fog lifted')).toHaveCount(0);
});
