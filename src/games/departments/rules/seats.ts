// Which departments one player holds, and which players share a screen.
import { type Seat, SEATS, sideOf } from '../../../engine/seat';
import type { Campaign } from './campaign';
import type { View } from './state';

export function withSeatsJoined(campaign: Campaign, joins: Partial<Record<Seat, Seat>>): Campaign {
  const leaderOf = (seat: Seat) =>
    campaign.departments.filter((each) => each.side === sideOf(seat) && each.with === undefined)[
      SEATS.filter((each) => sideOf(each) === sideOf(seat)).indexOf(seat)
    ];
  const departments = campaign.departments.map((department) => {
    const seat = SEATS.find((each) => leaderOf(each) === department);
    const holder = seat && joins[seat];
    return holder ? { ...department, with: leaderOf(holder)?.id } : department;
  });
  return { ...campaign, departments };
}

/** A battle that both of its seats command in person. In a game of two it is on the table already. */
export function jointBattle(view: View): { seats: Seat[]; view: View } | null {
  const { turn, result, board, battle, losses } = view;
  if (!board.fighting || board.seats.length === 2) return null;
  const seats = [board.fighting.seats.union, board.fighting.seats.confederate];
  if (board.seats.some(({ id, delegates }) => delegates && seats.includes(id))) return null;
  return {
    seats,
    view: {
      viewer: 'table',
      turn,
      result,
      board,
      battle,
      losses,
      departments: [],
      forces: [],
      squadrons: [],
    },
  };
}
