// Who sits where, and behind which PINs, in a game that has come in a file.
import { happeningsOf } from '../engine/chronicle';
import { bySide, enemyOf, type Side } from '../engine/side';
import { refereeFor } from '../games/registry';
import type { SavedGame } from '../storage/format';
import { type Locks, ownSide, type Seating } from '../storage/summary';
import { hasPassed, mergedLocks } from '../storage/trace';
import type { IncomingGame } from './import-game';
import { withBreach } from './locks';
import { byFileAs, isByFile, peopleIn } from './seating';

export const askedIn = ({ setup, head }: SavedGame): Side | undefined =>
  refereeFor(setup).look(head.position).decision?.side;

/** Null if the player must say which side is his. A device that has played by file keeps its side, whatever comes. */
export function seatingFor({ game, here, deleted, relation, trace, to }: IncomingGame): Seating | null {
  const { seating, result } = game.summary;
  if (here && !deleted && (relation === 'same' || isByFile(here.summary.seating)))
    return here.summary.seating;
  const side = (trace && ownSide(trace.seating)) ?? to;
  if (side) return byFileAs(side);
  return !result && (isByFile(seating) || peopleIn(seating).length === 2) ? null : seating;
}

/** A backup's own seats, unless they would put this device on the other player's side. */
export function restoredSeating({ game: { summary }, trace }: IncomingGame): Seating {
  const own = trace && ownSide(trace.seating);
  return own && own !== ownSide(summary.seating) ? byFileAs(own) : summary.seating;
}

/** Whom a file is for. One that does not say came from whoever last made a choice, if anyone has. */
export function likelySide({ game, to, from }: IncomingGame): Side | undefined {
  const sender = from ?? happeningsOf(game.chronicle).findLast(({ by, unbidden }) => by && !unbidden)?.by;
  return to ?? (sender ? enemyOf(sender) : undefined);
}

/** The side that exported the file, if it holds secrets of his that this device has not had. */
export const senderElsewhere = ({ game, trace, from }: IncomingGame) =>
  !trace || game.head.revision > trace.reached.revision ? from : undefined;

/** Whoever chooses the sender's side could see his secrets, so that goes on record. */
export function withSeatsChosen(incoming: IncomingGame, seating: Seating): IncomingGame {
  const { game } = incoming;
  const side = senderElsewhere(incoming);
  if (!side || seating[side] !== 'person') return incoming;
  const { locks, turn } = game.summary;
  const summary = { ...game.summary, locks: withBreach(locks, { kind: 'imported-as', side, turn }) };
  return { ...incoming, game: { ...game, summary } };
}

/** The side that a file was sent to, if this device plays the other. */
export function misaddressedTo(incoming: IncomingGame): Side | undefined {
  const { to } = incoming;
  return to && seatingFor(incoming)?.[to] === 'absent' ? to : undefined;
}

/** No file wipes out a breach or takes off a PIN, except that a player by file may change his own as play goes on. */
export function locksFor({ game, trace }: IncomingGame): Locks {
  const sent = game.summary.locks;
  if (!trace) return sent;
  const { seating, locks, reached } = trace;
  const later = game.head.revision > reached.revision && hasPassed(game, reached);
  const pins = bySide((side) => {
    if (seating[side] === 'absent') return later ? sent[side] : (locks[side] ?? sent[side]);
    return isByFile(seating) ? locks[side] : (locks[side] ?? sent[side]);
  });
  return mergedLocks(locks, { ...sent, ...pins });
}
