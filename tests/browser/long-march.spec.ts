import { expect, test } from './fixtures';
import { expectToFit } from './inspect';
import { endOrders, getToOrders, openUnionOrders } from './overland';

test.use({ viewport: { width: 360, height: 640 } });

test('a destination is set with its first leg, hidden from the enemy, and offered after a reload', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  await hands.press(/^Culpeper ×\d/);
  await hands.tapArea('harpers-ferry');
  await hands.press('March here from Culpeper');
  await expect(page.locator('.sheet')).toContainText('Two turns, by this road');
  await expectToFit(page);
  await hands.press('Set out');
  await endOrders(hands);

  await hands.liftCurtain('Confederate');
  await getToOrders(page);
  await expect(page.locator('.sheet')).not.toContainText('to Harpers Ferry');
  await endOrders(hands);
  await hands.button('Hold to look').waitFor();

  await page.reload();
  await hands.liftCurtain('Union');
  await getToOrders(page);
  await hands.press(/on to Harpers Ferry/);
  await expect(hands.seat('harpers-ferry')).toHaveAccessibleName(/VI Corps/);
  await hands.press('Undo');
  await expect(hands.button(/on to Harpers Ferry/)).toBeVisible();
});
