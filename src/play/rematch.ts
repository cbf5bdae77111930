// A new game of a campaign that has just been played.
import { at } from '../engine/lists';
import type { Setup } from '../engine/setup';
import { bySeat, type Seat, seatsIn, sideOf } from '../engine/seat';
import { enemyOf, type Side } from '../engine/side';
import type { Chosen } from '../engine/standing-orders';
import type { GameStore } from '../storage/format';
import { peopleIn, playerOf, type Players } from '../storage/seating';
import { ORDERS_NOTE } from '../storage/sent-notes';
import { unusedName } from '../storage/unused-name';
import { newGame } from './new-game';

/** The players alone, with nothing of what became of the seats in the last game. */
export const samePlayers = (seating: Players): Players =>
  bySeat(seatsIn(seating), (seat) => playerOf(seating, seat));

/** Each seat changes places with its opposite. Null unless each has one, and the people here played for just one side. */
export function swappedPlayers(seating: Players): Players | null {
  const [own, ...others] = peopleIn(seating).map((seat) => sideOf(seat));
  if (!own || others.includes(enemyOf(own))) return null;
  const seatsOf = (side: Side) => seatsIn(seating).filter((seat) => sideOf(seat) === side);
  if (seatsOf(own).length !== seatsOf(enemyOf(own)).length) return null;
  const opposite = (seat: Seat) => at(seatsOf(enemyOf(sideOf(seat))), seatsOf(sideOf(seat)).indexOf(seat));
  return bySeat(seatsIn(seating), (seat) => playerOf(seating, opposite(seat)));
}

/** A name may have 200 characters, its number among them. */
const LONGEST_STEM = 190;

/** Stores it under the last game's name, with the next free number, and returns its id. A lone player keeps his `orders`. */
export async function rematch(
  store: GameStore,
  setup: Setup,
  lastName: string,
  players: Players,
  orders?: Chosen,
) {
  const { games } = await store.list();
  const [own, other] = peopleIn(players);
  const notes = orders && own && !other ? { [own]: { [ORDERS_NOTE]: orders } } : undefined;
  const stem = lastName.replace(/ \(\d+\)$/, '').slice(0, LONGEST_STEM);
  return newGame(store, setup, unusedName(stem, games), players, notes);
}
