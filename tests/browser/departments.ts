import type { Page } from '@playwright/test';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import type { SavedGame } from '../../src/storage/format';
import { seatsIn } from '../../src/engine/seat';
import { seatingOf } from '../../src/storage/seating';
import { begun, withSummary } from '../storage/played';
import { answer } from './field-armies';
import type { Hands } from './hands';
import { plant } from './stored';

/** A game at its start, with seeded dice, in which the computer has every seat but the Union's first. */
export function alone(campaign: string, id = 'game', seed = 1) {
  const game = begun<DepartmentTypes>(campaign, id, seed);
  const { seating } = game.summary;
  const others = Object.fromEntries(seatsIn(seating).map((seat) => [seat, 'easy']));
  return withSummary(game, { seating: seatingOf({ ...seating, ...others, union: 'person' }, 'union') });
}

export async function openGame(page: Page, { summary }: SavedGame<DepartmentTypes>) {
  await page.evaluate((id) => history.replaceState(null, '', `#/game/${id}`), summary.id);
  await page.reload();
  await page.locator('.frame').waitFor({ state: 'attached' });
}

export async function startGame(page: Page, game: SavedGame<DepartmentTypes>) {
  await plant(page, game);
  await openGame(page, game);
}

export async function order(hands: Hands, from: string, to: string) {
  await hands.tapArea(from);
  await hands.button('Close').waitFor();
  await hands.tapArea(to);
}

/** Puts away whatever a turn brought, leaving each battle to its general, until there are orders to give or a result. */
export async function readOn(page: Page, hands: Hands) {
  const onward = hands.button(/^(To the battle|Delegate|Continue|See the result)/);
  const done = hands.button(/^Seal/).or(page.locator('.result'));
  for (;;) {
    await onward.or(done).first().waitFor();
    if (!(await onward.count())) return;
    await answer(page, hands, /^(To the battle|Delegate|Continue|See the result)/);
  }
}
