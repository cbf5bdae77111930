// A player who returns to an earlier position knows what the later one showed him.
import { isSeal } from '../engine/stages';
import { ownedBy, SEATS } from '../engine/seat';
import type { GameStore, OpenedGame, SavedGame } from '../storage/format';
import { ownSeats } from '../storage/seating';
import type { Breach } from '../storage/summary';
import { hasPassed, milestoneOf, type Trace } from '../storage/trace';

/** What opening this copy would put on record. Only a game by file, or with a PIN, has anyone to tell. */
export function goingBack(game: SavedGame, trace: Trace | null): Breach | null {
  const { turn, result } = game.summary;
  if (!trace || result) return null;
  const { seating, locks, reached } = trace;
  const [own] = ownSeats(seating);
  const seat = own ?? SEATS.find((each) => locks[each]);
  if (!seat || hasPassed(game, reached)) return null;
  // With simultaneous orders each device has a chronicle of its own, so another's is judged by its turn.
  if (!reached.over && turn > reached.turn && game.chronicle.some((entry) => isSeal(entry))) return null;
  const from = reached.over ? 'end' : reached.turn;
  return { kind: own ? 'went-back' : 'restored', ...ownedBy(seat), turn, from, at: Date.now() };
}

/** Every game is opened through here, since an import, a backup and the bin can each bring back an old copy. */
export async function recordGoingBack(store: GameStore, game: OpenedGame): Promise<OpenedGame> {
  const { id } = game.summary;
  const breach = goingBack(game, await store.trace(id));
  if (!breach) return game;
  await store.recordBreach(id, breach, milestoneOf(game));
  return store.load(id);
}
