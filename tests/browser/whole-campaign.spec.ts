import { expect, test } from './fixtures';
import { beginOverland, endOrders, getToOrders } from './overland';

test.use({ viewport: { width: 360, height: 640 } });

test('fifteen turns on a small phone end in a result, which the home screen keeps @long', async ({
  page,
  hands,
}) => {
  test.slow();
  await beginOverland(hands);
  for (let turn = 1; turn <= 15; turn++) {
    for (const side of ['Union', 'Confederate']) {
      await hands.liftCurtain(side);
      await getToOrders(page);
      if (turn === 15 && side === 'Union') {
        await hands.tapArea('yorktown');
        await hands.tapArea('city-point');
        await hands.press('By sea');
        await hands.press('Sail');
      }
      await endOrders(hands);
    }
  }

  const result = page.getByRole('region', { name: 'Result' });
  await expect(result.getByRole('heading', { level: 1 })).toHaveText('Decisive Confederate victory');
  await expect(result).toContainText('Infantry next to Petersburg');
  await expect(result).toContainText('chief gain was ½ VP for infantry next to Petersburg on turn 15');
  await hands.press('Home');
  await expect(page.locator('.saved-game')).toContainText('Decisive Confederate victory');
});
