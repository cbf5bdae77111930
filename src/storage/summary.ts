// Every version's list reads every other's summaries, so this shape only ever gains optional keys.
import * as v from 'valibot';
import { LEVELS } from '../engine/level';
import { enemyOf, SIDES } from '../engine/side';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8e15));
// Not the engine's, which would bring the map's schema into the first screen.
const Side = v.picklist(SIDES);

/** Who plays a side: a person at this device, one who plays by file, or the computer at some level. */
const Player = v.picklist(['person', 'absent', ...LEVELS]);
export type Player = v.InferOutput<typeof Player>;

export const Seating = v.object({
  union: Player,
  confederate: Player,
  /** Whose view is shown while the computer plays both sides. */
  watcher: v.picklist([...SIDES, 'table']),
  /** The side that this device played by file, before the other was taken over. */
  own: v.optional(Side),
});
export type Seating = v.InferOutput<typeof Seating>;

export const TWO_PEOPLE: Seating = { union: 'person', confederate: 'person', watcher: 'table' };

/** The side that belongs to this device, if the game is or has been played by file. */
export function ownSide(seating: Seating) {
  const absent = SIDES.find((side) => seating[side] === 'absent');
  return seating.own ?? (absent && enemyOf(absent));
}

const Pin = v.nullable(v.object({ salt: v.string(), hash: v.string() }));

const BREACH_KINDS = [
  /** A file was made without the side's PIN. */
  'exported',
  /** The side's device, in a game by file, returned to an earlier position. */
  'went-back',
  /** A game in which the side has a PIN was returned to an earlier position. */
  'restored',
  /** The side was taken over while its player was away. */
  'taken-over',
  /** Whoever imported the side's file chose to play that side. */
  'imported-as',
] as const;

/** Something that could have shown a side's secrets. With no `kind`, its PIN was taken off without being given. */
const Breach = v.object({
  kind: v.fallback(v.optional(v.picklist(BREACH_KINDS)), undefined),
  side: Side,
  turn: Count,
  at: Time,
  /** How far the game had gone before it went back: a turn, or its end. */
  from: v.optional(v.union([Count, v.literal('end')])),
});
export type Breach = v.InferOutput<typeof Breach>;

export const Locks = v.object({
  union: Pin,
  confederate: Pin,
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
  seating: Seating,
  locks: v.optional(Locks, NO_LOCKS),
  /** The revision at which this device last gave out a file of a game by file. */
  sent: v.optional(Count),
  playedAt: Time,
});
export type Summary = v.InferOutput<typeof Summary>;

/** Not randomUUID, which a page served over plain HTTP on a home network does not have. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
