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

/** Whom the top bar names, and what he is doing. With `simultaneous` orders it is nobody's go, so it keeps to the viewer. */
export function toPlayWords<T extends RulesetTypes>(
  screen: BoardScreen<T>,
  players: Players,
  activity: string | null | undefined,
  simultaneous: boolean,
): { asked: Side | null; phase: string } {
  if (simultaneous && !screen.decision) {
    const viewer = sideOf(screen.view.viewer);
    const isWaiting = screen.asked && viewer !== 'table' && peopleIn(players).length > 0;
    return { asked: isWaiting ? viewer : null, phase: 'waiting' };
  }
  const asked = sideToPlay(screen, players);
  return { asked, phase: (asked === screen.asked && activity) || 'to play' };
}
