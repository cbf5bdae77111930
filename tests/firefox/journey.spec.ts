import { gameIn } from '../browser/files';
import { expect, test } from '../browser/fixtures';

test('Firefox: start, move, reload offline, export, and import again', async ({ page, host, browser }) => {
  console.log(`Firefox ${browser.version()}`);
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const choose = (area: string) => page.locator(`[data-area="${area}"]`).dispatchEvent('click');
  const lift = () => page.getByRole('button', { name: 'Hold to look' }).press('Enter');
  const falmouth = page.locator('[data-area="falmouth"]');

  await page.goto(host.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await press(/^Overland/);
  await press('Begin');
  await lift();
  await press('On to orders');
  await page.getByRole('button', { name: 'End orders' }).waitFor();
  await choose('elk-run');
  await expect(falmouth).toHaveAttribute('data-mark');
  await choose('falmouth');
  await press('Shift');
  await expect(falmouth).toHaveAccessibleName(/IX Corps/);

  host.stop();
  await page.reload();
  await lift();
  await expect(falmouth).toHaveAccessibleName(/IX Corps/);
  await expect(page.locator('canvas.ground')).toBeAttached();
  await page.screenshot({ path: test.info().outputPath('map.png') });

  // The driver cannot follow a download in Firefox, so the file is read where the app hands it over.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => (Object.assign(window, { file }), createObjectURL(file));
  });
  await press('Menu');
  await press('Export the game');
  await press('Download');
  const text = await page.evaluate(() => Reflect.get(window, 'file').text());
  expect((await gameIn(text)).head.revision).toBe(2);

  await press('Menu');
  await press('Save and leave');
  await press('Delete Overland, 1864');
  await page
    .locator('#app > input[type="file"]')
    .setInputFiles({ name: 'game', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await lift();
  await expect(falmouth).toHaveAccessibleName(/IX Corps/);
});
