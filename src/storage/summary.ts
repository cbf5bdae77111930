// Every version's list reads every other's summaries, so this shape only ever gains optional keys.
import * as v from 'valibot';
import { LEVELS } from '../engine/level';
import { SIDES } from '../engine/side';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8e15));
// Not the engine's, which would bring the map's schema into the first screen.
const Side = v.picklist(SIDES);

/** Who plays a side: a person at this device, one who plays by file, or the computer at some level. */
const Player = v.picklist(['person', 'absent', ...LEVELS]);
export type Player = v.InferOutput<typeof Player>;

const Seating = v.object({
  union: Player,
  confederate: Player,
  /** Whose view is shown while the computer plays both sides. */
  watcher: v.picklist([...SIDES, 'table']),
});
export type Seating = v.InferOutput<typeof Seating>;

export const TWO_PEOPLE: Seating = { union: 'person', confederate: 'person', watcher: 'table' };

const Pin = v.nullable(v.object({ salt: v.string(), hash: v.string() }));

const Locks = v.object({
  union: Pin,
  confederate: Pin,
  /** Each time that a PIN was taken off without being given. */
  breaches: v.array(v.object({ side: Side, turn: Count, at: Time })),
});
export type Locks = v.InferOutput<typeof Locks>;

export const NO_LOCKS: Locks = { union: null, confederate: null, breaches: [] };

const Result = v.object({
  winner: Side,
  level: v.picklist(['marginal', 'substantive', 'decisive']),
  resigned: v.optional(v.literal(true)),
});

/** All that the list of games needs, and nothing of the position. */
export const Summary = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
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
  playedAt: Time,
});
export type Summary = v.InferOutput<typeof Summary>;

/** Not randomUUID, which a page served over plain HTTP on a home network does not have. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
