import { expect, type Locator, type Page } from '@playwright/test';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { SavedGame } from '../../src/storage/format';
import { begun, playedOn } from '../storage/played';
import type { Hands } from './hands';

export const GAPS = [120, 280, 450];

/** A game for two that random play has brought to a step. */
export function gameAt<T extends RulesetTypes>(campaign: string, step: string, seed = 1, id = step) {
  return playedOn(
    begun<RulesetTypes>(campaign, id, seed),
    ({ view }) => ('board' in view ? view.board : view).step === step,
    { seed },
  ) as SavedGame<T>;
}

/** Opens a stored game, and lifts its curtain without the wait of a hold. */
export async function openGame(page: Page, hands: Hands, id: string) {
  await page.evaluate((hash) => (location.hash = hash), `/game/${id}`);
  await hands.button('Hold to look').press('Enter');
  await page.locator('.map-sheet').first().waitFor({ state: 'attached' });
}

export async function placeOn(hands: Hands, target: Locator) {
  await target.hover({ trial: true });
  return hands.centreOf(target);
}

/**
 * Taps, waits for what that brings, and taps the same place again after each of the gaps.
 * Fails if any later tap presses anything or changes what is asked.
 */
export async function doubleTap(
  page: Page,
  hands: Hands,
  target: Locator | { x: number; y: number },
  gaps = GAPS,
) {
  const point = 'x' in target ? target : await placeOn(hands, target);
  const asked = async () =>
    (await page.locator('h1, h2, .buttons, .saved-game b, .sheet .chip').allTextContents()).join();
  const clicks = await page.evaluateHandle(() => {
    const targets: string[] = [];
    document.addEventListener('click', ({ target }) => targets.push((target as Element).outerHTML), true);
    return targets;
  });
  const before = await asked();
  // No finger comes down twice on quite the same spot.
  const beside = { x: point.x + 3, y: point.y - 2 };
  const sheet = () => page.locator('.sheet h2').allTextContents();
  let first = { clicks: [''], sheet: [''] };
  await hands.tapQuickly(
    point,
    gaps.map((gap) => [gap, beside]),
    async () => {
      await expect.poll(asked, { intervals: [20] }).not.toBe(before);
      await page.locator('main').first().waitFor({ state: 'attached' });
      first = { clicks: await clicks.jsonValue(), sheet: await sheet() };
    },
  );
  // The map takes taps without clicks, and answers them in the sheet.
  expect({ clicks: await clicks.jsonValue(), sheet: await sheet() }).toEqual(first);
}
