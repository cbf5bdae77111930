import { loadRules } from '../../games/registry';
import type { GameStore } from '../../storage/format';
import { summarised } from '../../storage/summarise';
import type { Summary } from '../../storage/summary';

/** Who must act in a game whose summary does not say. It takes the game's rules. */
export async function waitingIn(store: GameStore, id: string): Promise<Summary['waiting']> {
  const game = await store.load(id);
  await loadRules(game.setup.ruleset);
  return summarised(game).summary.waiting;
}
