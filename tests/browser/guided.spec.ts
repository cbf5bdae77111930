import type { Locator, Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { briskly, byKeyboard, byTouch, followGuide } from './guide';
import { expectInSight, expectToFit, inspect, inspector, setInsets, sizeText } from './inspect';
import type { Hands } from './hands';

async function takeSmallestPhone(page: Page) {
  await page.setViewportSize({ width: 320, height: 568 });
  await setInsets(page, { top: 47, bottom: 34 });
}

/** A learner does not scroll or drag to find what is ringed. */
const onceInSight =
  (page: Page, hands: Hands, press: (target: Locator) => Promise<void>) => async (target: Locator) => {
    const area = await target.getAttribute('data-area');
    if (area) {
      const { x, y } = await hands.placeOf(area);
      expect(await page.evaluate(`document.elementFromPoint(${x}, ${y})?.className`), area).toBe(
        'map-surface',
      );
    } else await expectInSight(target);
    await press(target);
  };

test.beforeEach(async ({ page, hands }) => {
  await briskly(page);
  await page.reload();
  await hands.button(/^Learn the blocks/).waitFor();
});

test('the block guide is played to the end by touch on a small phone, and then replayed @long', async ({
  page,
  hands,
}) => {
  await takeSmallestPhone(page);
  await hands.press(/^Learn the blocks/);
  const said = await followGuide(page, onceInSight(page, hands, byTouch(page, hands)), inspector(page));
  expect(said.join()).not.toMatch(/follows one plan|free to look about/);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Union victory');
  await expect(page.getByRole('img', { name: /^VP by turn/ })).toHaveAccessibleName(/Union: 0, 3, 5\./);
  await expect(page.getByRole('row', { name: /^Hits/ })).toContainText('11 in 49 rolls8.2 expected');

  await hands.press('Replay');
  await expect(hands.seat('winchester').last()).toHaveAccessibleName(/Early’s corps B, 8 SP/);
  await inspect(page, 'Replay');
  await page.getByRole('slider').fill('2');
  await hands.press('Dice');
  await expect(page.getByRole('region', { name: 'Battle board' })).toContainText('Confederate morale broke');
  await page.goBack();
  await page.getByRole('slider').fill('0');
  await hands.press('Union');
  await expect(hands.seat('winchester').last()).toHaveAccessibleName(/3 hidden Confederate blocks/);
  await page.getByRole('slider').fill('5');
  await hands.press('Confederacy');
  await expect(hands.seat('luray').last()).toHaveAccessibleName(/hidden Union block.*10 SP, seen on turn 2/);
  await page.goBack();
  await hands.press('Home');
  await expect(hands.button(/^Finished Learn the blocks/)).toBeVisible();
});

test('the day on the Monocacy is played to the end by touch on a small phone @long', async ({
  page,
  hands,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await hands.press(/^Learn the daily marches/);
  const said = await followGuide(page, onceInSight(page, hands, byTouch(page, hands)), inspector(page));
  expect(said.join()).not.toMatch(/follows one plan|free to look about/);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Marginal Confederate victory');
  await hands.press('Home');
  await expect(hands.button(/^Finished Learn the daily marches/)).toBeVisible();
});

test('the road through Nashville is played to the end by touch on a small phone, and then replayed @long', async ({
  page,
  hands,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await hands.press(/^Learn the departments/);
  const said = await followGuide(page, onceInSight(page, hands, byTouch(page, hands)), inspector(page));
  expect(said.join()).not.toMatch(/follows one plan|free to look about/);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('40 points for taking Nashville');
  await hands.press('Replay');
  await page.getByRole('slider').fill('2');
  await expect(hands.seat('murfreesboro').last()).toHaveAccessibleName(/12,000 men, dug in/);
  await hands.press('Union');
  await expect(hands.seat('murfreesboro').last()).not.toHaveAccessibleName(/dug in/);
  await page.getByRole('slider').fill('3');
  await hands.press('Dice');
  await expect(page.getByRole('region', { name: 'Battle' })).toContainText('Union victory');
});

test('Meade’s attack is played to the end by keyboard on a small phone, with its events announced @long', async ({
  page,
  hands,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const press = byKeyboard(page);
  const look = inspector(page);
  const heard = new Set<string>();
  await press(hands.button(/^Learn the brigades/));
  const said = await followGuide(page, onceInSight(page, hands, press), async () => {
    await look();
    heard.add((await page.locator('.announcer').textContent())!);
  });
  expect(said.join()).not.toMatch(/follows one plan|free to look about/);
  expect([...heard].join()).toMatch(/charged Military Road East/);
  await expect(page.getByRole('region', { name: 'Result', exact: true })).toContainText('Union victory');
});

test('the crossing at Memphis is played to the end by keyboard, with its events announced @long', async ({
  page,
  hands,
}) => {
  await takeSmallestPhone(page);
  const press = byKeyboard(page);
  const look = inspector(page);
  const heard = new Set<string>();
  await press(hands.button(/^Learn the field armies/));
  await followGuide(page, onceInSight(page, hands, press), async () => {
    await look();
    heard.add((await page.locator('.announcer').textContent())!);
  });
  await expect(page.getByRole('heading', { name: 'Marginal Union victory' })).toBeFocused();
  expect([...heard].join()).toMatch(/built a redoubt at Memphis.*Significant Union victory, 16 to 10/);
});

test('a guide turns away another order, and keeps its place over a reload', async ({ page, hands }) => {
  await hands.press(/^Learn the field armies/);
  await hands.press(/^Greenbacks/);
  await hands.press(/^Lay “Greenbacks/);
  await expect(page.locator('.coach')).toContainText('this game follows one plan');
  await expect(hands.button(/^Greenbacks/)).toHaveAttribute('aria-pressed', 'false');
  await hands.press(/^Snapping Turtles/);
  await hands.press(/^Lay “Snapping/);
  await hands.press('Carry on');
  await hands.press('Pass');
  await expect(page.locator('.sheet h2')).toHaveText('Union depots');
  await page.reload();
  await expect(page.locator('.sheet h2')).toHaveText('Union depots');
});

for (const guide of [
  /^Learn the blocks/,
  /^Learn the brigades/,
  /^Learn the daily marches/,
  /^Learn the departments/,
  /^Learn the field armies/,
])
  test(`at 200% text, every screen of ${guide.source.slice(7)} fits @long`, async ({ page, hands }) => {
    await sizeText(page, '200%');
    await hands.button(/^Overland/).waitFor();
    await expectToFit(page);
    await hands.press(guide);
    await followGuide(page, byTouch(page, hands), () => expectToFit(page));
  });
