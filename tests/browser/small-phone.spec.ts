import type { Page } from '@playwright/test';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import type { SavedGame } from '../../src/storage/format';
import { LEGIBLE_GAP } from '../../src/ui/map/legible';
import { longUnless } from '../sample';
import { begun, playedOn, withSummary } from '../storage/played';
import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { expectInSight, inspect, stacksCovered } from './inspect';
import { plant } from './stored';

const SMALL = { width: 360, height: 640 };
test.use({ viewport: SMALL });

const blocksAt = (step: string) =>
  playedOn(begun<BlockTypes>('overland-1864', step), ({ view }) => view.step === step, { level: 'normal' });
const armiesAt = (step: string, campaign = 'war-1862') =>
  playedOn(begun<FieldArmyTypes>(campaign, step), ({ view }) => view.board.step === step, {
    level: 'normal',
  });

/** Opens it for whoever is asked, against the computer, and puts away the news. */
async function open(page: Page, hands: Hands, game: SavedGame) {
  const [asked] = game.summary.waiting!;
  const seating = { union: 'normal', confederate: 'normal', watcher: 'table', [asked]: 'person' } as const;
  await page.evaluate(() => (location.hash = '/'));
  await plant(page, withSummary(game, { seating }));
  await page.evaluate((id) => (location.hash = `/game/${id}`), game.summary.id);
  await page.locator('.frame').waitFor({ state: 'attached' });
  if (await hands.button('Carry on').count()) await hands.press('Carry on');
}

const shareOfMap = async (page: Page) =>
  (await page.locator('.map-pane').boundingBox())!.height / SMALL.height;

async function expectRoomForMap(page: Page, hands: Hands, step: string) {
  await hands.placeOf('richmond');
  expect.soft(await shareOfMap(page), step).toBeGreaterThanOrEqual(2 / 3);
  expect.soft(await stacksCovered(page), step).toEqual([]);
  await expectInSight(page.locator('.sheet h2'));
  for (const button of await page.locator('.sheet > .buttons > button').all()) await expectInSight(button);
}

test('at the orders the map has two thirds of a small phone, however much the sheet holds', async ({
  page,
  hands,
}) => {
  for (const game of [blocksAt('orders'), armiesAt('activation')]) {
    await open(page, hands, game);
    await expectRoomForMap(page, hands, game.summary.id);

    await page.locator('.sheet-body').evaluate((body) => {
      for (const word of ['One', 'Two', 'Three', 'Four', 'Five'])
        body.append(Object.assign(document.createElement('p'), { textContent: `${word} more to read.` }));
    });
    await expectRoomForMap(page, hands, `${game.summary.id}, with more lines`);
    await expect(page.getByText('Five more to read.')).not.toBeInViewport();
    await hands.press('More');
    await expectInSight(page.getByText('Five more to read.'));
    await hands.press('Less');
    await expect.poll(() => shareOfMap(page)).toBeGreaterThanOrEqual(2 / 3);
  }
});

test('so it has at the other steps that are played on the map, with targets of 44 px @long', async ({
  page,
  hands,
}) => {
  for (const game of [
    ...['drafts', 'orders', 'reaction', 'next-battle', 'raiders', 'replacements'].map(blocksAt),
    ...['redoubts', 'depots', 'removal', 'markers', 'activation', 'sack'].map((step) => armiesAt(step)),
  ]) {
    await open(page, hands, game);
    await expectRoomForMap(page, hands, game.summary.id);
    await inspect(page, game.summary.id);
  }
});

const VIRGINIA = {
  washington: 'Washington',
  manassas: 'Manassas',
  fredericksburg: 'Fredericksburg',
  richmond: 'Richmond',
  winchester: 'Winchester',
};

for (const campaign of ['war-1861', 'war-1862'])
  for (const size of [SMALL, { width: 390, height: 844 }])
    test(`${campaign} opens its moves on a Virginia that can be tapped, at ${size.width} px${longUnless(size === SMALL && campaign === 'war-1862')}`, async ({
      page,
      hands,
    }) => {
      await page.setViewportSize(size);
      await open(page, hands, armiesAt('activation', campaign));
      const [one, other] = [await hands.placeOf('fredericksburg'), await hands.placeOf('hanover-junction')];
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThanOrEqual(LEGIBLE_GAP);
      for (const area of Object.keys(VIRGINIA)) await expect(hands.seat(area)).toBeInViewport();

      for (const [area, name] of Object.entries(VIRGINIA)) {
        await hands.tapArea(area);
        await expect(page.locator('.sheet h2').first()).toContainText(name);
        await hands.press(/^(Back|Close)$/);
      }
    });

test('both sides of a great battle are in sight @long', async ({ page, hands }) => {
  const sixAttack = ({ view }) => view.step === 'press-on' && view.battle.joined.length >= 6;
  let game: SavedGame | undefined;
  for (let seed = 1; !game || game.summary.result; seed++)
    game = playedOn(begun('overland-1864', 'battle', seed), sixAttack, { level: 'normal', seed });
  await open(page, hands, game);
  for (const card of [0, 1].map((nth) => page.locator('.side-card').nth(nth))) {
    await expectInSight(card);
    await expectInSight(card.locator('li').first());
  }
});
