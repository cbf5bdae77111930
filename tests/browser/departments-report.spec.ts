import type { DepartmentTypes } from '../../src/games/departments/rules';
import { seatingOf } from '../../src/storage/seating';
import { battleAtBowlingGreen, warOf } from '../games/departments/ui/wars';
import { withSummary } from '../storage/played';
import { alone as firstSeat, startGame } from './departments';
import { expect, test } from './fixtures';
import { expectToFit, inspect } from './inspect';
import { everythingStored, headOf, plant } from './stored';

const alone = (war: ReturnType<typeof warOf>) =>
  withSummary(war.saved(), { seating: seatingOf({ union: 'person', confederate: 'easy' }, 'union') });

test.use({ viewport: { width: 360, height: 640 } });

test('a battle is seen coming, fought by keyboard, and opened again from the report', async ({
  page,
  hands,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, alone(battleAtBowlingGreen({ delegates: true })));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('9 Feb');
  await hands.press('To the battle');
  await hands.button(/^Fight \d+%/).press('Enter');
  await expect(page.locator('.announcer')).toContainText('Round 1: Union');
  await expectToFit(page);
  await hands.press(/^Break off/);
  await expect(page.getByRole('heading', { name: /^Confederate victory/ })).toBeVisible();
  await hands.press('Continue');
  await expect.poll(async () => JSON.stringify((await everythingStored(page))[0])).toContain('battle 1');

  await page.reload();
  await hands.press(/Defeat at Bowling Green/);
  await expect(hands.button('Replay')).toBeVisible();
  await expect(hands.button(/^Seal/)).toBeInViewport();
  await hands.press('See how it went');
  await expect(page.locator('.battle')).toContainText('The Union broke off.');
});

test('two people fight a battle on the table, with no hand-over', async ({ page, hands }) => {
  await plant(page, battleAtBowlingGreen({ delegates: false }).saved());
  await page.evaluate(() => history.replaceState(null, '', '#/game/game'));
  await page.reload();
  await hands.liftCurtain('Both');
  await hands.press('To the battle');
  await hands.press(/^Press/);
  await expect(page.locator('.battle footer')).toContainText('the Confederacy choosesThe Union presses.');
  await hands.press(/^Delegate/);
  await hands.press(/^Delegate/);
  await hands.press('Continue');
  await hands.press(/^Pass to/);
  await hands.liftCurtain('player');
  await expect(page.locator('.turn-report')).toContainText('at Bowling Green.');
  await expect(page.locator('.battle')).toHaveCount(0);
});

test('a request is answered on the Dispatches page, and an order is dragged @long', async ({
  page,
  hands,
}) => {
  const war = warOf('first-year-1861');
  war.act('union-2', { type: 'message', department: 1, message: { kind: 'help', area: war.area('cairo') } });
  for (const seat of war.seats) war.seal(seat);
  await startGame(page, withSummary(war.saved(), { seating: firstSeat('first-year-1861').summary.seating }));
  await hands.press('Dispatches');
  await hands.press('I will');
  await hands.close();
  await expect(hands.button('Yes')).toHaveAttribute('aria-pressed', 'true');
  await hands.dragStack('cincinnati', 'dayton');
  const draft = async () => (await headOf<DepartmentTypes>(page)).position.state.departments[0].draft;
  await expect.poll(draft).toMatchObject([{ type: 'answer', agrees: true }, { type: 'order' }]);
});

test('the last report is read before the result', async ({ page, hands }) => {
  const war = warOf('twin-rivers-1862');
  while (!war.view('table').result) war.rush();
  await startGame(page, alone(war));
  await expect(page.getByRole('heading', { name: 'The last report' })).toBeVisible();
  await expect(page.locator('.result')).toHaveCount(0);
  await hands.press('See the result');
  await expect(page.locator('.result')).toBeVisible();
});

test('the report and the battle can be read by anybody @long', async ({ page, hands }) => {
  await startGame(page, alone(battleAtBowlingGreen({ delegates: true })));
  await hands.press('To the battle');
  await hands.press(/^Flank/);
  await expect(hands.button(/^Break off/)).toBeVisible();
  await inspect(page, 'a battle');
  await hands.press(/^Break off/);
  await hands.press('Continue');
  await inspect(page, 'the report');
});
