// Who is to play a new game that has more than two seats.
import type { Level } from '../../engine/level';
import { at } from '../../engine/lists';
import { type BySeat, bySeat, type Seat, SEATS, seatsIn, sideOf } from '../../engine/seat';
import { type Side, SIDES } from '../../engine/side';
import { refereeFor, rulesOf, type Setup } from '../../games/registry';
import type { Players } from '../../storage/seating';
import type { Player } from '../../storage/summary';

/** A player, or the earlier seat of its side with which a seat is joined. */
export type Holder = Player | Seat;
export type SeatPlan = BySeat<Holder>;

export type SeatChoice =
  { kind: 'seat' | 'side' | 'two'; own?: Seat } | { kind: 'each'; own?: Seat; plan: SeatPlan };

export const isJoin = (holder: Holder | undefined): holder is Seat => SEATS.some((seat) => seat === holder);

export const seatsOn = (seats: readonly Seat[], side: Side) => seats.filter((seat) => sideOf(seat) === side);

/** Seats are listed along the front, so the middle one has the most to do with its team-mates. */
export function middleSeat(seats: readonly Seat[], side: Side): Seat {
  const own = seatsOn(seats, side);
  return at(own, Math.floor((own.length - 1) / 2));
}

export const canJoin = ({ ruleset }: Setup) => !!rulesOf(ruleset).withSeatsJoined;

export function planOf(setup: Setup, choice: SeatChoice, level: Level): SeatPlan {
  if (choice.kind === 'each') return choice.plan;
  const { seats } = refereeFor(setup);
  const { kind, own = middleSeat(seats, 'union') } = choice;
  return bySeat(seats, (seat): Holder => {
    const side = sideOf(seat);
    if (kind === 'seat') return seat === own ? 'person' : level;
    if (kind === 'side' && side !== sideOf(own)) return level;
    return seat !== side && canJoin(setup) ? side : 'person';
  });
}

/** The campaign with the plan's seats joined, and a player for each that is left. */
export function seated(setup: Setup, plan: SeatPlan): { setup: Setup; players: Players } {
  const joins: Partial<Record<Seat, Seat>> = {};
  const players: Players = { union: 'person', confederate: 'person' };
  for (const side of SIDES) {
    const free = seatsOn(SEATS, side);
    for (const seat of seatsOn(seatsIn(plan), side)) {
      const holder = plan[seat];
      if (isJoin(holder)) joins[seat] = holder;
      else if (holder) players[free.shift() ?? seat] = holder;
    }
  }
  const campaign = rulesOf(setup.ruleset).withSeatsJoined?.(setup.campaign, joins) ?? setup.campaign;
  return { setup: { ...setup, campaign }, players };
}

/** Why the game cannot begin so, if it cannot. */
export function refusalOf(choice: SeatChoice): string | null {
  const holders = choice.kind === 'each' ? Object.values(choice.plan) : [];
  return holders.includes('absent') && !holders.includes('person')
    ? 'A player by file needs a person here to play with.'
    : null;
}
