import * as v from 'valibot';
import { Id, Name, whole } from '../../../engine/map-file';
import { Partition } from '../../../engine/partition';
import { VictoryScale } from '../../../engine/result';
import { CampaignHead } from '../../../engine/ruleset';
import { Ids, Side, Turn } from '../../../engine/schema';
import { Effect } from './effects';
import { MOST_UNITS } from './units';

export const MOST_CR = 4;

const Count = v.optional(whole(0, MOST_UNITS), 0);
const byArm = { infantry: Count, cavalry: Count, artillery: Count };
const Units = v.optional(v.strictObject(byArm), {});

const CommanderEntry = v.strictObject({
  id: Id,
  side: Side,
  /** As it reads on a sleigh. */
  name: Name,
  /** Only a senior has one. */
  scr: v.optional(whole(1, 4)),
  cr: whole(1, MOST_CR),
  /** He comes with that turn's reinforcements. Without a turn he starts in an army. */
  turn: v.optional(Turn),
});

const ArmyEntry = v.strictObject({
  side: Side,
  /** A to J for the Union, A to H for the Confederacy. */
  letter: v.pipe(v.string(), v.regex(/^[A-J]$/, 'a sleigh’s letter is a capital from A to J')),
  area: Id,
  /** Among equals, the first listed commands. */
  commanders: v.pipe(v.array(Id), v.nonEmpty('every army has a commander')),
  full: Units,
  weakened: Units,
  redoubt: v.optional(v.boolean(), false),
});

const SideEntry = v.strictObject({
  aim: v.optional(v.string(), ''),
  sources: v.pipe(v.array(Id), v.nonEmpty('a side needs a supply source')),
  depots: Ids,
  /** Each is one full-strength infantry unit. */
  garrisons: Ids,
  /** Enemy areas that it holds at the start, besides those with its armies, depots and garrisons. */
  holds: Ids,
});

/** One side's turn: its base RP, the weakened units that arrive, and its combat experience. */
const TrackEntry = v.strictObject({ rp: whole(0, 40), ...byArm, upgrades: Count, promotions: Count });

const CardEntry = v.strictObject({
  number: whole(1, 999),
  year: whole(1861, 1910),
  title: Name,
  history: v.optional(v.string(), ''),
  effects: v.pipe(v.array(Effect), v.nonEmpty('a card needs an effect')),
});

/** One of a campaign's `rules`. Only that rule's own module knows the rest of it. */
export interface RuleEntry {
  rule: string;
}
type RuleSchema = v.GenericSchema<unknown, RuleEntry>;

/** It is given the special rules' schema, since they are built on all the other rules. */
export const campaignSchema = <Rule extends RuleSchema>(SpecialRule: Rule) =>
  v.strictObject({
    ...CampaignHead.entries,
    ruleset: v.literal('field-armies'),
    firstTurn: v.optional(Turn, 1),
    /** Each area's home side. */
    home: Partition,
    /** It is neutral unless it has `joined` a side, which is then its home side. */
    kentucky: v.optional(v.strictObject({ region: Id, joined: v.optional(Side) })),
    /** Every city, with its VP. */
    cities: v.record(Id, whole(0, 99)),
    /** The Confederacy wins by holding it at the end of two turns running. */
    capital: v.optional(Id),
    sides: v.strictObject({ union: SideEntry, confederate: SideEntry }),
    commanders: v.pipe(v.array(CommanderEntry), v.maxLength(1000)),
    armies: v.array(ArmyEntry),
    /** One entry for each turn, in order. */
    track: v.array(v.strictObject({ turn: Turn, union: TrackEntry, confederate: TrackEntry })),
    cards: v.pipe(v.array(CardEntry), v.maxLength(1000)),
    rules: v.optional(v.pipe(v.array(SpecialRule), v.maxLength(200))),
    /** Lincoln loses if the Union's score is under this at the end of that turn. */
    election: v.optional(v.strictObject({ turn: Turn, score: whole(-999, 999) })),
    victory: v.pipe(
      VictoryScale,
      v.check((scale) => Object.values(scale).every(Number.isInteger), 'these VP are whole numbers'),
    ),
  });

export type Campaign = v.InferOutput<ReturnType<typeof campaignSchema<RuleSchema>>>;
export type TrackEntry = v.InferOutput<typeof TrackEntry>;
