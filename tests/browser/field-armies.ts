import { expect, type Page } from '@playwright/test';
import type { Hands } from './hands';

export const titleOf = (page: Page) => page.locator('.sheet h2:visible').first();

/** Makes the next new game's dice repeatable. */
export async function loadDice(page: Page, seed: number) {
  await page.evaluate((next) => {
    Object.assign(crypto, {
      getRandomValues(words: Int32Array) {
        return words.map(() => (next = (Math.imul(next, 1103515245) + 12345) | 0));
      },
    });
  }, seed);
}

/** Presses a button, and waits for the screen to take it in. */
export async function answer(page: Page, hands: Hands, name: string | RegExp) {
  // Not the map, whose names come and go as it moves.
  const words = async () =>
    (await page.locator('.top-bar, .sheet, .battle, .curtain').allTextContents()).join();
  const before = await words();
  await hands.press(name);
  await expect.poll(words, { intervals: [30] }).not.toBe(before);
}

/** Returns the titles of the card laid and the card kept. */
export async function layCard(page: Page, hands: Hands) {
  const [laid, kept] = await page.locator('.event-card > b').allInnerTexts();
  await answer(page, hands, `Lay “${laid}”`);
  return { laid, kept };
}

/** Gives the plainest answer to whatever is asked, until `done`. */
export async function muddleOn(page: Page, hands: Hands, done: () => Promise<unknown>) {
  const main = page.locator('.battle footer .primary, .frame:not([inert]) .sheet > .buttons > :last-child');
  while (!(await done())) {
    if (await hands.button('Hold to look').count()) {
      await hands.liftCurtain('');
      continue;
    }
    const label = await main.innerText();
    if (label.startsWith('Lay “')) await layCard(page, hands);
    else if (label === 'As suggested') {
      // That is several actions, and the button stays until the last of them.
      await main.tap();
      await hands.button(label).waitFor({ state: 'detached' });
    } else if (label === 'Choose one' || label === 'Battlefields' || (await main.isDisabled())) {
      await page.locator('.sheet .chip').first().tap();
    } else await answer(page, hands, new RegExp(`^${label.split('\n')[0]}( \\d+ RP go unspent)?$`));
  }
}
