import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 360, height: 640 } });

const [, EXAMPLE] = /```json\n([^`]*)```/.exec(readFileSync('docs/department-campaigns.md', 'utf8'))!;

test('the department campaign in the docs is mended, imported, briefed and scored', async ({
  page,
  hands,
}) => {
  async function importText(text: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hands.press('Import a campaign')]);
    await chooser.setFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  await importText(EXAMPLE.replace('"depots": ["paducah"]', '"depots": ["memphis"]'));
  await expect(page.getByRole('alert')).toContainText(
    'departments[0].depots[0]: the Union does not hold "memphis"',
  );
  await hands.close();
  await importText(EXAMPLE);
  await expect(page.getByRole('dialog')).toContainText('District of Cairo12,000 at Paducah');
  await hands.press('Begin');
  await hands.press(/ahead by 25/);
  await expect(page.getByRole('dialog')).toContainText('The Union needs 26 more to win.');
  await expect(hands.button(/^Take Nashville 40 points/)).toBeVisible();
});
