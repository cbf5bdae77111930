import type { Page } from '@playwright/test';
import { advance } from '../../src/engine/game';
import { seatsIn } from '../../src/engine/seat';
import type { Side } from '../../src/engine/side';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import type { Instruction } from '../../src/games/departments/rules/actions';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { seatingOf } from '../../src/storage/seating';
import { summarised } from '../../src/storage/summarise';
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

/** The Twin Rivers, with the Confederacy's orders sealed: to stand everywhere. With `attacked`, a battle has begun. */
export function standing(attacked = false) {
  const game = alone('twin-rivers-1862');
  const referee = refereeFor(game.setup);
  const { forces } = game.head.position.state;
  const seal = (seat: Side, orders: Instruction[]) => {
    const action = { type: 'seal', orders, carries: 0, delegates: seat !== 'union' } as const;
    const { head, entry } = advance(referee, game.head, action, seat);
    Object.assign(game, { head, chronicle: [...game.chronicle, entry] });
  };
  const holding = forces.filter(({ side }) => side === 'confederate');
  seal(
    'confederate',
    holding.map(({ id }) => ({ type: 'stance', force: id, stance: 'hold' })),
  );
  const to = referee.scenario.map.areas.findIndex(({ id }) => id === 'henry-donelson');
  const force = forces[0].id;
  if (attacked)
    seal('union', [
      { type: 'stance', force, stance: 'attack' },
      { type: 'order', force, order: { kind: 'move', route: [{ to, by: 'march' }] } },
    ]);
  return summarised(game);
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
