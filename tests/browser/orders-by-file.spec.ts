import type { Page } from '@playwright/test';
import { FIRST, OHIO, SECOND, sixSeats } from '../play/six-seats';
import { plant, headOf } from './stored';
import { readOn } from './departments';
import { anotherDevice, downloaded, importing } from './files';
import { expect, test } from './fixtures';
import type { Hands } from './hands';

type Device = { page: Page; hands: Hands };

async function sealAndSend({ page, hands }: Device) {
  await hands.press(/^Seal/);
  await hands.press('Send');
  return downloaded(page);
}

async function importAll({ page, hands }: Device, ...texts: string[]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hands.press('Import')]);
  await chooser.setFiles(
    texts.map((text, nth) => ({ name: `${nth}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
}

test('three devices write a turn’s orders at once, and merge their files @long', async ({
  page,
  hands,
  browser,
  host,
}) => {
  const ohio = { page, hands };
  await plant(page, sixSeats([OHIO], { [FIRST]: 'absent', [SECOND]: 'absent' }));
  await page.goto(`${host.url}#/game/game`);
  await hands.liftCurtain('Ohio');
  const invitation = await sealAndSend(ohio);
  await expect(
    page.getByText('Orders are missing from the First Department and the Second Department.'),
  ).toBeVisible();

  async function join(seat: string) {
    const device = await anotherDevice(browser, host.url);
    await importing(device.page, invitation);
    await device.page.getByRole('checkbox', { name: seat }).check();
    await device.hands.press('Join the game');
    await device.hands.liftCurtain(seat);
    return device;
  }
  const [first, second] = [await join('First Department'), await join('Second Department')];
  const fromFirst = await sealAndSend(first);

  // The Second takes a file, and the same again, before it has sealed.
  await second.hands.press('Menu');
  await second.hands.press('Orders by file');
  await importAll(second, fromFirst, fromFirst);
  const received = second.page.getByRole('dialog', { name: 'Orders received' });
  await expect(received.getByRole('status')).toHaveText([
    'It brings the orders of the First Department.',
    /all of its orders already/,
  ]);
  await expect(received.getByRole('listitem')).toHaveText([/^Second Department/]);
  await second.hands.press('Go on');
  await second.hands.liftCurtain('Second Department');
  await second.hands.press(/^Seal/);
  await readOn(second.page, second.hands);
  const reminder = second.hands.button('Send: others are waiting');
  await reminder.tap();
  const fromSecond = await downloaded(second.page);
  await expect(reminder).toHaveCount(0);

  await importAll(ohio, fromFirst, fromSecond);
  await hands.liftCurtain('Ohio');
  await readOn(page, hands);
  const { position } = await headOf(page);
  expect(position.state).toMatchObject({ turn: 2 });
  expect((await headOf(second.page)).position).toEqual(position);
  for (const device of [first, second]) await device.page.close();
});
