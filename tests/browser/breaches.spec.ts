import { withPin } from '../../src/play/locks';
import { byFileAs } from '../../src/storage/seating';
import { gameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/packed-entry';
import { NO_LOCKS } from '../../src/storage/summary';
import { fileOf } from '../storage/files';
import { begun, playedOn, withSummary } from '../storage/played';
import { downloaded, gameIn, importing } from './files';
import { expect, test } from './fixtures';
import { expectToFit, inspect } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

const locks = withPin(NO_LOCKS, 'union', '1863');
const start = begun('overland-1864', 'game');
const confederateTurn = playedOn(start, (moment) => moment.holder === 'confederate');

test('a file needs the PIN, or leaves a notice, from the curtain and from home', async ({ page, hands }) => {
  await plant(page, withSummary(start, { locks }));
  await page.reload();
  await hands.press('Back up everything');
  await expect(page.getByRole('dialog')).toContainText('The Union PIN');
  await expect(hands.button('Download')).toHaveCount(0);
  await inspect(page, 'A PIN for a file');
  await page.keyboard.type('1111');
  await expect(page.getByRole('dialog')).toContainText('That is not the PIN.');
  await page.keyboard.type('1863');
  expect((await gameIn(await downloaded(page))).summary.locks.breaches).toEqual([]);

  for (const name of ['Continue', 'Send by file', /^Go on without the PIN/]) await hands.press(name);
  await hands.button('Download').waitFor();
  await hands.close();
  await page.reload();
  await expect(page.getByText('A file of this game was made without the Union PIN on turn 1')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your PIN' })).toBeVisible();
});

test('by file, taking over the other side and going back each ask first, and the next file tells of them @long', async ({
  page,
  hands,
}) => {
  const exported = { ...withSummary(confederateTurn, { seating: byFileAs('union'), locks }), from: 'union' };
  const file = await gameFile(await pack('game', exported)).text();
  await importing(page, file);
  await expect(page.locator('.dialog .primary')).toHaveText('Play the Confederacy by file');
  await inspect(page, 'Which side');
  await hands.press('Play the Confederacy by file');
  await hands.liftCurtain('Confederate');

  const choose = (side: string, player: string) =>
    page.getByRole('group', { name: side }).getByRole('button', { name: player }).tap();
  async function swap(here: string, away: string) {
    for (const name of ['Menu', 'Players and levels']) await hands.press(name);
    await choose(here, 'Person');
    await choose(away, 'By file');
    await hands.press('Change players');
  }
  await swap('Union', 'Confederacy');
  await expect(page.getByRole('dialog', { name: 'Take over the Union?' })).toContainText('The Union PIN');
  await inspect(page, 'Taking over');
  await hands.press(/^Take the PIN off/);
  await hands.liftCurtain('Union');
  await swap('Confederacy', 'Union');
  await hands.liftCurtain('Confederate');

  for (const name of ['Menu', 'Resign', 'Resign', 'Home']) await hands.press(name);
  await importing(page, file);
  await expect(page.getByRole('alert')).toContainText('both players will be told');
  await inspect(page, 'Going back');
  await hands.press('Replace');
  await expect(page.locator('.breach')).toContainText('device went back from the end of the game to turn 1');
  await inspect(page, 'A curtain with notices');
  await expectToFit(page);
  await hands.liftCurtain('Confederate');
  for (const name of ['Menu', 'Export the game']) await hands.press(name);
  await hands.press('For yourself');
  await inspect(page, 'Whom a file is for');
  const own = await gameIn(await downloaded(page));
  expect(own).toHaveProperty('to', 'confederate');
  const { breaches } = own.summary.locks;
  expect(breaches.map(({ kind }) => kind)).toEqual([undefined, 'taken-over', 'went-back']);
});

test('a file with another par names it and asks, and a backup names a game that it could not read @long', async ({
  page,
  hands,
}) => {
  await plant(page, start, begun('valley-1864', 'sound'));
  await page.reload();
  const altered = structuredClone(confederateTurn);
  altered.setup.campaign.victory.par = -99;
  await importing(page, await (await fileOf(altered)).text());
  await expect(page.getByRole('dialog')).toContainText('victory.par is -99 in the file');
  await inspect(page, 'An altered campaign');
  await hands.press('Cancel');

  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    const faults = { left: 2 };
    IDBObjectStore.prototype.getAll = function (range) {
      if ((range as IDBKeyRange)?.lower[0] === 'game' && faults.left-- > 0)
        throw new DOMException('', 'UnknownError');
      return getAll.call(this, range);
    };
  });
  await hands.press('Back up everything');
  await expect(page.getByRole('alert')).toContainText('“game” is missing from this backup.');
  await expect(hands.button('Download')).toHaveCount(0);
  await inspect(page, 'An incomplete backup');
  await hands.press('Try again');
  await expect(hands.button('Download')).toBeVisible();
});
