import type { Page } from '@playwright/test';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { enemyOf } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { safestRetreats } from '../../src/games/field-armies/rules/proposals';
import { refereeFor } from '../../src/games/registry';
import { begun, playedOn, withSummary } from '../storage/played';
import { titleOf } from './field-armies';
import { expect, test } from './fixtures';
import { briskly } from './guide';
import { expectToFit } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

/** The first position that fits in a game at random, with the computer on the other side. */
function gameAt<T extends RulesetTypes>(campaign: string, id: string, fits: (view: T['view']) => unknown) {
  for (let seed = 1; ; seed++) {
    const game = playedOn(begun<T>(campaign, id, seed), ({ view }) => !!fits(view), { seed });
    const { decision } = refereeFor(game.setup).look(game.head.position);
    if (decision)
      return withSummary(game, { seating: { ...game.summary.seating, [enemyOf(decision.side)]: 'easy' } });
  }
}

const memphisAt = (id: string, fits: (view: FieldArmyTypes['view']) => unknown) =>
  gameAt<FieldArmyTypes>('memphis-1862', id, fits);
const open = (page: Page, id: string) => page.evaluate((id) => (location.hash = `/game/${id}`), id);

test('a card, a depot, reinforcements and a retreat take one tap each', async ({ page, hands }) => {
  const { scenario } = refereeFor(begun<FieldArmyTypes>('memphis-1862').setup);
  await plant(
    page,
    memphisAt('card', ({ board }) => board.step === 'card'),
    memphisAt('depot', ({ board }) => board.step === 'removal'),
    memphisAt(
      'muster',
      ({ board, own }) =>
        board.step === 'reinforcements' && !own!.waiting.commanders.length && own!.waiting.units.length,
    ),
    memphisAt(
      'retreat',
      ({ board }) => board.step === 'retreat' && safestRetreats(scenario, board).length === 3,
    ),
  );
  await open(page, 'card');
  await expect(hands.button(/^Lay “/)).toHaveCount(2);
  await expectToFit(page);
  await hands
    .button(/^Lay “/)
    .first()
    .tap();
  await expect(hands.button(/^Lay “/)).toHaveCount(0);

  await open(page, 'depot');
  const name = await hands
    .button(/^Close ./)
    .first()
    .innerText();
  await hands.press(name);
  await expect(hands.button(name)).toHaveCount(0);
  await hands.press('Undo');
  await expect(hands.button(name)).toBeVisible();

  await open(page, 'muster');
  await hands.press('As suggested');
  await expect(titleOf(page)).toHaveText('Garrisons');
  await hands.press('Undo');
  await expect(hands.button('As suggested')).toBeVisible();

  await open(page, 'retreat');
  await expect(hands.button(/^To /)).toHaveCount(3);
  await expectToFit(page);
  await hands.button(/^To /).first().tap();
  await expect(page.locator('.announcer')).toContainText('retreated to');
});

test('a battle needs no putting away once its last dice have been answered', async ({ page, hands }) => {
  await briskly(page);
  await page.reload();
  await plant(
    page,
    memphisAt('hits', ({ board }) => board.step === 'hits' && board.battle!.margin === -1),
    gameAt<BlockTypes>(
      'piedmont-1864',
      'repulse',
      ({ step, turn, active }) => step === 'press-on' && turn < 3 && active === 'union',
    ),
  );
  await open(page, 'hits');
  await hands.press(/: take \d/);
  await expect(page.locator('.battle')).toHaveCount(0);

  await open(page, 'repulse');
  await hands.button(/^(Carry on|Withdraw)/).waitFor();
  if (await hands.button('Carry on').count()) await hands.press('Carry on');
  await hands.press(/^Withdraw/);
  await expect(page.locator('.battle')).toContainText('held the field');
  await expect(page.locator('.battle')).toHaveCount(0);
});
