import type { Page } from '@playwright/test';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { seatsIn } from '../../src/engine/seat';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { playedOn, withSummary } from '../storage/played';
import { alone, openGame, order, readOn, standing, startGame } from './departments';
import { loadDice, titleOf } from './field-armies';
import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { expectToFit, inspect } from './inspect';
import { everythingShown } from './secrets';
import { headOf, plant } from './stored';

const stateOf = async (page: Page) => (await headOf<DepartmentTypes>(page)).position.state;
const ownOf = async (page: Page) => (await stateOf(page)).departments[0];
const closeDialog = (page: Page) => page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();

test('an order is given, undone and sealed, and its battle outlasts a reload', async ({ page, hands }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, standing());
  await expect(hands.button(/^Seal/)).toContainText('3 forces idle');
  await order(hands, 'paducah', 'henry-donelson');
  await expect(page.locator('.sheet')).toContainText(/Arrives day 13.*A depot will feed it.*% to win/);
  await hands.press('Undo');
  await expect(hands.button(/^Seal/)).toContainText('3 forces idle');

  await order(hands, 'paducah', 'henry-donelson');
  await hands.press('Must attack');
  await expect(hands.button('Must attack')).toHaveAttribute('aria-pressed', 'true');
  await expectToFit(page);
  await inspect(page, 'an order');
  await hands.press(/^Seal/);
  await hands.press('To the battle');
  await hands.press(/^Fight/);
  await expect(page.locator('.battle footer')).toContainText('Round 2');
  await page.reload();
  await expect(page.locator('.battle footer')).toContainText('Round 2');
  await readOn(page, hands);
  await expect(page.locator('.turn-report')).toContainText('Henry/Donelson');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Late Feb 1862');
});

/** A game of six some turns in, and the same with every other seat's secrets and log made up afresh. */
function twins() {
  const game = playedOn(
    alone('first-year-1861', 'real'),
    ({ view }) => view.turn === 4 && view.viewer === 'union',
  );
  const referee = refereeFor(game.setup);
  const position = referee.imagine(referee.view(game.head.position, 'union'), new SeededDice(seedFrom(9)));
  for (const { id } of position.state.departments.slice(1))
    expect(position.state.departments[id]).not.toEqual(game.head.position.state.departments[id]);
  const silence = Object.fromEntries(
    seatsIn(game.summary.seating)
      .slice(1)
      .map((seat) => [seat, []]),
  );
  const chronicle = game.chronicle.map((entry) =>
    entry.kind === 'undo' ? entry : { ...entry, views: null, reports: { ...entry.reports, ...silence } },
  );
  const twin = { ...withSummary(game, { id: 'twin' }), head: { ...game.head, position }, chronicle };
  const { area } = referee.view(position, 'union').forces.find(({ generals }) => generals.length > 0)!;
  return { game, twin, from: referee.scenario.map.areas[area].id };
}

async function sightsOf(page: Page, hands: Hands, game: SavedGame<DepartmentTypes>, from: string) {
  const sights: string[] = [];
  async function look() {
    await hands.placeOf(from);
    const { dom, tree } = await everythingShown(page);
    const overlay = await page
      .locator('canvas.overlay')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    // The ground may still be on its way, and shows only who controls what.
    sights.push(
      dom.slice(dom.indexOf('<body')).replace(/<canvas[^>]*(backdrop|ground).*?<\/canvas>/g, ''),
      tree,
      overlay,
    );
  }
  await openGame(page, game);
  await loadDice(page, 1);
  await look();
  await hands.tapArea(from);
  await expect(page.locator('[data-mark]').first()).toBeAttached();
  await look();
  await hands.press('Suggest a move');
  await expect(hands.button('Do it')).toBeEnabled();
  await hands.press('Dispatches');
  await look();
  return sights;
}

test('with six seats, the report, the marks, a suggestion and the dispatches are the same whatever the others hide', async ({
  page,
  hands,
}) => {
  const { game, twin, from } = twins();
  await plant(page, game, twin);
  expect(await sightsOf(page, hands, twin, from)).toEqual(await sightsOf(page, hands, game, from));
});

test('the seldom orders and every page are within reach, and pass axe @long', async ({ page, hands }) => {
  await startGame(page, alone('first-year-1861'));
  await hands.tapArea('cincinnati');
  await inspect(page, 'a picked force');
  await hands.press('More orders');
  await hands.press('Hold');
  await hands.press('Cavalry resists raids');
  await hands.press('Give to the Department of the Missouri');
  await hands.press('Relieve');
  await inspect(page, 'more orders');
  await hands.press(/^Cavalry 1,500/);
  await hands.press('As a garrison');
  await hands.press('Garrison');
  await hands.press(/^Join /);
  await hands.press('Close');

  const open = async (name: string) => {
    await hands.press('Menu');
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
    await inspect(page, name);
  };
  await open('Production');
  await hands.press('Put ironclad first');
  await expect(page.getByRole('dialog')).toContainText('Ironclad: 0 of 2,000');
  await closeDialog(page);
  await open('Headquarters');
  await hands.press(/^With /);
  await hands.press('Dayton');
  await hands.press('Always delegate');
  await closeDialog(page);
  await open('Dispatches');
  await hands.press('Attack…');
  await hands.tapArea('louisville');
  await expect(page.getByRole('dialog')).toContainText('“Attack Louisville” goes with your orders');
  await closeDialog(page);
  await open('Forces');
  await closeDialog(page);
  expect((await ownOf(page)).draft.map(({ type }) => type).join(' ')).toBe(
    'stance resist give relieve detach merge wishes headquarters muster message',
  );

  await hands.press(/^Carry\son…/);
  await hands.press('2 turns');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Late May 1861');
  expect((await stateOf(page)).board.seats[0].delegates).toBe(true);
});

test('an order is given by keyboard, and a suggestion taken without sealing @long', async ({
  page,
  hands,
}) => {
  await startGame(page, alone('twin-rivers-1862'));
  for (const area of ['munfordville', 'bowling-green']) {
    await hands.placeOf(area);
    await hands.seat(area).press('Enter');
  }
  await expect(titleOf(page)).toHaveText(/ to Bowling Green$/);
  await hands.press('Undo');
  await hands.press('Suggest a move');
  await hands.press('Take without sealing');
  await expect(hands.button(/^Seal/)).toBeVisible();
  expect((await ownOf(page)).draft).not.toEqual([]);
  await hands.press('Undo');
  await expect(hands.button(/^Seal/)).toContainText('3 forces idle');
});

test('the Twin Rivers is played to its end by touch @long', async ({ page, hands }) => {
  const game = alone('twin-rivers-1862');
  const { areas } = refereeFor(game.setup).scenario.map;
  await startGame(page, game);
  for (let turn = 1; turn <= 8; turn++) {
    await expect(hands.button(/^Seal/)).toBeVisible();
    const { forces } = await stateOf(page);
    const idle = forces.find((each) => each.side === 'union' && each.generals.length > 0 && !each.order);
    if (idle && areas[idle.area].id !== 'nashville') {
      await order(hands, areas[idle.area].id, 'nashville');
      const confirm = hands.button(/^(Send .* here|Give the order)$/);
      if (await confirm.count()) await confirm.tap();
      await expectToFit(page);
      await hands.press('Close');
    }
    await hands.press(/^Seal/);
    await expect
      .poll(async () => {
        const { turn: now, battle, result } = await stateOf(page);
        return now > turn || !!battle || !!result;
      })
      .toBe(true);
    await readOn(page, hands);
  }
  await expect(page.locator('.result')).toContainText('victory');
});
