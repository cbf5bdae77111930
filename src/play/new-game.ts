import { begin } from '../engine/game';
import type { BySide } from '../engine/side';
import { refereeFor, type Setup } from '../games/registry';
import { blankSummary, described } from '../storage/validate';
import type { GameStore } from '../storage/format';
import type { Player } from '../storage/summary';
import { freshSeed } from './seed';

/** Stores a new game and returns its id. */
export async function newGame(
  store: GameStore,
  setup: Setup,
  name: string,
  players: BySide<Player>,
): Promise<string> {
  const { head, entry } = begin(refereeFor(setup), freshSeed());
  const summary = blankSummary(name, { ...players, watcher: 'table' });
  await store.put(described({ summary, setup, head, chronicle: [entry] }));
  return summary.id;
}
