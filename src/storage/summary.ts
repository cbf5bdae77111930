// Every version's list reads every other's summaries, so this shape only ever gains optional keys.
import * as v from 'valibot';
import { LEVELS } from '../engine/level';
import { isLaterSeat, SEATS } from '../engine/seat';
import { SIDES } from '../engine/side';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8e15));
// Not the engine's, which would bring the map's schema into the first screen.
const Side = v.picklist(SIDES);
export const Seat = v.picklist(SEATS);

/** The keys of a record with an entry for each seat. A game of two has only the first two. */
export const seatEntries = <Entry extends v.GenericSchema>(entry: Entry) => ({
  ...v.entriesFromList(SIDES, entry),
  ...v.entriesFromList(SEATS.filter(isLaterSeat), v.optional(entry)),
});

/** Who plays a seat: a person at this device, one who plays by file, or the computer at some level. */
const Player = v.picklist(['person', 'absent', ...LEVELS]);
export type Player = v.InferOutput<typeof Player>;

/** `seating.ts` reads and writes the keys after the players. */
export const Seating = v.object({
  ...seatEntries(Player),
  /** Whose view is shown while the computer plays every seat. */
  watcher: v.picklist([...SIDES, 'table']),
  /** Which seat of that side, if not its first. */
  watcherSeat: v.optional(Seat),
  /** The side that this device played by file, before another seat was taken over. */
  own: v.optional(Side),
  /** The same, where that was more than a side's first seat. */
  ownSeats: v.optional(v.array(Seat)),
});
export type Seating = v.InferOutput<typeof Seating>;

export const TWO_PEOPLE: Seating = { union: 'person', confederate: 'person', watcher: 'table' };

const Pin = v.nullable(v.object({ salt: v.string(), hash: v.string() }));

const BREACH_KINDS = [
  /** A file was made without the seat's PIN. */
  'exported',
  /** The seat's device, in a game by file, returned to an earlier position. */
  'went-back',
  /** A game in which the seat has a PIN was returned to an earlier position. */
  'restored',
  /** The seat was taken over while its player was away. */
  'taken-over',
  /** Whoever imported the seat's file chose to play that seat. */
  'imported-as',
] as const;

/** Something that could have shown a seat's secrets. With no `kind`, its PIN was taken off without being given. */
const Breach = v.object({
  kind: v.fallback(v.optional(v.picklist(BREACH_KINDS)), undefined),
  side: Side,
  seat: v.optional(Seat),
  turn: Count,
  at: Time,
  /** How far the game had gone before it went back: a turn, or its end. */
  from: v.optional(v.union([Count, v.literal('end')])),
});
export type Breach = v.InferOutput<typeof Breach>;

export const Locks = v.object({
  ...seatEntries(Pin),
  breaches: v.array(Breach),
});
export type Locks = v.InferOutput<typeof Locks>;

export const NO_LOCKS: Locks = { union: null, confederate: null, breaches: [] };

const Result = v.object({
  winner: Side,
  level: v.picklist(['marginal', 'substantive', 'decisive']),
  resigned: v.optional(v.literal(true)),
});

const GameId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** All that the list of games needs, and nothing of the position. */
export const Summary = v.object({
  id: GameId,
  /** In a copy, the id of the game that it was first copied from. */
  origin: v.optional(GameId),
  format: Count,
  /** It goes up whenever a game is changed by anything but play, so that other windows know. */
  edition: v.optional(Count, 0),
  name: v.pipe(v.string(), v.maxLength(200)),
  campaign: v.string(),
  turn: Count,
  lastTurn: Count,
  result: v.nullable(Result),
  /** A game of two has none. */
  seatNames: v.optional(v.record(Seat, v.pipe(v.string(), v.maxLength(100)))),
  seating: Seating,
  locks: v.optional(Locks, NO_LOCKS),
  /** The revision at which this device last gave out a file of a game by file. */
  sent: v.optional(Count),
  /** Whether it has been played on since a file last went to another player. */
  unsent: v.optional(v.boolean()),
  /** The seats that must act. A game that was last played before this was kept has none. */
  waiting: v.optional(v.array(Seat)),
  /** Each viewer's notes, by name. They are as secret as the position. */
  notes: v.optional(v.record(v.picklist([...SEATS, 'table']), v.record(v.string(), v.unknown()))),
  playedAt: Time,
});
export type Summary = v.InferOutput<typeof Summary>;

/** Not randomUUID, which a page served over plain HTTP on a home network does not have. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
