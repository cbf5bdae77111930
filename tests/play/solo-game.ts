import { vi } from 'vitest';
import type { BySide } from '../../src/engine/side';
import { Match } from '../../src/play/match';
import type { Opponent } from '../../src/play/opponent';
import type { RulesetName, Rulesets } from '../../src/rules';
import type { GameStore, SavedGame } from '../../src/storage/format';
import type { Player } from '../../src/storage/summary';
import { begun, withSummary } from '../storage/played';
import { storedGame } from '../storage/stored-game';

export function board<K extends RulesetName>(match: Match<K>) {
  const screen = match.screen.value;
  if (screen.kind !== 'board') throw new Error(`The ${screen.kind} is up.`);
  return screen;
}

export const until = (done: () => unknown) => vi.waitUntil(done, { interval: 2, timeout: 10_000 });

/** Sits through whatever is shown, until the person is asked or the game is over. */
export async function sitThrough<K extends RulesetName>(match: Match<K>, since?: object) {
  await until(() => {
    match.proceed();
    return !board(match).interlude && board(match).view !== since;
  });
}

export async function answer<K extends RulesetName>(match: Match<K>, ...actions: Rulesets[K]['action'][]) {
  const { view } = board(match);
  await match.act(...actions);
  await sitThrough(match, view);
}

export const reopen = async <K extends RulesetName>(store: GameStore, opponent: Opponent<Rulesets[K]>) =>
  new Match(store, (await store.load('solo')) as SavedGame<K>, opponent);

/** A new game with seeded dice, and every screen that it publishes. */
export async function seated<K extends RulesetName>(
  campaign: string,
  players: BySide<Player>,
  opponent: Opponent<Rulesets[K]>,
) {
  const { store } = await storedGame();
  await store.put(withSummary(begun(campaign, 'solo'), { seating: { ...players, watcher: 'table' } }));
  const match = await reopen<K>(store, opponent);
  const screens: (typeof match.screen.value)[] = [];
  match.screen.subscribe((screen) => screens.push(screen));
  return { store, match, screens, stored: () => store.load('solo') };
}
