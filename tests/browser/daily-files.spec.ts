import type { Page } from '@playwright/test';
import type { MarchTypes } from '../../src/games/daily-marches/rules';
import { byFileAs } from '../../src/storage/seating';
import { begun, withSummary } from '../storage/played';
import { openGame, stateOf, titleOf } from './daily-marches';
import { anotherDevice, downloaded, importing } from './files';
import { expect, test } from './fixtures';
import { headOf } from './stored';

const resultOn = (page: Page) => page.getByRole('region', { name: 'Result', exact: true });

/** Takes every suggestion, and reads all the news, until the game is the other player's or over. */
async function playOwnPart(page: Page) {
  const over = resultOn(page).or(titleOf(page).getByText(/^Over to the/));
  const onward = page
    .locator(':is(.sheet, .battle):not([inert] *)')
    .getByRole('button', { name: /^(Do it|Carry on|Continue)/, disabled: false });
  const suggest = page.getByRole('button', { name: 'Suggest a move' });
  const ordersTold = page.getByRole('dialog', { name: 'By your standing orders' });
  await page.addLocatorHandler(ordersTold, () => ordersTold.getByRole('button', { name: 'Carry on' }).tap());
  // A plan runs on by itself, so a button that has been seen may be gone before it is tapped.
  await expect(async () => {
    if (!(await over.count())) await onward.or(suggest).last().tap({ timeout: 1000 });
    expect(await over.count()).toBeGreaterThan(0);
  }).toPass({ intervals: [50] });
  await page.removeLocatorHandler(ordersTold);
}

test('Monocacy is played to its result by file between two devices @long', async ({
  page,
  hands,
  browser,
  host,
}) => {
  await openGame(page, withSummary(begun('monocacy-1864', 'post', 3), { seating: byFileAs('confederate') }));
  const far = await anotherDevice(browser, host.url);
  let [sender, receiver] = [{ page, hands }, far];
  let files = 0;
  for (let ended = false; !ended; [sender, receiver] = [receiver, sender]) {
    await playOwnPart(sender.page);
    ended = (await resultOn(sender.page).count()) > 0;
    await sender.hands.press(ended ? 'Send the result' : 'Send');
    const file = await downloaded(sender.page);
    await importing(receiver.page, file, files++ === 0 ? 'Import a game' : 'Import');
    await expect(receiver.page.getByText('The game has been sent.')).toHaveCount(0);
  }
  await playOwnPart(sender.page);

  expect(files).toBeGreaterThan(2);
  for (const each of [page, far.page]) await expect(resultOn(each)).toContainText('victory');
  const state = await stateOf(page);
  expect(state.units.some(({ fatigue }) => fatigue > 0)).toBe(true);
  expect((await headOf<MarchTypes>(far.page)).position.state).toEqual(state);
  await far.page.close();
});
