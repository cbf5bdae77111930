import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor } from '../../src/games/registry';
import { byFileAs } from '../../src/storage/seating';
import { begun, playedOn, withSummary } from '../storage/played';
import { downloaded, gameIn } from './files';
import { expect, test } from './fixtures';
import { headOf, plant } from './stored';

test('a player by file gives a move ahead on the map, changes a standing order, and both go in his file', async ({
  page,
  hands,
  host,
}) => {
  const game = playedOn(
    begun<FieldArmyTypes>('memphis-1862', 'game'),
    ({ view: { board } }) => board.step === 'activation' && board.active === 'union',
    { level: 'normal' },
  );
  await plant(page, withSummary(game, { seating: byFileAs('confederate') }));
  await page.goto(`${host.url}#/game/game`);
  await hands.liftCurtain('Confederate');
  await hands.press('Orders ahead');
  const { board } = game.head.position.state;
  const { areas } = refereeFor(game.setup).scenario.map;
  const army = board.sleighs.find((sleigh) => sleigh?.side === 'confederate' && sleigh.markers > 0)!;
  const goal = refereeFor(game.setup).scenario.map.roads[army.area].find(
    (area) => !board.sleighs.some((sleigh) => sleigh?.area === area) && board.control[area] === 'confederate',
  )!;
  await hands.tapArea(areas[army.area].id);
  await hands.tapArea(areas[goal].id);
  await page.locator('.sheet > .buttons > .primary').tap();
  await expect(hands.button('Undo')).toBeVisible();
  await hands.press('Stop giving orders ahead');
  expect((await headOf(page)).revision).toBe(game.head.revision);

  await expect(page.locator('.sheet')).toContainText(`to ${areas[goal].name}`);

  await hands.press(/^Standing orders/);
  await hands.press('To friends');
  await expect(page.getByRole('dialog')).toContainText('nearest another of your armies');
  await hands.close();
  await hands.press('Send');
  expect((await gameIn(await downloaded(page))).summary.notes?.confederate).toMatchObject({
    'standing-orders': { retreat: 'friends' },
    'orders-ahead': { orders: [{ action: { type: 'move', army: army.id } }] },
  });
  await expect(page.locator('.sheet')).toContainText('The game has been sent');
  await expect(hands.button('Orders ahead')).toHaveCount(0);
});
