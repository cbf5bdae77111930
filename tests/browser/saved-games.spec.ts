import piedmont from '../../campaigns/piedmont-1864.json' with { type: 'json' };
import { readGameFile } from '../../src/storage/game-file';
import { begun } from '../storage/played';
import { downloaded, importing } from './files';
import { expect, test } from './fixtures';
import { plant } from './stored';

test('one notice, and one Undo, cover games that are deleted in a row', async ({ page, hands }) => {
  await plant(page, ...['Ann', 'Ben', 'Cy'].map((name) => begun('piedmont-1864', name)));
  await page.reload();
  const [games, notice] = [page.locator('.saved-game'), page.locator('.undo')];
  await hands.press('Delete Cy');
  await expect(notice).toContainText('Deleted “Cy”.');
  await hands.press('Delete Ann');
  await expect(notice).toContainText('Deleted 2 games: “Cy” and “Ann”.');
  await hands.press('Undo');
  await expect(games).toHaveCount(3);

  await hands.press('Delete Ben');
  await expect(notice).toContainText('Deleted “Ben”.');
});

test('a device with a campaign of its own and no games can be backed up @long', async ({ page, hands }) => {
  await hands.button('Import a campaign').waitFor();
  await expect(hands.button('Back up everything')).toHaveCount(0);
  await importing(page, JSON.stringify({ ...piedmont, id: 'mine' }), 'Import a campaign');
  await hands.close();
  await hands.press('Back up everything');
  const { games, campaigns } = await readGameFile(new Blob([await downloaded(page)]));
  expect([games.length, campaigns.length]).toEqual([0, 1]);
});
