import { loadDice } from './field-armies';
import { expect, test } from './fixtures';
import { placeOfHex, tapHex } from './hexes';

test.use({ viewport: { width: 360, height: 640 } });

test('any hex is reached by a finger, the arrow keys or the list, and is never too small to tap', async ({
  page,
  hands,
}) => {
  const title = page.locator('.sheet h2');
  await hands.press(/^Monocacy/);
  await hands.press('Begin');
  expect((await placeOfHex(page, hands, '4317')).height).toBeGreaterThan(43.9);
  expect(await page.locator('[data-area]').count()).toBeLessThan(100);

  await expect(hands.seat('4113')).toHaveCount(0);
  await tapHex(page, hands, '4113');
  await expect(title).toContainText('4113');

  await hands.seat('4317').focus();
  const focused = page.locator('[data-area]:focus');
  await expect(focused).toHaveAccessibleName(
    /^Frederick Junction, hex 4317\. .*Open ground\. .*Monocacy .* with a bridge/,
  );
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName(/^Hex 4119\. /);
  await expect(focused).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(title).toContainText('4119');

  await page.keyboard.press('l');
  await page.getByRole('searchbox').fill('5112');
  await hands.press(/^Hex 5112/);
  await expect(title).toContainText('5112');
});

test('a long reach draws the camera back, but no further than 44 px a hex, and a stack can be dragged', async ({
  page,
  hands,
}) => {
  // Early has the first initiative.
  await loadDice(page, 1);
  await hands.press(/^Monocacy/);
  await hands.press('Begin');
  await hands.tapArea('3814');
  await expect(page.locator('[data-mark="move"]').first()).toBeAttached();
  const { height } = await placeOfHex(page, hands, '4317');
  expect(height).toBeGreaterThan(43.9);
  expect(height).toBeLessThan(55);

  await hands.press('Roll to march');
  await expect(hands.seat('3915')).toHaveAttribute('data-mark', 'move');
  await hands.dragStack('3814', '3915');
  await expect(page.locator('[data-stack="3915"]')).toBeAttached();
});
