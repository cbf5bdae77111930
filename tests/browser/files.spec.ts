import { readFileSync } from 'node:fs';
import { byFileAs } from '../../src/storage/seating';
import { fileOf } from '../storage/files';
import { begun, playedOn, withSummary } from '../storage/played';
import { anotherDevice, downloaded, gameIn, importing } from './files';
import { expect, test } from './fixtures';
import { inspect } from './inspect';
import { endOrders, getToOrders, openUnionOrders } from './overland';
import { everythingStored, headOf, plant } from './stored';

test('a game goes by file to another device and back, and each player sees what the other did', async ({
  page,
  hands,
  browser,
  host,
}) => {
  await openUnionOrders(hands);
  await hands.tapArea('elk-run');
  await hands.tapArea('falmouth');
  await hands.press('Shift');
  await endOrders(hands);
  await hands.press('Send by file');
  await expect(page.getByRole('dialog')).toContainText('on trust');
  await inspect(page, 'Export');
  const sent = await downloaded(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('For the Union player');

  const far = await anotherDevice(browser, host.url);
  // As Notepad would save it from a mail.
  const mail = `\uFEFFYour move.\n\n${sent}\nSent from my iPhone`.replaceAll('\n', '\r\n');
  await importing(far.page, Buffer.from(mail, 'utf16le'));
  await far.hands.liftCurtain('Confederate');
  await expect(far.page.locator('.sheet')).toContainText('1 Union block moved from Elk Run to Falmouth.');
  await expect(far.page.locator('body')).not.toContainText('IX Corps');
  await getToOrders(far.page);
  await far.hands.tapArea('gordonsville');
  await far.hands.tapArea('orange');
  await far.page.locator('.sheet > .buttons > .primary').tap();
  await endOrders(far.hands);
  await far.hands.press('Send');
  const reply = await downloaded(far.page);

  await hands.press('Save and leave');
  await importing(page, reply);
  await hands.liftCurtain('Union');
  await expect(page.locator('.sheet')).toContainText(/Confederate blocks? moved from Gordonsville to Orange/);
  await getToOrders(page);
  await endOrders(hands);
  await hands.press('Send');
  await importing(far.page, await downloaded(page), 'Import');
  await far.hands.liftCurtain('Confederate');
  await expect(far.page.locator('.top-bar')).toContainText('2 of 15');
  await far.page.close();
});

test('the share sheet is handed a text file, and a refusal leaves the download @long', async ({
  page,
  hands,
}) => {
  await plant(page, begun('valley-1864', 'Tuesday'));
  await page.reload();
  // Chromium on a desktop Linux has no share sheet.
  await page.evaluate(() =>
    Object.assign(navigator, {
      canShare: () => true,
      async share({ files: [file] }: { files: File[] }) {
        if (Reflect.has(window, 'shared')) throw new DOMException('', 'NotAllowedError');
        const tapped = navigator.userActivation.isActive;
        Object.assign(window, {
          shared: { tapped, name: file.name, type: file.type, text: await file.text() },
        });
      },
    }),
  );
  await hands.press('Export Tuesday');
  await hands.press('Share');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { text, ...shared } = await page.evaluate(() => Reflect.get(window, 'shared'));
  expect(shared).toEqual({ tapped: true, name: 'Tuesday.bivouac.txt', type: 'text/plain' });
  await hands.press('Export Tuesday');
  await hands.press('Share');
  await expect(page.getByRole('alert')).toContainText('Download it instead');
  expect(await gameIn(await downloaded(page))).toEqual(await gameIn(text));
});

test('a second tap while the share sheet opens is no refusal, and nor is closing the sheet @long', async ({
  page,
  hands,
}) => {
  await plant(page, begun('valley-1864', 'Tuesday'));
  await page.reload();
  await page.evaluate(() => {
    const sheet = { open: false, openings: 0, close() {} };
    Object.assign(window, { sheet });
    Object.assign(navigator, {
      canShare: () => true,
      async share() {
        if (sheet.open) throw new DOMException('', 'InvalidStateError');
        sheet.open = true;
        sheet.openings++;
        await new Promise<void>((close) => (sheet.close = close));
        sheet.open = false;
        throw new DOMException('', 'AbortError');
      },
    });
  });
  for (const name of ['Export Tuesday', 'Share', 'Share']) await hands.press(name);
  await page.evaluate('sheet.close()');
  await hands.press('Share');
  expect(await page.evaluate('sheet.openings')).toBe(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a backup brings every game to another device', async ({ page, hands, browser, host }) => {
  await plant(page, playedOn(begun('valley-1864', 'east'), 20), playedOn(begun('memphis-1862', 'west'), 20));
  await page.reload();
  await hands.press('Back up everything');
  const far = await anotherDevice(browser, host.url);
  await importing(far.page, await downloaded(page));
  await far.hands.press('Restore 2 of 2');
  await expect(far.page.locator('.saved-game b')).toHaveText(['east', 'west']);
  expect(await everythingStored(far.page)).toEqual(await everythingStored(page));
  await far.page.close();
});

test('an earlier game, one that has diverged and a bad file change nothing unasked', async ({
  page,
  hands,
}) => {
  const parted = playedOn(begun('valley-1864', 'game'), 6);
  const here = playedOn(parted, 6);
  await plant(page, here);
  const before = await everythingStored(page);
  const [earlier, diverged] = await Promise.all(
    [parted, playedOn(parted, 20, { seed: 2 })].map(async (game) => (await fileOf(game)).text()),
  );
  for (const [text, words] of [
    [earlier, 'The game on this device has gone further'],
    [diverged, 'have each been played on since they parted'],
    [earlier.slice(0, 900), 'The file is cut short'],
    [earlier.replace(/H4sI(.{99})./, 'H4sI$1xx'), 'edited or damaged'],
    [earlier.replace('"format": 1', '"format": 99'), 'Update the app'],
    [readFileSync('public/icon-192.png'), 'not a Bivouac game'],
    [Buffer.alloc(21e6), 'at most 20 MB'],
  ] as const) {
    await importing(page, text);
    await expect(page.getByRole('alert')).toContainText(words);
    await hands.close();
  }
  await importing(page, earlier, 'Import a campaign');
  await expect(page.getByRole('alert')).toContainText('This is a saved game, not a campaign');
  await hands.close();
  expect(await everythingStored(page)).toEqual(before);

  await importing(page, diverged);
  await hands.press('Keep both');
  await hands.press('Both players are here');
  await hands.press('Save and leave');
  await expect(page.locator('.saved-game')).toHaveCount(2);
  expect(await headOf(page, 'game')).toEqual(here.head);
});

test('by file, the defender reads of an attack before its battle, the attacker is told how it ended, and the result is sent @long', async ({
  page,
  hands,
}) => {
  const standing = (side: string) => (moment) =>
    moment.view.step === 'stand' && moment.decision.side === side;
  const attacked = playedOn(begun('overland-1864', 'defender'), standing('confederate'), { level: 'normal' });
  const union = (moment) => !moment.view.battle && moment.decision.side === 'union';
  const answered = playedOn(withSummary(attacked, { id: 'attacker' }), union, { level: 'normal' });
  // As if the defender had chosen nothing since his last turn, which is so where he has no reaction.
  const chronicle = attacked.chronicle.map((entry) => ({ ...entry, by: 'union' as const }));
  await plant(page, withSummary({ ...attacked, chronicle }, { seating: byFileAs('confederate') }));

  await page.evaluate(() => (location.hash = '/game/defender'));
  await hands.liftCurtain('Confederate');
  await expect(page.locator('.sheet')).toContainText(/Union blocks? attacked/);
  await hands.press('Carry on');
  await expect(page.getByRole('region', { name: 'Battle board' })).toBeVisible();

  await page.goto(page.url().split('#')[0]);
  await plant(
    page,
    withSummary(
      {
        ...answered,
        chronicle: answered.chronicle.map((entry, revision) =>
          revision > attacked.head.revision ? { ...entry, by: 'confederate' as const } : entry,
        ),
      },
      { seating: byFileAs('union') },
    ),
  );
  await page.evaluate(() => (location.hash = '/game/attacker'));
  await hands.liftCurtain('Union');
  await expect(page.locator('.sheet')).toContainText('Battle of');
  await expect(page.locator('.sheet').getByRole('button', { name: /Dice/ }).first()).toBeVisible();

  for (const name of ['Menu', 'Resign', 'Resign', 'Send the result']) await hands.press(name);
  expect((await gameIn(await downloaded(page))).summary.result).toMatchObject({ winner: 'confederate' });
});
