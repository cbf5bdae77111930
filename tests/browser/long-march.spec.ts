import { expect, test } from './fixtures';
import { expectToFit } from './inspect';
import { endOrders, getToOrders, openUnionOrders, stackAt } from './overland';

test.use({ viewport: { width: 360, height: 640 } });

test('a destination is set with its first leg, hidden from the enemy, and offered after a reload', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  await hands.press(/^Elk Run \d/);
  await hands.tapArea('harpers-ferry');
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
  await expect(stackAt(page, 'harpers-ferry', 'union')).toBeAttached();
  await hands.press('Undo');
  await expect(hands.button(/on to Harpers Ferry/)).toBeVisible();
});
