import type { Seat } from '../../engine/seat';
import { absentIn, peopleIn, playerOf } from '../../storage/seating';
import type { Summary } from '../../storage/summary';
import { capitalised, theSeats } from '../common/words';

export interface Turn {
  /** Whether the game cannot go on until it is opened here. */
  yours: boolean;
  words: string;
}

/** A card has room for one seat's name. */
const whoOf = (game: Summary, seats: readonly Seat[]) =>
  game.seatNames && seats.length > 1 ? `${seats.length} players` : theSeats(game, seats);

/** Null for a game that is over, or that nobody here plays. */
export function turnIn(game: Summary): Turn | null {
  const { result, seating, waiting } = game;
  const [people, absent] = [peopleIn(seating), absentIn(seating)];
  if (result || people.length === 0) return null;
  if (!waiting && absent.length > 0) return null;

  const asked = (waiting ?? []).filter((seat) => people.includes(seat));
  if (people.length > 1 && asked.length > 0)
    return { yours: true, words: `${capitalised(whoOf(game, asked))} to play` };
  if (waiting?.every((seat) => playerOf(seating, seat) === 'absent'))
    return game.unsent
      ? { yours: true, words: `Send it to ${whoOf(game, waiting)}` }
      : { yours: false, words: `Waiting for ${whoOf(game, waiting)}` };
  return { yours: true, words: 'Your turn' };
}

const rankOf = (game: Summary) => (game.result ? 2 : turnIn(game)?.yours ? 0 : 1);

/** Those that wait on someone here, then the others in play, then the finished. Each group keeps its order. */
export const yoursFirst = (games: readonly Summary[]) => games.toSorted((a, b) => rankOf(a) - rankOf(b));

/** Only of a game by file does the home screen need to be told whose turn it is. */
export const lacksTurn = ({ result, waiting, seating }: Summary) =>
  !result && !waiting && absentIn(seating).length > 0;
