import type { Page } from '@playwright/test';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { begun, playedOn } from '../storage/played';
import { longUnless } from '../sample';
import { standing } from './departments';
import { expect, test } from './fixtures';
import { beginOverland } from './overland';
import { plant } from './stored';

/** An installed app has nothing behind its first entry: there the system's Back closes it. */
const isAtFirstEntry = (page: Page) =>
  expect.poll(() => page.evaluate('navigation.currentEntry.index')).toBe(0);

test('the home screen leaves no entry for Back to be wasted on', async ({ page, hands }) => {
  await hands.press('Settings');
  await hands.close();
  await isAtFirstEntry(page);

  await hands.press('Settings');
  await page.getByRole('dialog').waitFor();
  await page.reload();
  await isAtFirstEntry(page);

  await beginOverland(hands);
  await hands.button('Hold to look').waitFor();
  await page.goBack();
  await hands.button('Continue').waitFor();
  await isAtFirstEntry(page);
});

const BATTLES = {
  blocks: () =>
    playedOn(begun<BlockTypes>('overland-1864'), (_, next) => next.type === 'fight-on', { level: 'normal' }),
  'field armies': () =>
    playedOn(
      begun<FieldArmyTypes>('memphis-1862'),
      ({ position }) => position.state.board.step === 'battlefield',
    ),
  departments: () => standing(true),
};

for (const [name, inBattle] of Object.entries(BATTLES))
  test(`${name}: Back in a battle goes between its board and the map before it leaves${longUnless(name === 'field armies')}`, async ({
    page,
    hands,
  }) => {
    const game = inBattle();
    await plant(page, game);
    await page.reload();
    await hands.press('Continue');
    if (name === 'departments') await hands.press('To the battle');
    const board = page.locator('.battle');
    await board.or(hands.button('Hold to look')).waitFor();
    if (!(await board.count())) await hands.liftCurtain('');

    await hands.press('See the map');
    await expect(board).toHaveCount(0);
    await page.goBack();
    await expect(board).toBeVisible();
    await page.goBack();
    await expect(board).toHaveCount(0);
    await expect(page.locator('.frame')).toBeVisible();
    await page.goBack();
    await expect(hands.button('Continue')).toBeVisible();
  });
