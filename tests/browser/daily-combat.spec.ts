import { findCampaign } from '../../src/campaign/catalogue';
import { seedFrom } from '../../src/engine/dice';
import { advance, begin } from '../../src/engine/game';
import type { MarchTypes } from '../../src/games/daily-marches/rules';
import type { Action } from '../../src/games/daily-marches/rules/actions';
import type { State } from '../../src/games/daily-marches/rules/state';
import { refereeFor, type Setup } from '../../src/games/registry';
import { blankSummary, summarised } from '../../src/storage/summarise';
import { field, hex, play, unit } from '../games/daily-marches/ui/battlefield';
import { expect, test } from './fixtures';
import { tapHex } from './hexes';
import { expectInSight, expectToFit } from './inspect';
import { headOf, plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

/** A game for two in that state, with dice on which the action routs the defender. */
function routAt(state: State, action: Action) {
  const setup = findCampaign('monocacy-1864') as Setup<MarchTypes>;
  const [referee, summary] = [refereeFor(setup), { ...blankSummary('Battle'), id: 'battle' }];
  for (let seed = 1; ; seed++) {
    const { head: first, entry } = begin(referee, seedFrom(seed));
    const head = { ...first, position: { ...first.position, state } };
    if (advance(referee, head, action).head.position.state.retreat?.kind === 'rout')
      return summarised({ summary, setup, head, chronicle: [entry] });
  }
}

test('a battle by touch: the odds, the dice, the rout, the advance and the log', async ({ page, hands }) => {
  const gordon = unit('gordon');
  const { state } = play(field({ gordon: '4317', mcclennan: '4417' }), [{ type: 'march', unit: gordon }, 4]);
  await plant(
    page,
    routAt(state, { type: 'attack', unit: gordon, path: [hex('4317')], target: hex('4417') }),
  );
  await page.evaluate(() => (location.hash = '/game/battle'));

  await tapHex(page, hands, '4417');
  await hands.press(/^From here/);
  const odds = page.locator('.attack-odds');
  await expect(odds).toContainText('72% to drive him out, 42% to rout him');
  await expect(odds).toContainText('Odds 7 to 3 +1');
  await expectInSight(odds.getByText(/^No flank/));
  await expectToFit(page);
  await hands.press('Attack');

  const card = page.getByRole('region', { name: 'Battle', exact: true });
  await expect(page.locator('.sheet h2')).toHaveText('McClennan routed');
  // A reload in the middle of it comes back to the same dice and the same question.
  const told = await odds.textContent();
  await page.reload();
  await expect(page.locator('.sheet h2')).toHaveText('McClennan routed');
  await expect(odds).toHaveText(told!);
  await expect(odds.getByRole('img', { name: /^a \d$/ })).toHaveCount(2);
  await expectInSight(odds.locator('.total'));
  await expect(page.locator('.map-pane')).toBeVisible();
  await tapHex(page, hands, '4817');
  await hands.press(/^Retreat to 4817/);
  await expect(odds).toContainText('McClennan fled to 4817');
  await hands.press('Advance');
  await expect(odds).toHaveCount(0);
  const { units } = (await headOf<MarchTypes>(page)).position.state;
  expect([units[gordon].hex, units[unit('mcclennan')].hex]).toEqual([hex('4417'), hex('4817')]);

  await hands.press('Menu');
  await hands.press('Log');
  await hands.press('Dice');
  await expect(card).toContainText('Gordon advanced into');
  await expect(card.locator('h1')).toHaveText('Near Frederick Junction');
  await expectInSight(card.locator('.total'));
  await hands.close();
});
