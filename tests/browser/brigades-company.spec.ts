// Brigades between two people, and a battle that a player has written.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { battle, order, startGame } from './brigades';
import { anotherDevice, downloaded, importing } from './files';
import { expect, test } from './fixtures';

const resultOn = (page: Page) => page.getByRole('region', { name: 'Result', exact: true });

/** Skips the one scene that is due, which must be that side's. A second would keep the sheet from coming back. */
async function watchOnce(page: Page, side: string) {
  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect(page.locator('.dateline b')).toContainText(side);
  await page.getByRole('button', { name: 'Skip', exact: true }).tap();
  await expect(page.locator('.scene-title')).toHaveCount(0, { timeout: 1000 });
}

test('Meade’s Attack goes by file, and each player sees each half turn once @long', async ({
  page,
  hands,
  browser,
  host,
}) => {
  const far = await anotherDevice(browser, host.url);
  for (const each of [page, far.page]) await each.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, battle('meade-1862', 3));
  for (const name of ['Menu', 'Players and levels']) await hands.press(name);
  await page.getByRole('dialog').getByText('By file', { exact: true }).last().tap();
  await hands.press('Change players');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await order(hands, 'drainage-ditch', 'military-road-east');

  let [sender, receiver] = [{ page, hands }, far];
  for (let half = 0; half < 12; half++, [sender, receiver] = [receiver, sender]) {
    const side = half % 2 ? 'Confederate' : 'Union';
    await sender.hands.press('End turn');
    await watchOnce(sender.page, side);
    await sender.hands.press(half === 11 ? 'Send the result' : 'Send');
    await expect(sender.page.getByRole('dialog')).not.toContainText('standing orders');
    await importing(receiver.page, await downloaded(sender.page), half === 0 ? 'Import a game' : 'Import');
    await watchOnce(receiver.page, side);
  }
  const verdict = await resultOn(page)
    .getByText(/to beat history/)
    .innerText();
  await expect(resultOn(far.page)).toContainText(verdict);
  await far.page.close();
});

test('an arrival is held back with its order, and the other player is told of playing on', async ({
  page,
  hands,
}) => {
  const sheet = page.locator('.sheet');
  await startGame(page, battle('prospect-hill-1862'));
  await hands.press('End turn');
  await hands.press(/^D\. H\. Hill Hold/);
  await hands.press('Hold back D. H. Hill');
  await expect(sheet).toContainText('held back from');
  await expect(sheet).not.toContainText(/no leader|Call Jackson/);
  await hands.tapArea('hamiltons-plain');
  await expect(sheet).toContainText('They are held back. The order stands');
  await hands.close();
  await hands.press(/^Play.on…/);
  await hands.press('Play on');

  await expect(sheet).toContainText('The Confederacy is playing on');
  await hands.press('End turn');
  await expect(page.locator('.top-bar')).toContainText(/Turn 3.*Union/);
  // Robinson's arrival ends the playing on.
  await hands.press('End turn');
  await hands.press(/^D\. H\. Hill Move.*held back/);
  await hands.press('Hold back D. H. Hill');
  await hands.close();
  await hands.press('End turn');
  await expect(hands.seat('hamiltons-plain')).toHaveAccessibleName(/Rodes|Doles|Colquitt|Iverson/);
});

test('the docs’ own battle is imported and played to a result, with no word of history @long', async ({
  page,
  hands,
}) => {
  const [, example] = readFileSync('docs/brigade-campaigns.md', 'utf8').match(/```json\n([^`]*)```/)!;
  await importing(page, example, 'Import a campaign');
  await expect(page.getByRole('dialog')).toContainText('the Confederacy moves first');
  await expect(page.getByRole('dialog')).not.toContainText('history');
  await hands.press('Begin');
  await order(hands, 'pike', 'ridge');
  for (let half = 0; half < 16; half++) {
    const side = half % 2 ? 'Union' : 'Confederate';
    await expect(page.locator('.top-bar')).toContainText(
      new RegExp(`Turn ${(half >> 1) + 1},[ \\d:]*${side}`),
    );
    await hands.press('End turn');
  }
  await expect(resultOn(page)).toContainText(/victory.*needed \d+ to win/);
  await expect(resultOn(page)).not.toContainText('history');
});
