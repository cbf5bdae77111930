// Who sits where, and behind which PINs, in a game that has come in a file.
import { happeningsOf } from '../engine/chronicle';
import { bySeat, type Seat, seatOf, seatsIn } from '../engine/seat';
import { rulesOf } from '../engine/loaded-rules';
import type { SavedGame } from '../storage/format';
import { byFileAs, computersIn, isByFile, ownSeats, peopleIn } from '../storage/seating';
import type { Locks, Seating } from '../storage/summary';
import { hasPassed, mergedLocks } from '../storage/trace';
import type { IncomingGame } from './incoming-game';
import { withBreach } from './locks';

export const waitingIn = ({ setup, head }: SavedGame): Seat[] =>
  rulesOf(setup.ruleset).waiting(head.position.state).map(seatOf);

/** The seats that people play, here or by file. */
export function humanSeats({ summary: { seating } }: SavedGame): Seat[] {
  const computers = computersIn(seating);
  return seatsIn(seating).filter((seat) => !computers.includes(seat));
}

/** Null if the player must say which seat is his. A device that has played by file keeps its seats, whatever comes. */
export function seatingFor({ game, here, deleted, relation, trace, to }: IncomingGame): Seating | null {
  const { seating, result } = game.summary;
  if (here && !deleted && (relation === 'same' || isByFile(here.summary.seating)))
    return here.summary.seating;
  if (trace && ownSeats(trace.seating).length > 0) return byFileAs(ownSeats(trace.seating), trace.seating);
  if (to) return byFileAs(to, seating);
  return !result && (isByFile(seating) || peopleIn(seating).length > 1) ? null : seating;
}

/** A backup's own seats, unless they would put this device in another player's. */
export function restoredSeating({ game: { summary }, trace }: IncomingGame): Seating {
  const own = trace ? ownSeats(trace.seating) : [];
  const differs = own.length > 0 && own.join() !== ownSeats(summary.seating).join();
  return trace && differs ? byFileAs(own, trace.seating) : summary.seating;
}

/** Whom a file is for. One that does not say came from whoever last made a choice, if anyone has. */
export function likelySeat({ game, to, from }: IncomingGame): Seat | undefined {
  const sender = from ?? happeningsOf(game.chronicle).findLast(({ by, unbidden }) => by && !unbidden)?.by;
  if (to || !sender) return to;
  const others = humanSeats(game).filter((seat) => seat !== sender);
  return waitingIn(game).find((seat) => others.includes(seat)) ?? others[0];
}

/** The seat that exported the file, if it holds secrets of his that this device has not had. */
export const senderElsewhere = ({ game, trace, from }: IncomingGame) =>
  !trace || game.head.revision > trace.reached.revision ? from : undefined;

/** Whoever chooses the sender's seat could see his secrets, so that goes on record. */
export function withSeatsChosen(incoming: IncomingGame, seating: Seating): IncomingGame {
  const { game } = incoming;
  const seat = senderElsewhere(incoming);
  if (!seat || seating[seat] !== 'person') return incoming;
  const { locks, turn } = game.summary;
  const summary = { ...game.summary, locks: withBreach(locks, seat, { kind: 'imported-as', turn }) };
  return { ...incoming, game: { ...game, summary } };
}

/** The seat that a file was sent to, if it is played on some other device. */
export function misaddressedTo(incoming: IncomingGame): Seat | undefined {
  const { to } = incoming;
  return to && seatingFor(incoming)?.[to] === 'absent' ? to : undefined;
}

/** No file wipes out a breach or takes off a PIN, except that a player by file may change his own as play goes on. */
export function locksFor({ game, trace }: IncomingGame): Locks {
  const sent = game.summary.locks;
  if (!trace) return sent;
  const { seating, locks, reached } = trace;
  const later = game.head.revision > reached.revision && hasPassed(game, reached);
  const pins = bySeat(seatsIn(seating), (seat) => {
    const [known, inFile] = [locks[seat] ?? null, sent[seat] ?? null];
    if (seating[seat] === 'absent') return later ? inFile : (known ?? inFile);
    return isByFile(seating) ? known : (known ?? inFile);
  });
  return mergedLocks(locks, { ...sent, ...pins });
}
