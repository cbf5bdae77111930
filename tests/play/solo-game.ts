import { vi } from 'vitest';
import type { BySide } from '../../src/engine/side';
import { Match } from '../../src/play/match';
import type { Opponent } from '../../src/play/opponent';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { GameStore, SavedGame } from '../../src/storage/format';
import type { Player } from '../../src/storage/summary';
import { begun, withSummary } from '../storage/played';
import { storedGame } from '../storage/stored-game';

export function board<T extends RulesetTypes>(match: Match<T>) {
  const screen = match.screen.value;
  if (screen.kind !== 'board') throw new Error(`The ${screen.kind} is up.`);
  return screen;
}

export const until = (done: () => unknown) => vi.waitUntil(done, { interval: 2, timeout: 10_000 });

/** Sits through whatever is shown, until the person is asked or the game is over. */
export async function sitThrough<T extends RulesetTypes>(match: Match<T>, since?: object) {
  await until(() => {
    match.proceed();
    return !board(match).interlude && board(match).view !== since;
  });
}

export async function answer<T extends RulesetTypes>(match: Match<T>, ...actions: T['action'][]) {
  const { view } = board(match);
  await match.act(...actions);
  await sitThrough(match, view);
}

export const reopen = async <T extends RulesetTypes>(store: GameStore, opponent: Opponent<T>) =>
  new Match(store, (await store.load('solo')) as SavedGame<T>, opponent);

/** A new game with seeded dice, and every screen that it publishes. */
export async function seated<T extends RulesetTypes>(
  campaign: string,
  players: BySide<Player>,
  opponent: Opponent<T>,
) {
  const { store } = await storedGame();
  await store.put(withSummary(begun(campaign, 'solo'), { seating: { ...players, watcher: 'table' } }));
  const match = await reopen<T>(store, opponent);
  const screens: (typeof match.screen.value)[] = [];
  match.screen.subscribe((screen) => screens.push(screen));
  return { store, match, screens, stored: () => store.load('solo') };
}
