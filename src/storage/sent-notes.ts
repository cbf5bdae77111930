// Which notes go into a file for another player, and which are taken from a file.
import { type Seat, SEATS } from '../engine/seat';
import type { Seating, Summary } from './summary';

type Notes = NonNullable<Summary['notes']>;

/** The other device answers by these. */
export const ORDERS_NOTE = 'standing-orders';
export const AHEAD_NOTE = 'orders-ahead';
/** How many times a player has changed either, which tells the later of two copies. */
export const CHANGES_NOTE = 'order-changes';

const ordersIn = (notes: Notes[Seat] = {}) =>
  Object.fromEntries(
    Object.entries(notes).filter(([name]) => [ORDERS_NOTE, AHEAD_NOTE, CHANGES_NOTE].includes(name)),
  );

const changesIn = (notes: Notes[Seat]) => Number(notes?.[CHANGES_NOTE] ?? 0);

/** Each seat's orders, and all the notes of the seat that the file is `to`. */
export const notesToSend = (notes: Notes, to?: Seat): Notes =>
  Object.fromEntries(
    SEATS.filter((seat) => notes[seat]).map((seat) => [
      seat,
      seat === to ? notes[seat] : ordersIn(notes[seat]),
    ]),
  );

/**
 * A player who is away has the orders that came in the file, unless later ones came with the `samePosition`.
 * One who is here keeps the notes that he has `here`, but for orders that he has since changed on another device.
 */
export function notesReceived(
  sent: Notes,
  here: Notes | null,
  seating: Seating,
  samePosition: boolean,
): Notes {
  const byFile = SEATS.some((seat) => seating[seat] === 'absent');
  const notes: Notes = {};
  for (const viewer of [...SEATS, 'table'] as const) {
    const isAway = viewer !== 'table' && seating[viewer] === 'absent';
    const inFile = here && byFile ? {} : sent[viewer];
    const later = changesIn(sent[viewer]) - changesIn(here?.[viewer]);
    const own = isAway
      ? ordersIn(samePosition && later < 0 ? here?.[viewer] : sent[viewer])
      : { ...inFile, ...here?.[viewer], ...(later > 0 && ordersIn(sent[viewer])) };
    if (Object.keys(own).length > 0) notes[viewer] = own;
  }
  return notes;
}
