import type { Page } from '@playwright/test';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import type { SavedGame } from '../../src/storage/format';
import { seatsIn } from '../../src/engine/seat';
import { seatingOf } from '../../src/storage/seating';
import { begun, withSummary } from '../storage/played';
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
