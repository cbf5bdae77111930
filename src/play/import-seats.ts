// Who sits where, and behind which PINs, in a game that has come in a file.
import { happeningsOf } from '../engine/chronicle';
import { bySeat, type Seat, seatOf, seatsIn } from '../engine/seat';
import { rulesOf } from '../engine/loaded-rules';
import type { SavedGame } from '../storage/format';
import {
  byFileAs,
  computersIn,
  isByFile,
  ownSeats,
  peopleIn,
  playerOf,
  seatingOf,
  watcherOf,
} from '../storage/seating';
import type { Breach, Locks, Seating } from '../storage/summary';
import { hasPassed, mergedLocks } from '../storage/trace';
import type { IncomingGame } from './incoming-game';
import { withBreach } from './locks';
import { computerLastPlayed } from './orders-by-file';

export const isSimultaneous = ({ setup }: SavedGame) => !!rulesOf(setup.ruleset).simultaneous;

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
  if (to) return isSimultaneous(game) ? seating : byFileAs(to, seating);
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

/** Who has a seat already, as far as a file of simultaneous orders by file tells. */
export function holderIn({ summary, chronicle }: SavedGame, seat: Seat): 'person' | 'computer' | null {
  if (!isByFile(summary.seating)) return null;
  if (summary.seating[seat] === 'person') return 'person';
  if (computerLastPlayed(chronicle, seat)) return 'computer';
  return happeningsOf(chronicle).some(({ by, sealed }) => sealed && by === seat) ? 'person' : null;
}

function breachIn(incoming: IncomingGame, seat: Seat): Breach['kind'] {
  const holder = isSimultaneous(incoming.game) && holderIn(incoming.game, seat);
  if (holder === 'computer') return 'taken-over';
  return holder || seat === senderElsewhere(incoming) ? 'imported-as' : undefined;
}

/** Whoever chooses the sender's seat, or another that has been played, could see its secrets. That goes on record. */
export function withSeatsChosen(incoming: IncomingGame, seating: Seating): IncomingGame {
  const { game } = incoming;
  const locks = peopleIn(seating).reduce((sofar, seat) => {
    const kind = breachIn(incoming, seat);
    return kind ? withBreach(sofar, seat, { kind, turn: game.summary.turn }) : sofar;
  }, game.summary.locks);
  if (locks === game.summary.locks) return incoming;
  return { ...incoming, game: { ...game, summary: { ...game.summary, locks } } };
}

/** With simultaneous orders, each seat is played on one device. The computer gives up here any that another has since taken. */
export function withSeatsYielded(seating: Seating, known: Locks, sent: Locks): Seating {
  const lastTaken = ({ breaches }: Locks, seat: Seat) =>
    Math.max(
      0,
      ...breaches.flatMap((each) => (each.kind === 'taken-over' && seatOf(each) === seat ? each.at : [])),
    );
  const taken = computersIn(seating).filter((seat) => lastTaken(sent, seat) > lastTaken(known, seat));
  if (taken.length === 0) return seating;
  const players = bySeat(seatsIn(seating), (seat) =>
    taken.includes(seat) ? 'absent' : playerOf(seating, seat),
  );
  return seatingOf(players, watcherOf(seating), ownSeats(seating));
}

/** The seat that a file was sent to, if it is played on some other device. */
export function misaddressedTo(incoming: IncomingGame): Seat | undefined {
  const { to } = incoming;
  return to && seatingFor(incoming)?.[to] === 'absent' ? to : undefined;
}

/**
 * No file wipes out a breach or takes off a PIN, except that a player by file may change his own as play goes on.
 * With simultaneous orders, that is told of the sender's seats that have `playedOn`.
 */
export function locksFor({ game, trace }: IncomingGame, playedOn: readonly Seat[] = []): Locks {
  const sent = game.summary.locks;
  if (!trace) return sent;
  const { seating, locks, reached } = trace;
  const follows = !isSimultaneous(game) && game.head.revision > reached.revision && hasPassed(game, reached);
  const pins = bySeat(seatsIn(seating), (seat) => {
    const [known, inFile] = [locks[seat] ?? null, sent[seat] ?? null];
    if (seating[seat] === 'absent') return follows || playedOn.includes(seat) ? inFile : (known ?? inFile);
    return isByFile(seating) ? known : (known ?? inFile);
  });
  return mergedLocks(locks, { ...sent, ...pins });
}
