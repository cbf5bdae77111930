import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { openUnionOrders, stackAt } from './overland';

async function scaleOf(hands: Hands) {
  const [a, b] = [await hands.placeOf('culpeper'), await hands.placeOf('richmond')];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

test.use({ reducedMotion: 'no-preference' });
test.beforeEach(({ hands }) => openUnionOrders(hands));

test('a pinch that starts on a destination zooms, gives no order and keeps the selection', async ({
  page,
  hands,
}) => {
  await hands.tapArea('culpeper');
  await expect(hands.seat('chancellorsville')).toHaveAttribute('data-mark', 'attack');
  const before = await scaleOf(hands);
  const [one, other] = [await hands.placeOf('chancellorsville'), await hands.placeOf('orange')];
  await hands.slide([one, { x: one.x + 40, y: one.y }], [other, { x: other.x - 40, y: other.y }]);
  expect(await scaleOf(hands)).toBeGreaterThan(before * 1.3);

  // Two fingers that land and lift without moving are no tap either.
  const [again, beside] = [await hands.placeOf('chancellorsville'), await hands.placeOf('orange')];
  await hands.slide([again, again], [beside, beside]);
  await hands.placeOf('orange');
  await expect(page.locator('.sheet h2')).toHaveText('Culpeper');
  await expect(page.locator('.tile[aria-pressed="true"]')).toHaveCount(5);
});

test('a drag pans without picking anything, and the wheel zooms @long', async ({ page, hands }) => {
  const from = await hands.placeOf('culpeper');
  await hands.slide([from, { x: from.x + 60, y: from.y + 90 }]);
  const to = await hands.placeOf('culpeper');
  expect([Math.round(to.x - from.x), Math.round(to.y - from.y)]).toEqual([60, 90]);
  await expect(page.locator('.sheet h2')).toHaveText('Your orders');

  const before = await scaleOf(hands);
  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => scaleOf(hands)).toBeLessThan(before * 0.9);
});

test('each of the crowded places can be tapped @long', async ({ page, hands }) => {
  for (const [area, name] of [
    ['falmouth', 'Falmouth'],
    ['fredericksburg', 'Fredericksburg'],
    ['chancellorsville', 'Chancellorsville'],
    ['chesterfield', 'Chesterfield'],
    ['bermuda-hundred', 'Bermuda Hundred'],
    ['city-point', 'City Point'],
    ['petersburg', 'Petersburg'],
    ['five-forks', 'Five Forks'],
  ]) {
    await hands.tapArea(area);
    await expect(page.locator('.sheet h2')).toHaveText(name);
  }
});

test('a move can be undone, even after a reload, and a refusal gives its reason', async ({ page, hands }) => {
  await hands.tapArea('elk-run');
  await hands.tapArea('louisa');
  await expect(page.locator('.sheet')).toContainText('turns, by this road');
  await hands.tapArea('fairfax');
  await hands.press('March');
  await expect(stackAt(page, 'fairfax', 'union')).toBeAttached();

  await page.reload();
  await hands.liftCurtain('Union');
  await hands.press('Undo');
  await expect(stackAt(page, 'elk-run', 'union')).toBeAttached();
  await expect(stackAt(page, 'fairfax', 'union')).not.toBeAttached();
  await expect(hands.button('Undo')).toBeDisabled();
});

test('one block is picked out of a stack in three taps @long', async ({ page, hands }) => {
  await hands.tapArea('culpeper');
  await hands.press('Pick none');
  await hands.press(/^V Corps/);
  await expect(page.locator('.tile[aria-pressed="true"]')).toHaveAccessibleName(/^V Corps/);
});
