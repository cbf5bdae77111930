import type { Locator, Page } from '@playwright/test';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { Step as BlockStep } from '../../src/games/blocks/rules/state';
import type { Step as ArmyStep } from '../../src/games/field-armies/rules/state';
import { begun, playedOn } from '../storage/played';
import { longUnless } from '../sample';
import { doubleTap, gameAt, GAPS, openGame, placeOn } from './double-tap';
import { titleOf } from './field-armies';
import { expect, test } from './fixtures';
import { openUnionOrders } from './overland';
import { headOf, plant } from './stored';

/** Where random play comes to each step: a campaign, and a seed if not 1. A new step does not compile until it is here. */
type Places<Step extends string> = Record<Exclude<Step, 'over'>, [campaign: string, seed?: number]>;

const BLOCKS: Places<BlockStep> = {
  deployment: ['piedmont-1864'],
  arrival: ['early-1864'],
  'going-home': ['overland-1864'],
  raiders: ['valley-1864', 2],
  replacements: ['overland-1864', 2],
  reinforcements: ['valley-1864'],
  drafts: ['overland-1864'],
  orders: ['valley-1864'],
  reaction: ['petersburg-1864'],
  'reaction-failed': ['gettysburg-1863', 2],
  'next-battle': ['petersburg-1864'],
  'main-force': ['valley-1864'],
  'press-on': ['petersburg-1864'],
  stand: ['petersburg-1864'],
  retreat: ['petersburg-1864', 2],
};

const ARMIES: Places<ArmyStep> = {
  card: ['memphis-1862'],
  raid: ['war-1862', 2],
  sack: ['memphis-1862', 2],
  redoubts: ['memphis-1862'],
  depots: ['memphis-1862'],
  removal: ['memphis-1862'],
  markers: ['memphis-1862'],
  activation: ['memphis-1862'],
  battlefield: ['memphis-1862'],
  reveal: ['memphis-1862'],
  fortune: ['war-1862'],
  hits: ['memphis-1862'],
  retreat: ['memphis-1862'],
  advance: ['war-1862'],
  upgrades: ['war-1862'],
  promotions: ['war-1862'],
  reinforcements: ['memphis-1862'],
  garrisons: ['memphis-1862'],
};

const revisionOf = async (page: Page, id: string) => (await headOf(page, id)).revision;

for (const [rules, places] of Object.entries({ blocks: BLOCKS, 'field armies': ARMIES }))
  test(`every question of the ${rules} takes one answer from a double tap @long`, async ({ page, hands }) => {
    const games = Object.entries(places).map(([step, [campaign, seed]]) => gameAt(campaign, step, seed));
    expect(games.filter(({ summary }) => summary.result)).toEqual([]);
    await plant(page, ...games);
    const question = page.locator('.battle, .frame:not([inert]) .sheet');
    const answer = question.locator('.buttons > .button').last();
    const option = question.locator('button:is(.event-card, .piece, .commander, .chip)').first();
    for (const { summary, head } of games)
      await test.step(summary.id, async () => {
        await openGame(page, hands, summary.id);
        // News, a choice or a confirmation may come before the answer.
        for (let taps = 0; (await revisionOf(page, summary.id)) === head.revision; taps++) {
          expect(taps).toBeLessThan(6);
          const ready = (await answer.isEnabled()) && (await answer.innerText()) !== 'Battlefields';
          if (ready) await doubleTap(page, hands, answer);
          else if (await option.count()) await option.tap();
          else await hands.tapArea((await page.locator('[data-mark]').first().getAttribute('data-area'))!);
        }
        expect(await revisionOf(page, summary.id)).toBe(head.revision + 1);
        await page.evaluate(() => (location.hash = '/'));
        await page.locator('.home').waitFor();
      });
  });

const withOneCap = () =>
  playedOn(
    begun<BlockTypes>('piedmont-1864', 'pontoon', 5),
    ({ view, decision }) =>
      view.command?.cap === 1 &&
      decision!.choices.some((choice) => choice.kind === 'action' && choice.action.type === 'bridge'),
    { seed: 5 },
  );

