import { begin } from '../engine/game';
import { refereeFor } from '../engine/loaded-rules';
import type { Setup } from '../engine/setup';
import { blankSummary, summarised } from '../storage/summarise';
import type { GameStore } from '../storage/format';
import { peopleIn, type Players } from '../storage/seating';
import type { Summary } from '../storage/summary';
import { freshSeed } from './seed';

/** Stores a new game and returns its id. A side's player fills those of its seats that are not given. */
export async function newGame(
  store: GameStore,
  setup: Setup,
  name: string,
  players: Players,
  notes?: Summary['notes'],
): Promise<string> {
  const referee = refereeFor(setup);
  const { head, entry } = begin(referee, freshSeed());
  // With simultaneous orders the table sees no troops, which would leave nothing to watch.
  const watcher = referee.rules.simultaneous && peopleIn(players).length === 0 ? 'union' : 'table';
  const summary = {
    ...blankSummary(name, { ...players, watcher }),
    unsent: true,
    ...(notes && { notes }),
  };
  await store.put(summarised({ summary, setup, head, chronicle: [entry] }));
  return summary.id;
}
