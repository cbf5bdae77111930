import type { Page } from '@playwright/test';
import type { Side } from '../../src/engine/side';
import type { BrigadeTypes } from '../../src/games/brigades/rules';
import type { SavedGame } from '../../src/storage/format';
import { seatingOf } from '../../src/storage/seating';
import { begun, withSummary } from '../storage/played';
import type { Hands } from './hands';
import { plant } from './stored';

/** A battle at its start, with seeded dice, for two people. */
export const battle = (campaign: string, seed = 1) => begun<BrigadeTypes>(campaign, 'game', seed);

export function alone(campaign: string, side: Side = 'union', seed = 1) {
  const game = battle(campaign, seed);
  const players = { ...game.summary.seating, union: 'easy', confederate: 'easy', [side]: 'person' } as const;
  return withSummary(game, { seating: seatingOf(players, side) });
}

export async function startGame(page: Page, game: SavedGame<BrigadeTypes>) {
  await plant(page, game);
  await page.evaluate((id) => history.replaceState(null, '', `#/game/${id}`), game.summary.id);
  await page.reload();
  await page.locator('.frame').waitFor({ state: 'attached' });
}

export async function order(hands: Hands, from: string, to: string) {
  await hands.tapArea(from);
  await hands.button('Close').waitFor();
  await hands.tapArea(to);
  await hands.button('Change').waitFor();
}
