// What a player is told of files of simultaneous orders.
import type { Seat } from '../../engine/seat';
import { turnNumber } from '../../engine/turn-number';
import { calendarOf, turnNameOf } from '../../games/registry';
import type { Arrival } from '../../play/import-orders';
import type { Clash } from '../../play/merge-orders';
import type { SavedGame } from '../../storage/format';
import { capitalised, seatName, type SeatNames, theSeats } from '../common/words';

export const turnWords = ({ setup }: Pick<SavedGame, 'setup'>, turn: number) =>
  `${turnNameOf(setup.ruleset)} ${turnNumber(calendarOf(setup), turn)}`;

/** The game goes on, and its own screens say all that there is to say. */
export const isPlainNews = (arrivals: readonly Arrival[]) =>
  arrivals.some(({ wentOn }) => wentOn) &&
  arrivals.every(
    ({ seats, playedElsewhere, yielded, game }) =>
      seats.length > 0 &&
      playedElsewhere.length + yielded.length === 0 &&
      game.summary.id === arrivals[0]?.game.summary.id,
  );

function gist({ game, seats, standing, turn, resigned }: Arrival): string {
  const { summary } = game;
  if (resigned) return `The ${seatName(summary, resigned)} has resigned.`;
  if (standing === 'ahead') return 'It brings this device up to date.';
  if (seats.length > 0) return `It brings the orders of ${theSeats(summary, seats)}.`;
  if (summary.result) return 'The game is over, and this file adds nothing.';
  if (standing === 'level') return 'You have all of its orders already.';
  return turn < summary.turn
    ? `It is for ${turnWords(game, turn)}, which has been played. Nothing is lost.`
    : 'Its orders have been played already. Nothing is lost.';
}

export function arrivalWords(arrival: Arrival): string {
  const { game, playedElsewhere, yielded } = arrival;
  const named = (seats: readonly Seat[]) => theSeats(game.summary, seats);
  return [
    gist(arrival),
    playedElsewhere.length > 0 &&
      `Orders for ${named(playedElsewhere)}, which you play, were sealed on another device. If that was somebody else, settle who plays what in Players and levels.`,
    yielded.length > 0 && `Another device has taken ${named(yielded)} from the computer here.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function clashWords(names: SeatNames, clash: Clash): string {
  if (clash.clash === 'outcome')
    return 'The game came out differently on the device that made this file. If that has another version of the app, update both. Everyone must then go on from the same file.';
  const seat = capitalised(theSeats(names, [clash.seat]));
  return clash.clash === 'draft'
    ? `${seat} has sealed its orders on another device, and they are not those that you have begun here.`
    : `${seat} has sealed different orders in this file from those on this device. Everyone must go on from the same ones.`;
}
