import { bySeat, type Seat, type SeatOrTable, seatsIn } from '../engine/seat';
import {
  computersIn,
  isByFile,
  peopleIn,
  playerOf,
  type Players,
  seatingOf,
  watcherOf,
} from '../storage/seating';
import { type Seating, TWO_PEOPLE } from '../storage/summary';

export { absentIn, computersIn, isByFile, peopleIn } from '../storage/seating';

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
