// What a device knows of a game and all its copies. It outlasts them, so no import or deletion wipes it out.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { seatOf } from '../engine/seat';
import { ownSeats, seatingOf, watcherOf } from './seating';
import { type Breach, Count, Locks, Seating, type Summary } from './summary';

const Milestone = v.object({
  revision: Count,
  turn: Count,
  over: v.boolean(),
  /** Tells this chronicle entry from another of the same revision. */
  mark: v.string(),
});
export type Milestone = v.InferOutput<typeof Milestone>;

export const Trace = v.object({
  seating: Seating,
  /** They hold for every copy. */
  locks: Locks,
  /** The position that was last reached here. */
  reached: Milestone,
});
export type Trace = v.InferOutput<typeof Trace>;

export const originOf = ({ id, origin }: Pick<Summary, 'id' | 'origin'>) => origin ?? id;

/** A file may leave out an entry's views. */
export const entryText = (entry: unknown) =>
  JSON.stringify(entry ?? null, (key, value: unknown) => (key === 'views' ? undefined : value));

const markOf = (entry: unknown) => bytesToHex(sha256(utf8ToBytes(entryText(entry)))).slice(0, 16);

export const milestone = ({ turn, result }: Summary, revision: number, entry: unknown): Milestone => ({
  revision,
  turn,
  over: result !== null,
  mark: markOf(entry),
});

interface Played {
  summary: Summary;
  head: { revision: number };
  chronicle: readonly unknown[];
}

export const milestoneOf = ({ summary, head, chronicle }: Played) =>
  milestone(summary, head.revision, chronicle[head.revision]);

export const hasPassed = ({ chronicle }: Played, { revision, mark }: Milestone) =>
  revision < chronicle.length && markOf(chronicle[revision]) === mark;

const keyOf = (breach: Breach) => [breach.kind, seatOf(breach), breach.at].join();

/** The later PINs, and the breaches of both. */
export function mergedLocks(earlier: Locks, later: Locks): Locks {
  const known = new Set(earlier.breaches.map(keyOf));
  const unheard = later.breaches.filter((breach) => !known.has(keyOf(breach)));
  return { ...later, breaches: [...earlier.breaches, ...unheard] };
}

/** A trace never loses a breach, or which seats are this device's own. */
export function updated(trace: Trace, change: Partial<Trace>): Trace {
  const { seating = trace.seating, locks = trace.locks, reached = trace.reached } = change;
  const own = ownSeats(ownSeats(seating).length > 0 ? seating : trace.seating);
  return {
    seating: seatingOf(seating, watcherOf(seating), own),
    locks: mergedLocks(trace.locks, locks),
    reached,
  };
}
