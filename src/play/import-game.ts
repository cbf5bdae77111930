// A game that has come in a file, and what it is to the one of the same id on this device.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import diff, { type Difference } from 'microdiff';
import * as v from 'valibot';
import { type Seat, seatsIn } from '../engine/seat';
import { validateGame } from '../storage/validate';
import { Deleted, NoSuchGame, Unreadable } from '../storage/errors';
import type { GameStore, SavedGame } from '../storage/format';
import { type PackedEntry, unpack } from '../storage/packed-entry';
import { ownSeats } from '../storage/seating';
import { notesReceived } from '../storage/sent-notes';
import { freshId, type Seating } from '../storage/summary';
import { entryText, originOf } from '../storage/trace';
import { isSimultaneous, locksFor, withSeatsYielded } from './import-seats';
import type { Comparison, IncomingGame } from './incoming-game';

function addressIn(contents: unknown, seats: readonly Seat[]) {
  const AnySeat = v.fallback(v.optional(v.picklist(seats)), undefined);
  return v.parse(v.object({ to: AnySeat, from: AnySeat }), contents);
}

/** A file drops keys whose value is undefined, which storage keeps. */
const asJson = (setup: SavedGame['setup']) => JSON.parse(JSON.stringify(setup)) as Record<string, unknown>;

/** How the file's campaign and map differ from those here. */
export const alterations = (game: SavedGame, here: SavedGame): Difference[] =>
  diff(asJson(here.setup), asJson(game.setup), { cyclesFix: false });

function relationOf(game: SavedGame, here: SavedGame) {
  if (alterations(game, here).length > 0) return 'altered';
  const ahead = game.head.revision - here.head.revision;
  const shared = (ahead > 0 ? here : game).chronicle;
  const agree = (revision: number) =>
    entryText(game.chronicle[revision]) === entryText(here.chronicle[revision]);
  if (!shared.every((_, revision) => agree(revision))) return 'diverged';
  if (ahead !== 0) return ahead > 0 ? 'later' : 'earlier';
  return JSON.stringify(game.head.position) === JSON.stringify(here.head.position) ? 'same' : 'diverged';
}

/** Stores nothing. */
export async function receive(store: GameStore, packed: PackedEntry): Promise<IncomingGame> {
  const contents = await unpack(packed);
  const game = await validateGame(contents);
  const comparison = await compare(store, game);
  const trace = await store.trace(originOf(game.summary));
  return { game, trace, ...addressIn(contents, seatsIn(game.summary.seating)), ...comparison };
}

async function compare(store: GameStore, game: SavedGame, deleted = false): Promise<Comparison> {
  try {
    const here = await validateGame(await store.load(game.summary.id, deleted));
    return { deleted, here, relation: relationOf(game, here) };
  } catch (error) {
    if (error instanceof Deleted) return compare(store, game, true);
    if (error instanceof NoSuchGame) return { deleted, here: null, relation: 'new' };
    if (error instanceof Unreadable) return { deleted, here: null, relation: 'unknown' };
    throw error;
  }
}

/** The same game at the same moment always gets the same id, so that importing it twice keeps it once. */
const copyIdOf = ({ summary, head, chronicle }: SavedGame) =>
  bytesToHex(sha256(utf8ToBytes(entryText([summary.id, head, chronicle])))).slice(0, 20);

function copyOf(game: SavedGame, id: string, note: string): SavedGame {
  const name = `${game.summary.name.slice(0, 100)} (${note})`;
  return { ...game, summary: { ...game.summary, id, origin: originOf(game.summary), name } };
}

function seated(incoming: IncomingGame, seating: Seating): SavedGame {
  const { game, here, relation, trace, to, fromBackup } = incoming;
  const summary = { ...game.summary, seating, locks: locksFor(incoming) };
  // A backup of another player's game is no more to be trusted with this one's notes than his file is.
  const isOwn = fromBackup && ownSeats(seating).join() === ownSeats(game.summary.seating).join();
  if (!isOwn && isSimultaneous(game)) {
    if (trace) summary.seating = withSeatsYielded(seating, trace.locks, game.summary.locks);
    // A file that went to everyone holds nothing that this device must pass on.
    summary.sent = to ? undefined : game.head.revision;
    summary.unsent = !!to;
  }
  if (!isOwn && (summary.notes ?? here?.summary.notes))
    summary.notes = notesReceived(
      summary.notes ?? {},
      here && (here.summary.notes ?? {}),
      seating,
      relation === 'same',
    );
  return { ...game, summary };
}

/** Stores it under an id of its own, which is returned. */
export async function keepBoth(
  store: GameStore,
  incoming: IncomingGame,
  seating = incoming.game.summary.seating,
) {
  const game = seated(incoming, seating);
  const usual = copyIdOf(game);
  const { relation } = await compare(store, copyOf(game, usual, 'imported'));
  // A copy that has been played on since is another game.
  const id = relation === 'new' || relation === 'same' ? usual : freshId();
  await (relation === 'same' ? store.restore(id) : store.put(copyOf(game, id, 'imported')));
  return id;
}

/** Stores it in its own place. A game there that it does not follow on from goes to the bin. */
export async function importInPlace(
  store: GameStore,
  incoming: IncomingGame,
  seating = incoming.game.summary.seating,
) {
  const { here, relation } = incoming;
  const game = seated(incoming, seating);
  if (!here) await store.put(game);
  else {
    const follows = relation === 'same' || relation === 'later';
    if (!follows) {
      const id = freshId();
      await store.put(copyOf(here, id, 'replaced'));
      await store.discard(id);
    }
    // The entries here may have stops of the replay that the file had no room for.
    const kept = follows ? here.chronicle : [];
    const chronicle = [...kept, ...game.chronicle.slice(kept.length)];
    await store.put({ ...game, summary: { ...game.summary, name: here.summary.name }, chronicle }, here);
  }
  return game.summary.id;
}
