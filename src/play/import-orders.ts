// Stores what a file of simultaneous orders adds to a game that is here.
import { unique } from '../engine/lists';
import { type Seat, seatsIn } from '../engine/seat';
import type { GameStore, SavedGame } from '../storage/format';
import { absentIn, computersIn, isByFile, peopleIn } from '../storage/seating';
import { summarised } from '../storage/summarise';
import { isSimultaneous, locksFor, withSeatsYielded } from './import-seats';
import type { IncomingGame } from './incoming-game';
import { type Clash, type Merged, mergeOrders } from './merge-orders';
import { hasUnsent } from './orders-by-file';

export interface Arrival extends Pick<Merged, 'standing' | 'resigned'> {
  /** As it now is. */
  game: SavedGame;
  /** Whether anything here has changed. */
  stored: boolean;
  from?: Seat;
  /** The file's. */
  turn: number;
  /** The seats whose orders were new. */
  seats: Seat[];
  /** They were all that the game waited for. */
  wentOn: boolean;
  /** The seats here that have been played, or taken from the computer, on another device. */
  playedElsewhere: Seat[];
  yielded: Seat[];
}

/** Null if it is not such a file. A clash stores nothing. */
export async function importOrders(
  store: GameStore,
  incoming: IncomingGame,
): Promise<Arrival | Clash | null> {
  const { game: file, here, relation, deleted, from } = incoming;
  if (!here || relation === 'altered' || !isSimultaneous(here)) return null;
  if (!isByFile(here.summary.seating) && !isByFile(file.summary.seating)) return null;
  const merged = mergeOrders(here, file);
  if ('clash' in merged) return merged;

  const { seals, standing, resigned } = merged;
  const { head, chronicle } = merged.game;
  const seats = unique(seals.map(({ by }) => by));
  const before = here.summary;
  const locks = locksFor(
    incoming,
    seats.filter((seat) => file.summary.seating[seat] !== 'absent'),
  );
  const seating = withSeatsYielded(before.seating, before.locks, file.summary.locks);
  const isRelocked =
    locks.breaches.length > before.locks.breaches.length ||
    seatsIn(seating).some((seat) => locks[seat]?.hash !== before.locks[seat]?.hash);
  const stored = deleted || head !== here.head || isRelocked;
  const unsent = hasUnsent({ ...before, seating }, chronicle);
  const summary = { ...before, locks, seating, unsent, playedAt: Date.now() };
  const game = stored ? summarised({ ...here, summary, head, chronicle }) : here;
  if (stored) await store.put(game, here);
  return {
    game,
    stored,
    from,
    turn: file.summary.turn,
    seats,
    standing,
    resigned,
    wentOn: seals.some(({ sealed }) => sealed.last) || (seals.length > 0 && !head.opening),
    playedElsewhere: peopleIn(seating).filter((seat) =>
      seals.some(({ by, unbidden }) => by === seat && !unbidden),
    ),
    yielded: computersIn(before.seating).filter((seat) => absentIn(seating).includes(seat)),
  };
}
