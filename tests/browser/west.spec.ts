import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor } from '../../src/games/registry';
import type { Action } from '../../src/games/field-armies/rules/actions';
import type { Event } from '../../src/games/field-armies/rules/events';
import { letterOf } from '../../src/games/field-armies/rules/state';
import { offeredBy } from '../games/random-games';
import { shipped } from '../games/field-armies/rules/support/campaigns';
import { begun, playedOn } from '../storage/played';
import { layCard } from './field-armies';
import { expect, test } from './fixtures';
import { expectToFit, inspect } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('each turn in the West opens with a dispatch, which the menu keeps @long', async ({ page, hands }) => {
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
  await expect(page.getByRole('dialog')).toContainText(/Confederacy \d+\. The Union needs /);
  await hands.close();
  await layCard(page, hands);
});

for (const [type, chip, button, news] of [
  ['steam', 'Gunboats', 'Steam', /gunboats/],
  ['cavalry-raid', 'Cavalry raid', 'Ride out', /cavalry/i],
] as const) {
  test(`${chip}, by touch, where the computer would give that order @long`, async ({ page, hands }) => {
    const { areas } = refereeFor(shipped('west-1861')).scenario.map;
    const order = { side: '', from: '', to: '' };
    const game = playedOn(
      begun<FieldArmyTypes>('west-1861', 'west', 1),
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

/** A game at the first moment when some raid or cruise on offer would bring the `wanted` event. */
function before(wanted: (event: Event) => boolean) {
  const referee = refereeFor(shipped('west-1861'));
  const { areas } = referee.scenario.map;
  const order = { side: '', army: '', from: '', to: '' };
  const isSortie = (action: Action) => action.type === 'cavalry-raid' || action.type === 'steam';
  const game = playedOn(
    begun<FieldArmyTypes>('west-1861', 'west', 1),
    (moment) => {
      const { board } = moment.view;
      if (!board.consulting) return false;
      const sortie = offeredBy(moment.decision)
        .filter(isSortie)
        .find((action) => referee.act(moment, action).reports[board.active].some(wanted));
      if (!sortie) return false;
      order.side = board.active === 'union' ? 'Union' : 'Confederate';
      order.army = letterOf(sortie.army);
      [order.from, order.to] = [areas[board.sleighs[sortie.army]!.area].id, areas[sortie.area].id];
      return true;
    },
    { level: 'normal' },
  );
  return { game, ...order };
}

test('a thwarted raider sees both dice and his loss before the device leaves him @long', async ({
  page,
  hands,
}) => {
  const { game, side, army, from, to } = before(
    (event) => event.type === 'cavalry-raided' && !!event.own?.pursuit,
  );
  await plant(page, game);
  await page.evaluate(() => (location.hash = '/game/west'));
  await hands.liftCurtain(side);
  await hands.press(new RegExp(`^${army} · `));
  await hands.press('Cavalry raid');
  await hands.tapArea(from);
  await expect(page.locator('.sheet [role=alert]')).toContainText('does not hold it');
  await hands.tapArea(to);
  await hands.press('Ride out');
  await expect(page.locator('.sheet')).toContainText(/For your eyes only.*thwarted it.*took 1 hit/);
  await expect(page.locator('.sheet .die')).toHaveCount(2);
  for (const die of await page.locator('.sheet .die').all()) await expect(die).toBeInViewport({ ratio: 1 });
  await hands.press('Back to the table');
  await expect(page.locator('.sheet')).toContainText('was thwarted by');
  await expect(page.locator('.sheet .die')).toHaveCount(0);
});
