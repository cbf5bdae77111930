// A secret that a few of the people here share, such as a battle, is played on a table of their own, behind one curtain.
import { happeningsOf } from '../engine/chronicle';
import { type Reports, reportTo } from '../engine/referee';
import { eventKey } from '../engine/replay';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat, SeatOrTable } from '../engine/seat';
import type { Players } from '../storage/seating';
import type { GameInPlay } from './game-in-play';
import { playerAsked } from './orders-by-file';

/** Those for whom the table is laid. What they were all told is on it, from the happening `since`. */
export interface Party {
  seats: readonly Seat[];
  since: number;
}

/** Who is at the device. A seat keeps its party while it takes a look of its own. */
export interface Onlookers {
  viewer: SeatOrTable;
  party: Party | null;
  /** Once a game of simultaneous orders is over: the people here who have yet to read their last report. */
  lastReaders?: () => readonly Seat[];
}

/** The question that is asked, if all who share it are people here. */
export function jointQuestion<T extends RulesetTypes>(players: Players, game: GameInPlay<T>) {
  const joint = game.asked && game.hints.joint?.(game.moment.view);
  return joint?.seats.every((seat) => players[seat] === 'person') ? joint : null;
}

/** They may have begun before a reload, so it goes back over what they have since done unseen by the table. */
export function partyOf<T extends RulesetTypes>({ chronicle }: GameInPlay<T>, seats: readonly Seat[]): Party {
  const since = happeningsOf(chronicle).findLastIndex(
    ({ by, reports }) => !by || !seats.includes(by) || reports.table.length > 0,
  );
  return { seats, since };
}

export const isParty = (party: Party | null, seats: readonly Seat[] | undefined) =>
  !!party && party.seats.join() === seats?.join();

/** Among people at one device, who must have it now. While nobody here is asked, it may as well lie on the table. */
export function holderAmong<T extends RulesetTypes>(
  players: Players,
  game: GameInPlay<T>,
  { viewer, party, lastReaders }: Onlookers,
): SeatOrTable {
  const { moment } = game;
  const readers = lastReaders?.() ?? [];
  if (readers.length > 0) return readers.find((seat) => seat !== viewer) ?? viewer;
  if (playerAsked(game, players) !== 'person') return 'table';
  const joint = jointQuestion(players, game);
  // A table that is laid for others must give the device up.
  return joint && (viewer !== 'table' || isParty(party, joint.seats)) ? 'table' : moment.holder;
}

/** What the onlookers may all be told of an action. */
export function toldTo<T extends RulesetTypes>(
  { referee }: GameInPlay<T>,
  { viewer, party }: Onlookers,
  reports: Reports<T>,
): readonly T['event'][] {
  const [first, ...others] = (viewer === 'table' && party?.seats) || [];
  if (!first) return reportTo(reports, viewer);
  const keyOf = (event: T['event']) => eventKey(referee.rules, event);
  const known = others.map((seat) => new Set(reportTo(reports, seat).map(keyOf)));
  return reportTo(reports, first).filter((event) => known.every((keys) => keys.has(keyOf(event))));
}

/** A party's log is the table's until it met. */
export function logOf<T extends RulesetTypes>(
  game: GameInPlay<T>,
  { viewer, party }: Onlookers,
): T['event'][] {
  return happeningsOf(game.chronicle).flatMap(({ reports }, index) =>
    toldTo(game, { viewer, party: party && index >= party.since ? party : null }, reports),
  );
}
