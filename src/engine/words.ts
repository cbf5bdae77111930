import { once } from './once';
import { type NamedSeat, type Seat, sideOf } from './seat';
import type { BySide } from './side';

/** "Union orders", "the Confederate player". */
export const SIDE: BySide<string> = { union: 'Union', confederate: 'Confederate' };

/** "The Confederacy attacks." */
export const NATION: BySide<string> = { union: 'Union', confederate: 'Confederacy' };

/** Whatever carries the names of a game's seats, such as its summary. A game of two needs none. */
export interface SeatNames {
  seatNames?: Partial<Record<Seat, string>>;
}

/** As many characters as a summary keeps of a seat's name. */
const LONGEST_NAME = 100;

/** The seats of a game of two go by their sides' names. */
export const namesOfSeats = ({ seats = [] }: { seats?: readonly NamedSeat[] }): SeatNames =>
  seats.length > 2
    ? { seatNames: Object.fromEntries(seats.map(({ id, name }) => [id, name.slice(0, LONGEST_NAME)])) }
    : {};

/** As `SIDE`, for a seat. */
export const seatAdjective = (names: SeatNames, seat: Seat) =>
  seatName(names, seat) === NATION[sideOf(seat)] ? SIDE[sideOf(seat)] : seatName(names, seat);

/** "Union player". A seat's own name is long enough by itself. */
export const playerName = (names: SeatNames, seat: Seat) =>
  names.seatNames?.[seat] ?? `${SIDE[sideOf(seat)]} player`;

/** As `NATION`, for a seat. */
export const seatName = ({ seatNames }: SeatNames, seat: Seat) => seatNames?.[seat] ?? NATION[sideOf(seat)];

/** "the Union", or "the Army of the Potomac and the Army of the James". */
export const theSeats = (names: SeatNames, seats: readonly Seat[]) =>
  listOf(seats.map((seat) => `the ${seatName(names, seat)}`));

export const allPlayers = ({ seatNames = {} }: SeatNames) =>
  Object.keys(seatNames).length > 2 ? 'all players' : 'both players';

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export const diceCount = (number: number) => count(number, 'die', 'dice');

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export function halves(vp: number): string {
  const whole = Math.trunc(Math.abs(vp));
  return `${vp < 0 ? '−' : ''}${Number.isInteger(vp) ? whole : `${whole || ''}½`}`;
}

const conjunction = once(() => new Intl.ListFormat('en-GB'));
export const listOf = (items: readonly string[]) => conjunction().format(items);

const disjunction = once(() => new Intl.ListFormat('en-GB', { type: 'disjunction' }));
export const anyOf = (items: readonly string[]) => disjunction().format(items);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
