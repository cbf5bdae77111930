// A game that has come in a file, and what it is to the one of the same id on this device.
import { at } from '../engine/lists';
import { bySide, type Side, SIDES } from '../engine/side';
import { refereeFor } from '../rules';
import { examine } from '../storage/examine';
import { NoSuchGame, Unreadable } from '../storage/faults';
import type { GameStore, SavedGame } from '../storage/format';
import { type Parcel, unpack } from '../storage/parcel';
import { freshId, type Locks, type Seating } from '../storage/summary';
import { byFileAs, isByFile } from './seating';

export type Arrival = { game: SavedGame } & (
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
export async function receive(store: GameStore, parcel: Parcel): Promise<Arrival> {
  const game = examine(await unpack(parcel));
  try {
    const here = await store.load(game.summary.id);
    return { game, here, standing: standingOf(game, here) };
  } catch (error) {
    if (error instanceof NoSuchGame) return { game, here: null, standing: 'new' };
    if (error instanceof Unreadable) return { game, here: null, standing: 'unknown' };
    throw error;
  }
}

export const askedIn = ({ setup, head }: SavedGame): Side | undefined =>
  refereeFor(setup).look(head.position).decision?.side;

/** Someone who is sent a game by file plays the side that it waits for, unless he has a side already. */
export function seatingFor({ game, here }: Arrival): Seating {
  const { seating } = game.summary;
  if (here && isByFile(here.summary.seating)) return here.summary.seating;
  if (!isByFile(seating)) return seating;
  const absent = SIDES.filter((side) => seating[side] === 'absent');
  return byFileAs(askedIn(game) ?? at(absent, 0));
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

async function putCopy(store: GameStore, game: SavedGame, note: string): Promise<string> {
  const [id, name] = [freshId(), `${game.summary.name.slice(0, 100)} (${note})`];
  await store.put({ ...game, summary: { ...game.summary, id, name } });
  return id;
}

const seated = (game: SavedGame, seating: Seating) => ({ ...game, summary: { ...game.summary, seating } });

/** Stores it under an id of its own, which is returned. */
export const keepBoth = (store: GameStore, { game }: Arrival, seating = game.summary.seating) =>
  putCopy(store, seated(game, seating), 'imported');

/** Stores it in its own place. A game there that it does not follow on from goes to the bin. */
export async function admit(store: GameStore, arrival: Arrival, seating = arrival.game.summary.seating) {
  const { game, here, standing } = arrival;
  if (!here) await store.put(seated(game, seating));
  else {
    if (standing === 'earlier' || standing === 'diverged')
      await store.discard(await putCopy(store, here, 'replaced'));
    const summary = { ...game.summary, seating, name: here.summary.name, locks: locksFor(game, here) };
    await store.put({ ...game, summary }, here);
  }
  return game.summary.id;
}
