import * as v from 'valibot';
import { Id, Name, PlainId, whole } from '../../../engine/map-file';
import { CampaignHead } from '../../../engine/ruleset';
import { Flag, Side, someOf, Turn } from '../../../engine/schema';

const bothSides = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.strictObject({ union: entry, confederate: entry });
const upTo = <Entry extends v.GenericSchema>(most: number, entry: Entry) =>
  v.optional(v.pipe(v.array(entry), v.maxLength(most)), []);

/** `at` is an area, or the id of an arrival. */
const BrigadeEntry = v.strictObject({ name: Name, stands: whole(2, 30), at: Id, exceptional: Flag });

const DivisionEntry = v.strictObject({
  id: PlainId,
  /** Its leader's name. */
  name: Name,
  command: Id,
  corps: v.optional(Id),
  cavalry: Flag,
  leaderless: Flag,
  /** The arrival that brings its leader, if some of it is there before him. */
  leaderArrives: v.optional(Id),
  brigades: v.pipe(someOf(BrigadeEntry), v.maxLength(10)),
  /** Where each battery is. */
  batteries: upTo(10, Id),
});

const ReserveEntry = v.strictObject({
  at: Id,
  /** With none it is the army's. */
  corps: v.optional(Id),
  fixed: Flag,
  /** It is fixed off the board, this many links behind its area. */
  behind: v.optional(whole(0, 7), 0),
});

const SideEntry = v.strictObject({
  aim: v.optional(v.string(), ''),
  /** Where its troops go back to: its edge of the field, or its bridges. */
  rear: someOf(Id),
  bridges: Flag,
  /** Roads off the board that only it may use. */
  roads: upTo(20, v.strictObject({ between: v.strictTuple([Id, Id]), turns: whole(1, 9) })),
  commands: upTo(30, v.strictObject({ id: PlainId, name: Name, threshold: whole(1, 999) })),
  /** `name` is the leader's, and `with` the division that he starts with. */
  corps: upTo(12, v.strictObject({ id: PlainId, name: Name, with: Id })),
  divisions: v.pipe(someOf(DivisionEntry), v.maxLength(30)),
  reserve: upTo(30, ReserveEntry),
});

const ArrivalEntry = v.pipe(
  v.strictObject({
    id: PlainId,
    name: Name,
    area: Id,
    turn: v.optional(Turn),
    /** It comes in the turn after the attacker takes that sector's key position. */
    afterKey: v.optional(Id),
    /** It comes in the turn after a unit of that division enters one of those areas. */
    afterMove: v.optional(v.strictObject({ division: Id, enters: someOf(Id) })),
    /** Its player may hold it back. */
    optional: Flag,
  }),
  v.check(
    ({ turn, afterKey, afterMove }) => [turn, afterKey, afterMove].filter(Boolean).length === 1,
    'an arrival needs just one of "turn", "afterKey" and "afterMove"',
  ),
);

const SectorEntry = v.strictObject({
  id: PlainId,
  name: Name,
  /** With none it is the whole field. */
  region: v.optional(Id),
  key: v.strictObject({ name: Name, areas: someOf(Id) }),
  /** How far each side really got there, if it advanced at all. */
  reached: v.optional(bothSides(v.optional(Id)), {}),
});

export const Campaign = v.strictObject({
  ...CampaignHead.entries,
  ruleset: v.literal('brigades'),
  date: v.pipe(
    v.string(),
    v.isoDate('a date is written as "1862-12-13"'),
    v.check((date) => !/-(02-3.|(0[469]|11)-31)$/.test(date), 'that month has no such day'),
  ),
  /** When the first turn begins. */
  start: v.pipe(v.string(), v.isoTime('a time is written as "12:00"')),
  /** The first turn of twilight. */
  twilight: v.optional(Turn),
  /** It moves first and earns the footholds. */
  attacker: v.optional(Side, 'union'),
  sectors: v.pipe(someOf(SectorEntry), v.maxLength(6)),
  sides: bothSides(SideEntry),
  arrivals: upTo(40, ArrivalEntry),
  /** As many as the attacker needs to beat history. */
  footholds: whole(1, 999),
  /** The men that each side really lost, what came of it, and where the figures are from. */
  history: v.optional(
    v.strictObject({ losses: bothSides(whole(0, 999_999)), outcome: v.string(), source: v.string() }),
  ),
});

export type Campaign = v.InferOutput<typeof Campaign>;
