// There are always two sides, but a side may have several seats, each with its own player and secrets.
// A side's first seat has the side's own id, so a game of two needs no word about seats, in code or in a save.
import { at } from './lists';
import { type BySide, type Side, SIDES } from './side';

const SEATS_OF = {
  union: ['union', 'union-2', 'union-3', 'union-4', 'union-5'],
  confederate: ['confederate', 'confederate-2', 'confederate-3', 'confederate-4', 'confederate-5'],
} as const;

/** Every seat that a game could have. */
export const SEATS = [...SEATS_OF.union, ...SEATS_OF.confederate];
export type Seat = (typeof SEATS)[number];

export const isLaterSeat = (seat: Seat): seat is Exclude<Seat, Side> => seat !== sideOf(seat);

/** Who is looking: one seat in private, or everyone at once across the table. */
export type SeatOrTable = Seat | 'table';

export type BySeat<T> = BySide<T> & Partial<Record<Seat, T>>;

/** A seat, as its scenario lists it. `name` follows "the": "Army of the Potomac". */
export interface NamedSeat {
  id: Seat;
  side: Side;
  name: string;
}

export const namedSeats = (names: BySide<readonly [string, ...string[]]>): NamedSeat[] =>
  SIDES.flatMap((side) => names[side].map((name, index) => ({ id: at(SEATS_OF[side], index), side, name })));

export function sideOf(seat: Seat): Side;
export function sideOf(viewer: SeatOrTable): Side | 'table';
export function sideOf(viewer: SeatOrTable): Side | 'table' {
  return viewer === 'table' ? viewer : viewer.startsWith('union') ? 'union' : 'confederate';
}

/** Whose a question, an event or a record is. `seat` may be left out for a side's first seat. */
export interface Owner {
  side: Side;
  seat?: Seat;
}

export const seatOf = ({ side, seat }: Owner): Seat => seat ?? side;

export const ownedBy = (seat: Seat): Owner =>
  isLaterSeat(seat) ? { side: sideOf(seat), seat } : { side: seat };

export const seatsIn = (record: BySeat<unknown>): Seat[] =>
  SEATS.filter((seat) => record[seat] !== undefined);

/** `seats` are all of a game's. */
export const bySeat = <T>(seats: readonly Seat[], valueFor: (seat: Seat) => T) =>
  Object.fromEntries(seats.map((seat) => [seat, valueFor(seat)])) as BySeat<T>;