for (const gap of GAPS)
  test(`taps ${gap} ms apart end no turn, answer for no enemy and delete no second game${longUnless(gap === GAPS[1])}`, async ({
    page,
    hands,
  }) => {
    const twice = (name: string | RegExp) => doubleTap(page, hands, hands.button(name), [gap]);
    await plant(
      page,
      begun('petersburg-1864', 'orders'),
      withOneCap(),
      gameAt('petersburg-1864', 'press-on'),
      gameAt('war-1862', 'redoubts'),
      gameAt('war-1862', 'markers'),
    );
    await page.reload();
    await doubleTap(page, hands, hands.button(/^Delete/).nth(1), [gap]);
    await expect(page.locator('.saved-game')).toHaveCount(4);
    await hands.press('Undo');
    await expect(page.locator('.saved-game')).toHaveCount(5);

    await openGame(page, hands, 'orders');
    await twice('End orders');
    await expect(titleOf(page)).toHaveText(/^End with \d CAP unspent/);

    await openGame(page, hands, 'pontoon');
    await hands.press('Lay a pontoon');
    await page.locator('.sheet .chip').first().tap();
    await twice(/^Lay it/);
    await expect(titleOf(page)).toHaveText('Your orders');

    await openGame(page, hands, 'press-on');
    await twice(/^Press on/);
    await expect(hands.button(/^Stand/)).toBeVisible();

    await openGame(page, hands, 'redoubts');
    // The turn's cards have just been shown.
    await hands.press('Carry on');
    await twice('Pass');
    await expect(titleOf(page)).toHaveText('Union redoubts');

    await openGame(page, hands, 'markers');
    await doubleTap(page, hands, page.locator('.sheet .chip').first(), [gap]);
    await expect(titleOf(page)).toHaveText('Confederate markers');
    await page.reload();
    await hands.liftCurtain('Both players');
    await twice('Undo');
    await expect(titleOf(page)).toHaveText('Union markers');
  });

test('the home screen’s dialogs open, close and are answered once @long', async ({ page, hands }) => {
  const twice = (name: string | RegExp) => doubleTap(page, hands, hands.button(name));
  const dialog = page.getByRole('dialog');
  await twice(/^Piedmont/);
  await twice('Begin');
  await twice('Save and leave');
  await expect(page.locator('.saved-game')).toHaveCount(1);

  // The second tap falls on the backdrop, or on the dialog itself.
  for (const name of ['Settings', 'Rulebook', /^Rename/, /^Export/, 'Back up everything']) {
    await twice(name);
    await expect(dialog).toBeVisible();
    await twice('Close');
    await expect(dialog).toHaveCount(0);
  }
  await hands.press('Settings');
  await doubleTap(page, hands, await hands.centreOf(page.locator('.home > header .icon-button').first()));
  await expect(dialog).toHaveCount(0);

  await twice(/^Delete/);
  await twice(/^Recently deleted/);
  await twice(/for good$/);
  await twice('Keep it');
  await twice('Undo');
  await twice('Continue');
  await expect(hands.button('Hold to look')).toBeVisible();
});

test('so do a game’s dialogs, its map, its curtain and its result @long', async ({ page, hands }) => {
  const twice = (name: string | RegExp) => doubleTap(page, hands, hands.button(name));
  await plant(page, gameAt('overland-1864', 'orders'));
  await openGame(page, hands, 'orders');
  await doubleTap(page, hands, await hands.placeOf('culpeper'));
  await expect(titleOf(page)).toContainText('Culpeper');
  await twice('Close');

  await twice('Menu');
  for (const name of ['Log', 'Set a PIN', 'Export the game', 'Players and levels', 'Settings']) {
    await twice(name);
    await hands.close();
    await hands.press('Menu');
  }
  await twice('Hide the screen');
  await hands.liftCurtain('Union');
  await hands.press('Menu');
  await twice('Resign');
  await doubleTap(page, hands, page.locator('dialog .attack'));
  await twice('Map');
  await twice('See the result');
});

