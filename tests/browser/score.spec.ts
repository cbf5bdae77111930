import { begun, playedOn, withSummary } from '../storage/played';
import { expect, test } from './fixtures';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('the score leads to the map, and the result to a game on the other side', async ({ page, hands }) => {
  const seating = { union: 'person', confederate: 'easy', watcher: 'table' } as const;
  await plant(page, withSummary(begun('valley-1864', 'valley'), { seating }));
  await page.evaluate(() => (location.hash = '#/game/valley'));

  await hands.press('Confederacy ahead by 8');
  await expect(page.getByRole('dialog')).toContainText('The Union needs 8½ more to win.');
  await hands.press(/^Take Washington/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const pane = (await page.locator('.map-pane').boundingBox())!;
  const { x, y } = await hands.placeOf('washington');
  expect([x > 0 && x < pane.width, y > pane.y && y < pane.y + pane.height]).toEqual([true, true]);

  for (const name of ['Menu', 'Resign', 'Resign']) await hands.press(name);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('It was behind by 8 on turn 1.');
  await hands.press('Play the other side');
  await expect(page.locator('.frame.for-confederate')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/'));
  await expect(page.locator('.saved-game')).toHaveCount(2);
});

test('the top bar is one row with nothing cut short, at its wordiest', async ({ page, hands }) => {
  const seating = { union: 'easy', confederate: 'person', watcher: 'table' } as const;
  const years = { 'maryland-1862': '1862', 'gettysburg-1863': '1863', 'west-1861': '1862' };
  const ids = Object.keys(years);
  const ordering = ({ decision, view }) =>
    decision.side === 'confederate' && ['orders', 'activation'].includes(view.board?.step ?? view.step);
  await plant(page, ...ids.map((id) => withSummary(playedOn(begun(id), ordering), { seating })));
  for (const id of ids) {
    await page.evaluate((id) => (location.hash = `#/game/${id}`), id);
    await expect(page.locator('.dateline h1')).toContainText(years[id]);
    await expect(hands.button(/ahead by/)).toBeVisible();
    const cut = await page
      .locator('.top-bar, .dateline :is(h1, p, b), .standing')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
      );
    expect(cut).toEqual([]);
    expect((await page.locator('.top-bar').boundingBox())!.height).toBeLessThan(56);
  }
});
