import { general } from '../../src/games/brigades/ai';
import { advance } from '../../src/engine/game';
import { refereeFor } from '../../src/games/registry';
import { diceFrom } from '../games/random-games';
import { summarised } from '../../src/storage/summarise';
import { alone, startGame } from './brigades';
import { expect, test } from './fixtures';
import { expectInSight, expectToFit, inspect } from './inspect';
import { everythingStored } from './stored';

/** A game against the computer, after so many half turns in which both sides rushed. */
function rushed(halves: number, game = alone('meade-1862')) {
  const referee = refereeFor(game.setup);
  let { head, chronicle } = game;
  for (let half = 0; half < halves; half++) {
    const view = referee.viewOfAsked(referee.look(head.position));
    const change = advance(referee, head, general(referee.scenario, view, 'rush', diceFrom(1))[0]);
    [head, chronicle] = [change.head, [...chronicle, change.entry]];
  }
  return summarised({ ...game, head, chronicle });
}

test.use({ viewport: { width: 360, height: 640 } });

test('each half turn is shown once, and its dice can be opened afterwards', async ({ page, hands }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, rushed(2));
  const whose = page.locator('.dateline b');
  await hands.press('Pause');
  await expect(whose).toContainText('Union');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('12:20');
  await expect(page.locator('.announcer')).toContainText('Union half');
  await expectToFit(page);
  await hands.press('Skip');
  await expect
    .poll(async () => JSON.stringify((await everythingStored(page))[0]))
    .toContain('"halves-seen":1');

  await page.reload();
  await expect(whose).toContainText('Confederate');
  await expect(hands.button('End turn')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('12:40');
  await expectInSight(page.locator('.headlines li').first());
  await hands.press('Full report');
  await page
    .locator('dialog li', { hasText: / fire at / })
    .first()
    .getByLabel('See the dice')
    .tap();
  await expect(page.locator('.roll [aria-current=true]')).toHaveCount(1);
  await expectToFit(page);
  await hands.press('Fire points');
  await expect(page.locator('mark').first()).toHaveText('fire points');
});

test('the result waits for the last scene, and sets the battle beside the real one @long', async ({
  page,
  hands,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, rushed(12));
  await hands.press('Pause');
  await expect(page.locator('.standing')).not.toContainText('has won');
  await expect(page.locator('.result')).toHaveCount(0);
  await inspect(page, 'a scene');
  await hands.press('Skip all');
  await expect(page.locator('.result')).toContainText('13 December 1862');
  await inspect(page, 'the result');
  await hands.press('Replay');
  await expect(page.getByRole('heading', { name: 'Scene 1 of 13' })).toBeVisible();
  await hands.press('Step on');
  await hands.button('Dice').last().tap();
  await inspect(page, 'the dice');
});