test('steppers take every tap, and so does another control @long', async ({ page, hands }) => {
  const again = async (target: Locator, times: number, between?: () => Promise<unknown>) => {
    const point = await placeOn(hands, target);
    await hands.tapQuickly(
      point,
      Array.from({ length: times }, (_, nth) => [120 + 170 * nth, point]),
      between,
    );
  };
  await plant(
    page,
    gameAt('war-1862', 'markers'),
    gameAt('overland-1864', 'going-home'),
    playedOn(begun('piedmont-1864', 'over'), Infinity),
  );

  await openGame(page, hands, 'markers');
  const chip = page.locator('.sheet .chip').first();
  await chip.tap();
  await expect(titleOf(page)).toHaveText('Confederate markers');
  await hands.press('No more markers');
  await expect(titleOf(page)).toHaveText('Union markers');
  await again(chip, 1, () => expect(chip).toContainText('▸ ▸'));
  await expect(chip).toContainText('▸ ▸ ▸');
  await again(hands.button('Undo'), 1, () => expect(chip).not.toContainText('▸ ▸ ▸'));
  await expect(chip).not.toContainText('▸ ▸');

  await openGame(page, hands, 'going-home');
  await hands.press('Carry on');
  await again(hands.button(/^Take 1 SP/).first(), 3);
  await expect(page.locator('.sheet-title')).toContainText('4 SP too many');

  await hands.press('Menu');
  await hands.press('Set a PIN');
  const [one, two] = [await placeOn(hands, hands.button('1')), (await hands.button('2').boundingBox())!];
  const edge = (await hands.button('1').boundingBox())!;
  const near = { x: edge.x + edge.width - 4, y: one.y };
  await hands.tapQuickly(near, [
    [120, near],
    [290, { x: two.x + 4, y: one.y }],
  ]);
  await expect(page.getByRole('img', { name: '3 of 4 digits' })).toBeVisible();
  await hands.close();

  // A control that has just appeared, but is not under the finger.
  await hands.press('Menu');
  const leave = await placeOn(hands, hands.button('Save and leave'));
  await hands.close();
  await hands.tapQuickly(await placeOn(hands, hands.button('Menu')), [[120, leave]], () =>
    placeOn(hands, hands.button('Save and leave')),
  );
  await expect(page.locator('.home')).toBeVisible();

  await hands.press('Review');
  await hands.press('Replay');
  await again(hands.button('Step on'), 2);
  await expect(titleOf(page)).toContainText('Scene 4 of');
});

test('a mouse is guarded too, a key is not, and a held Enter presses once', async ({ page, hands }) => {
  await plant(page, begun('petersburg-1864', 'orders'));
  await openGame(page, hands, 'orders');
  await page.evaluate('window.timingTaps = true');
  const cdp = await page.context().newCDPSession(page);
  const point = await placeOn(hands, hands.button('End orders'));
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const click = {
      ...point,
      button: 'left',
      clickCount,
      timestamp: start + 0.12 * (clickCount - 1),
    } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await cdp.send('Input.dispatchMouseEvent', { type, ...click });
    await hands.button('Yes, end orders').waitFor();
  }
  await hands.button('Keep going').press('Enter');
  await expect(titleOf(page)).toHaveText('Your orders');

  await hands.button('Menu').focus();
  await page.keyboard.down('Enter');
  await hands.button('Save and leave').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await hands.close();
  await expect(titleOf(page)).toHaveText('Your orders');
});

test('a third quick tap does not end the turn either', async ({ hands }) => {
  await openUnionOrders(hands);
  const { x, y, width, height } = (await hands.button('End orders').boundingBox())!;
  const point = { x: x + width / 2, y: y + height / 2 };
  await hands.tapQuickly(point, [
    [280, point],
    [600, point],
  ]);
  await hands.press('Yes, end orders');
  await hands.liftCurtain('Confederate');
});
