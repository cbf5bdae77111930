import type { Page } from '@playwright/test';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { begun, playedOn } from '../storage/played';
import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { expectInSight, setInsets, sizeText, stacksCovered } from './inspect';
import { getToOrders, openUnionOrders } from './overland';
import { plant } from './stored';

async function open(page: Page, hands: Hands, game: SavedGame) {
  await plant(page, game);
  await page.evaluate((id) => (location.hash = `/game/${id}`), game.summary.id);
  await page.locator('.frame, .curtain').first().waitFor({ state: 'attached' });
  if (await hands.button('Hold to look').count()) await hands.liftCurtain('');
}

/** Six blocks attack, and one side has just rolled for morale. */
function greatBattle() {
  for (let seed = 1; ; seed++) {
    const game = playedOn(
      begun<BlockTypes>('overland-1864', 'battle', seed),
      ({ view }) => view.step === 'press-on' && view.battle!.joined.length >= 6,
      { level: 'normal', seed },
    );
    if (!game.summary.result && game.chronicle.at(-1)!.reports.table.some(({ type }) => type === 'morale'))
      return game;
  }
}

test('the dice of morale and pursuit are in sight, however many blocks fight @long', async ({
  page,
  hands,
}) => {
  const look = async (words: string) => {
    for (const [width, height] of [
      [390, 844],
      [1024, 768],
      [844, 390],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expectInSight(page.locator('.battle li', { hasText: words }));
    }
  };
  await open(page, hands, greatBattle());
  await look('morale held');
  await hands.press(/^Withdraw/);
  await look('fired on the retreat');
});

test('the odds are in sight on a phone held sideways, with no range broken @long', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  await hands.tapArea('culpeper');
  await hands.tapArea('chancellorsville');
  await page.setViewportSize({ width: 844, height: 390 });
  await setInsets(page, { left: 47, right: 47, bottom: 21 });
  const odds = page.locator('.odds');
  await expect(odds).toContainText(/About \d+–\d+% to win/);
  await expectInSight(odds);
  // The same phone, with its browser's address bar showing.
  await page.setViewportSize({ width: 844, height: 340 });
  await expectInSight(odds);

  await sizeText(page, '200%');
  const broken = await odds.evaluate((line) => {
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let text; (text = texts.nextNode() as Text);) {
      for (const { index, 0: figures } of text.data.matchAll(/\d+–\d+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + figures.length);
        for (let width = 100; width < 300; width += 10) {
          line.style.width = `${width}px`;
          if (range.getClientRects().length > 1) found.push(`${figures} in ${width}px`);
        }
      }
    }
    return found;
  });
  expect(broken).toEqual([]);
});

for (const [id, actions] of [
  ['petersburg-1864', 0],
  ['war-1862', ({ view }) => view.board.step === 'activation'],
] as const)
  test(`on a small phone the map's buttons cover no stack of ${id} @long`, async ({ page, hands }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, hands, playedOn(begun(id), actions, { level: 'normal' }));
    for (let piece = 0; piece < 6; piece++) {
      await hands.press('Next piece with no order');
      await hands.placeOf('richmond');
      expect.soft(await stacksCovered(page), `piece ${piece}`).toEqual([]);
    }
  });

test('a raid that could not be back in time is refused, with the reason @long', async ({ page, hands }) => {
  const game = playedOn(
    begun<BlockTypes>('valley-1864'),
    ({ view }) => view.turn === 9 && view.step === 'orders',
    { level: 'normal' },
  );
  const { area } = game.head.position.state.blocks.find(
    ({ side, kind, status }) => side === 'union' && kind.endsWith('cavalry') && status === 'afield',
  )!;
  await open(page, hands, game);
  await getToOrders(page);
  await hands.tapArea(refereeFor(game.setup).scenario.map.areas[area].id);
  await hands.button(/^Raid/).tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('could not be back before the campaign ends');
});
