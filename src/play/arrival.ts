// A game that has come in a file, and what it is to the one of the same id on this device.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bySide, type Side } from '../engine/side';
import { refereeFor } from '../rules';
import { examine } from '../storage/examine';
import { Deleted, NoSuchGame, Unreadable } from '../storage/faults';
import type { GameStore, SavedGame } from '../storage/format';
import { type Parcel, unpack } from '../storage/parcel';
import { freshId, type Locks, type Seating } from '../storage/summary';
import { isByFile, peopleIn } from './seating';

export type Arrival = {
  game: SavedGame;
  /** The one here is in the bin. */
  deleted: boolean;
} & (
  | { standing: 'new'; here: null }
  /** Beside a game here that cannot be read. */
  | { standing: 'unknown'; here: null }
  | { standing: 'same' | 'later' | 'earlier' | 'diverged'; here: SavedGame }
);

const alike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function standingOf(game: SavedGame, here: SavedGame) {
  const ahead = game.head.revision - here.head.revision;
  const shared = (ahead > 0 ? here : game).chronicle;
  if (!shared.every((_, revision) => alike(game.chronicle[revision], here.chronicle[revision])))
    return 'diverged';
  if (ahead !== 0) return ahead > 0 ? 'later' : 'earlier';
  return alike(game.head.position, here.head.position) ? 'same' : 'diverged';
}

/** Stores nothing. */
export const receive = async (store: GameStore, parcel: Parcel) =>
  compare(store, examine(await unpack(parcel)));

async function compare(store: GameStore, game: SavedGame, deleted = false): Promise<Arrival> {
  try {
    const here = examine(await store.load(game.summary.id, deleted));
    return { game, deleted, here, standing: standingOf(game, here) };
  } catch (error) {
    if (error instanceof Deleted) return compare(store, game, true);
    if (error instanceof NoSuchGame) return { game, deleted, here: null, standing: 'new' };
    if (error instanceof Unreadable) return { game, deleted, here: null, standing: 'unknown' };
    throw error;
  }
}

export const askedIn = ({ setup, head }: SavedGame): Side | undefined =>
  refereeFor(setup).look(head.position).decision?.side;

/** Null if the player must say which side is his. A file cannot know who will open it, so a side is never guessed. */
export function seatingFor({ game, here, standing }: Arrival): Seating | null {
  const { seating, result } = game.summary;
  if (here && (standing === 'same' || isByFile(here.summary.seating))) return here.summary.seating;
  return !result && (isByFile(seating) || peopleIn(seating).length === 2) ? null : seating;
}

/** The side that it was sent to or exported by, or else the one that it waits for. */
export function likelySide(game: SavedGame): Side {
  const [person = 'union', other] = peopleIn(game.summary.seating);
  return (other && askedIn(game)) ?? person;
}

/** No file takes off a PIN of someone at this device, or wipes out a breach. */
function locksFor(game: SavedGame, { summary: { seating, locks } }: SavedGame): Locks {
  const sent = game.summary.locks;
  const unheard = sent.breaches.filter((breach) => !locks.breaches.some((each) => alike(each, breach)));
  return {
    ...bySide((side) => {
      if (seating[side] === 'absent') return sent[side];
      return isByFile(seating) ? locks[side] : (locks[side] ?? sent[side]);
    }),
    breaches: [...locks.breaches, ...unheard],
  };
}

/** The same game at the same moment always gets the same id, so that importing it twice keeps it once. */
const copyIdOf = ({ summary, head, chronicle }: SavedGame) =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([summary.id, head, chronicle])))).slice(0, 20);

const copyOf = (game: SavedGame, id: string, note: string) => ({
  ...game,
  summary: { ...game.summary, id, name: `${game.summary.name.slice(0, 100)} (${note})` },
});

const seated = (game: SavedGame, seating: Seating) => ({ ...game, summary: { ...game.summary, seating } });

/** Stores it under an id of its own, which is returned. */
export async function keepBoth(store: GameStore, { game }: Arrival, seating = game.summary.seating) {
  const usual = copyIdOf(game);
  const { standing } = await compare(store, copyOf(game, usual, 'imported'));
  // A copy that has been played on since is another game.
  const id = standing === 'new' || standing === 'same' ? usual : freshId();
  await (standing === 'same' ? store.restore(id) : store.put(copyOf(seated(game, seating), id, 'imported')));
  return id;
}

/** Stores it in its own place. A game there that it does not follow on from goes to the bin. */
export async function admit(store: GameStore, arrival: Arrival, seating = arrival.game.summary.seating) {
  const { game, here, standing } = arrival;
  if (!here) await store.put(seated(game, seating));
  else {
    if (standing === 'earlier' || standing === 'diverged') {
      const id = freshId();
      await store.put(copyOf(here, id, 'replaced'));
      await store.discard(id);
    }
    const summary = { ...game.summary, seating, name: here.summary.name, locks: locksFor(game, here) };
    await store.put({ ...game, summary }, here);
  }
  return game.summary.id;
}
