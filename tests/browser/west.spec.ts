import { refereeFor } from '../../src/rules';
import { shipped } from '../rules/field-armies/support/campaigns';
import { begun, playedOn } from '../storage/played';
import { layCard } from './field-armies';
import { expect, test } from './fixtures';
import { expectToFit, inspect } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('each turn in the West opens with a dispatch, which the menu keeps', async ({ page, hands }) => {
  await plant(
    page,
    playedOn(begun('west-1861', 'west', 1), ({ view }) => view.turn === 7, { level: 'normal' }),
  );
  await page.evaluate(() => (location.hash = '/game/west'));
  await hands.liftCurtain('Union');
  await expect(page.locator('.dispatch h3')).toHaveText([
    'Actions',
    'Intelligence',
    'Forces',
    'Supply',
    'Reinforcements',
    'Points',
  ]);
  await inspect(page, 'Dispatch');
  await expectToFit(page);
  await hands.press('Carry on');
  await hands.press('Menu');
  await hands.press('Dispatch');
  await expect(page.getByRole('dialog')).toContainText(/The score is .+, and par/);
  await hands.close();
  await layCard(page, hands);
});

for (const [type, chip, button, news] of [
  ['steam', 'Gunboats', 'Steam', /gunboats/],
  ['cavalry-raid', 'Cavalry raid', 'Ride out', /cavalry/i],
] as const) {
  test(`${chip}, by touch, where the computer would give that order`, async ({ page, hands }) => {
    const { areas } = refereeFor(shipped('west-1861')).scenario.map;
    const order = { side: '', from: '', to: '' };
    const game = playedOn(
      begun<'field-armies'>('west-1861', 'west', 1),
      ({ view: { board } }, next) => {
        if (next.type !== type) return false;
        order.side = board.active === 'union' ? 'Union' : 'Confederate';
        [order.from, order.to] = [areas[board.sleighs[next.army]!.area].id, areas[next.area].id];
        return true;
      },
      { level: 'normal' },
    );
    await plant(page, game);
    await page.evaluate(() => (location.hash = '/game/west'));
    await hands.liftCurtain(order.side);
    await hands.tapArea(order.from);
    await hands.press(chip);
    await hands.tapArea(order.to);
    await inspect(page, chip);
    await expectToFit(page);
    await hands.press(button);
    await expect(page.locator('.sheet')).toContainText(news);
  });
}
