// Playing daily marches by touch.
import { expect, type Page } from '@playwright/test';
import type { MarchTypes } from '../../src/games/daily-marches/rules';
import type { SavedGame } from '../../src/storage/format';
import type { Hands } from './hands';
import { tapHex } from './hexes';
import { headOf, plant } from './stored';

export const titleOf = (page: Page) => page.locator('.sheet h2');
export const stateOf = async (page: Page, id?: string) => (await headOf<MarchTypes>(page, id)).position.state;
const mapDrawn = (page: Page) => page.locator('.map-sheet[aria-busy="false"]').waitFor({ state: 'attached' });

export const goToGame = (page: Page, id: string) =>
  page.evaluate((id) => (location.hash = `/game/${id}`), id);

export async function openGame(page: Page, game: SavedGame) {
  await plant(page, game);
  await goToGame(page, game.summary.id);
}

const wordsOn = (page: Page) => page.locator('.top-bar, .sheet, .battle').allTextContents();

/** Presses the first button whose name matches, on the battle's card if that is up, and waits for something to come of it. */
export async function answer(page: Page, name: RegExp) {
  const before = await wordsOn(page);
  await page.locator(':is(.sheet, .battle):not([inert] *)').getByRole('button', { name }).first().tap();
  await expect.poll(() => wordsOn(page), { intervals: [20] }).not.toEqual(before);
}

/** The hexes with a mark that says so to a screen reader, once the map has caught up with the sheet. */
export async function hexesMarked(page: Page, words: string) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
  );
  await mapDrawn(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return page
    .locator(`[data-mark][aria-label*="${words}"]`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.area!));
}

const gapBetween = (a: string, b: string) =>
  Math.hypot(Math.floor(+a / 100) - Math.floor(+b / 100), (+a % 100) - (+b % 100));

/** The marcher attacks if he can, and otherwise goes as near to the goal as he can. */
export async function marchOn(page: Page, hands: Hands, goal: string) {
  const [enemy] = await hexesMarked(page, 'to win');
  const [nearest] = (await hexesMarked(page, 'march here')).sort(
    (a, b) => gapBetween(a, goal) - gapBetween(b, goal),
  );
  if (!enemy && !nearest) return answer(page, /^Stay here/);
  await tapHex(page, hands, enemy ?? nearest);
  await answer(page, enemy ? /^Attack$/ : /^March$/);
}

export interface Orders {
  /** The side that marches, and where to. The other passes. */
  side: 'Union' | 'Confederate';
  goal: string;
  /** After so many rolls to march it passes too. */
  marches: number;
  /** Called with each question up. */
  look?: () => Promise<void>;
}

/** Plays both sides at one table to the result. Gives the title of every question. */
export async function playToResult(page: Page, hands: Hands, { side, goal, marches, look }: Orders) {
  const titles: string[] = [];
  const offers = async (name: RegExp) =>
    (await page.locator('.sheet').getByRole('button', { name }).count()) > 0;
  for (
    await titleOf(page).waitFor();
    !(await page.getByRole('region', { name: 'Result', exact: true }).count());
  ) {
    await look?.();
    const card = page.locator('.battle footer h2');
    const title = (await card.count()) ? 'Battle' : await titleOf(page).innerText();
    titles.push(title);
    if (title === 'Battle') await answer(page, /^(Continue|Advance|Retreat)/);
    else if (title.endsWith(' marches')) await marchOn(page, hands, goal);
    else if (!title.endsWith(' initiative'))
      await answer(page, /^(Roll to march|Stay$|Yes, |Retire|Retreat|Go in alone|Advance)/);
    else {
      const mover = / leads|^March /;
      const presses = title.startsWith(side) && marches > 0 && (await offers(mover));
      if (presses) marches--;
      if (!presses && (await offers(/^(Pass|End )/))) await answer(page, /^(Pass|End )/);
      else await answer(page, (await offers(/( leads|^March .*)…$/)) ? /( leads|^March .*)…$/ : mover);
    }
  }
  return titles;
}
