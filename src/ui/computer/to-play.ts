import type { RulesetTypes } from '../../engine/ruleset';
import { type Seat, sideOf } from '../../engine/seat';
import type { Side } from '../../engine/side';
import type { BoardScreen } from '../../play/screen';
import { absentIn, computersIn, peopleIn, type Players } from '../../storage/seating';

/** While the computer's move is still being shown it is the computer's go, though the rules have gone on to a person's. */
export function seatToPlay<T extends RulesetTypes>(
  { askedSeat, interlude }: BoardScreen<T>,
  players: Players,
): Seat | null {
  if (!interlude || (askedSeat && !peopleIn(players).includes(askedSeat))) return askedSeat;
  return [...computersIn(players), ...absentIn(players)][0] ?? askedSeat;
}

export function sideToPlay<T extends RulesetTypes>(screen: BoardScreen<T>, players: Players): Side | null {
  const seat = screen.askedSeat && seatToPlay(screen, players);
  return seat && sideOf(seat);
}
