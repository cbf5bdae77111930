import { expect, test } from './fixtures';
import { expectToFit, inspect } from './inspect';
import { endOrders, openUnionOrders } from './overland';

test.use({ viewport: { width: 360, height: 640 } });

test('a PIN holds the curtain, and taking off a forgotten one is told to both players for good', async ({
  page,
  hands,
}) => {
  const give = async (pin: string) => {
    for (const digit of pin) await hands.press(digit);
  };
  await openUnionOrders(hands);
  await hands.press('Menu');
  await hands.press('Set a PIN');
  await expect(page.getByRole('dialog')).toContainText('It stops a glance, and not a programmer');
  await give('18631864');
  await expect(page.getByRole('dialog')).toContainText('Those two differ');
  await give('18631863');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.reload();
  await give('1111');
  await expect(page.getByRole('status')).toContainText('That is not the PIN.');
  await expect(page.locator('.frame')).not.toBeAttached();
  await page.keyboard.type('1863');
  await hands.press('Menu');
  await hands.press('Hide the screen');

  await hands.press('Forgot it?');
  await hands.press('Take it off');
  await hands.liftCurtain('Union');
  await hands.press('Menu');
  await hands.press('Set a PIN');
  await give('22222222');
  await endOrders(hands);
  const notice = page.getByText('The Union PIN was taken off without being given on turn 1');
  await expect(notice).toBeVisible();
  await hands.liftCurtain('Confederate');
  await hands.press('Menu');
  await hands.press('Set a PIN');
  await give('33333333');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(notice).toBeVisible();
  await inspect(page, 'A locked curtain');
  await expectToFit(page);
});
