// Who plays each seat on this device, as a summary records it.
import {
  type BySeat,
  bySeat,
  isLaterSeat,
  type Seat,
  type SeatOrTable,
  seatsIn,
  sideOf,
} from '../engine/seat';
import { type Player, type Seating, TWO_PEOPLE } from './summary';

export type Players = BySeat<Player>;

/** The people at this device. */
export const peopleIn = (players: Players) => seatsIn(players).filter((seat) => players[seat] === 'person');

/** The people who play by file. */
export const absentIn = (players: Players) => seatsIn(players).filter((seat) => players[seat] === 'absent');

export const computersIn = (players: Players) =>
  seatsIn(players).filter((seat) => players[seat] !== 'person' && players[seat] !== 'absent');

export const isByFile = (players: Players) => absentIn(players).length > 0;

/** A seat that is not given is played as its side's first seat is. */
export const playerOf = (players: Players, seat: Seat): Player => players[seat] ?? players[sideOf(seat)];

export const watcherOf = ({ watcher, watcherSeat }: Seating): SeatOrTable => watcherSeat ?? watcher;

/** The seats that stay this device's own, whatever has been taken over since. */
export const recordedOwnSeats = ({ own, ownSeats }: Seating): Seat[] => ownSeats ?? (own ? [own] : []);

/** The seats that belong to this device, if the game is or has been played by file. */
export function ownSeats(seating: Seating): Seat[] {
  const recorded = recordedOwnSeats(seating);
  return recorded.length === 0 && isByFile(seating) ? peopleIn(seating) : recorded;
}

export function seatingOf(players: Players, watcher: SeatOrTable, own: readonly Seat[] = []): Seating {
  const [first] = own;
  return {
    ...bySeat(seatsIn(players), (seat) => playerOf(players, seat)),
    watcher: sideOf(watcher),
    ...(watcher !== 'table' && isLaterSeat(watcher) && { watcherSeat: watcher }),
    ...(first && (own.length > 1 || isLaterSeat(first) ? { ownSeats: [...own] } : { own: first })),
  };
}

/** With just these seats, which are a game's. */
export function fittedTo(seats: readonly Seat[], seating: Seating): Seating {
  return seatingOf(
    bySeat(seats, (seat) => playerOf(seating, seat)),
    seats.find((seat) => seat === watcherOf(seating)) ?? 'table',
    recordedOwnSeats(seating).filter((seat) => seats.includes(seat)),
  );
}

/** These seats are played here, and the other people by file. The computer keeps its seats, if that leaves anyone to write to. */
export function byFileAs(own: Seat | readonly Seat[], players: Players = TWO_PEOPLE): Seating {
  const here = [own].flat();
  const keeping = (kept: readonly Seat[]) =>
    bySeat(seatsIn(players), (seat) => {
      if (here.includes(seat)) return 'person';
      return kept.includes(seat) ? playerOf(players, seat) : 'absent';
    });
  const withComputers = keeping(computersIn(players));
  return seatingOf(isByFile(withComputers) ? withComputers : keeping([]), here[0] ?? 'table');
}

/** Those who played by file have come to this device. */
export const everyoneHere = (players: Players): Seating =>
  seatingOf(
    bySeat(seatsIn(players), (seat) => (players[seat] === 'absent' ? 'person' : playerOf(players, seat))),
    'table',
  );

/** The one view that is ever shown, or null if several people pass the device. */
export function soleViewer(seating: Seating): SeatOrTable | null {
  const [person, other] = peopleIn(seating);
  return other ? null : (person ?? watcherOf(seating));
}
