import * as v from 'valibot';
import { HexList, HexNumber } from '../../../engine/hex-map-file';
import { Id, Name, whole } from '../../../engine/map-file';
import { CampaignHead } from '../../../engine/ruleset';
import { Flag, Side, someOf, Turn } from '../../../engine/schema';
import { WEATHERS, WORKS } from './state';

const MOST_UNITS = 200;

/** A region of the map, or a list of hexes. */
export const Where = v.union([HexList, Id]);
export const Points = v.pipe(whole(-999, 999), v.notValue(0, 'a line must be worth something'));
export const Pair = v.strictTuple([HexNumber, HexNumber]);

const UnitEntry = v.strictObject({
  id: Id,
  side: Side,
  name: Name,
  /** The few letters on its counter, if not the start of its name. */
  label: v.optional(v.pipe(Name, v.maxLength(6))),
  arm: v.optional(v.picklist(['infantry', 'cavalry', 'artillery']), 'infantry'),
  size: v.optional(v.picklist(['regiment', 'brigade', 'division']), 'division'),
  /** The id of the leader whose corps it is in. */
  corps: v.optional(Id),
  manpower: whole(1, 60),
  tactics: whole(0, 6),
  guns: whole(0, 12),
  /** None if it is set up in secret, or arrives later. */
  hex: v.optional(HexNumber),
  fatigue: v.optional(whole(0, 4), 0),
  exhausted: Flag,
  disorganised: Flag,
  works: v.optional(v.picklist(WORKS), 'none'),
  /** Troops who are not regulars straggle more. */
  irregular: Flag,
});

const rider = { id: Id, side: Side, name: Name, with: Id };
const rated = { ...rider, tactics: whole(0, 6), command: whole(1, 9) };

const LeaderEntry = v.variant('kind', [
  v.strictObject({ ...rated, kind: v.literal('corps'), grandDivision: v.optional(Id) }),
  v.strictObject({ ...rated, kind: v.literal('district') }),
  /** `pace` is added to the die when he leads. */
  v.strictObject({ ...rated, kind: v.literal('grand-division'), pace: v.optional(whole(0, 6), 1) }),
  v.strictObject({ ...rider, kind: v.literal('army'), command: whole(1, 9) }),
  v.strictObject({ ...rider, kind: v.literal('artillery') }),
]);

const SideEntry = v.strictObject({
  aim: v.optional(v.string(), ''),
  /** How many it may have standing over such rivers, from that turn's night on. */
  pontoons: v.optional(
    v.array(
      v.strictObject({
        river: v.picklist(['major', 'minor', 'any']),
        most: whole(1, 99),
        turn: v.optional(Turn, 1),
      }),
    ),
    [],
  ),
  /** The pontoons that stand at the start. */
  bridges: v.optional(v.array(Pair), []),
});

const line = { side: Side, vp: Points };

const ScoringEntry = v.variant('for', [
  v.strictObject({ ...line, for: v.literal('losses') }),
  v.strictObject({ ...line, for: v.literal('divisions-destroyed') }),
  v.strictObject({ ...line, for: v.literal('control'), hexes: Where }),
  v.strictObject({
    ...line,
    for: v.literal('occupying'),
    hex: HexNumber,
    doubledByRailTo: v.optional(HexNumber),
  }),
  v.strictObject({ ...line, for: v.literal('being-near'), hex: HexNumber, within: whole(1, 20) }),
  v.strictObject({ ...line, for: v.literal('fresh-divisions'), hexes: Where, name: Name }),
  v.strictObject({ ...line, for: v.literal('standing-beside'), hexes: Where, name: Name }),
  v.strictObject({ ...line, for: v.literal('forts-razed'), most: whole(1, 99) }),
]);

const Score = whole(-999, 999);

export const BaseCampaign = v.strictObject({
  ...CampaignHead.entries,
  ruleset: v.literal('daily-marches'),
  start: v.pipe(v.string(), v.isoDate('a date is written like 1864-07-09')),
  /** Whether infantry may dig by day, as in 1864. */
  digging: Flag,
  weather: v.optional(v.array(v.strictObject({ turn: Turn, kind: v.picklist(WEATHERS) })), []),
  sides: v.strictObject({ union: SideEntry, confederate: SideEntry }),
  units: v.pipe(someOf(UnitEntry), v.maxLength(MOST_UNITS)),
  leaders: v.optional(v.pipe(v.array(LeaderEntry), v.maxLength(MOST_UNITS)), []),
  /** That side's units with no hex are set up in secret, within so many hexes of one. */
  deployment: v.optional(
    v.strictObject({
      side: Side,
      around: HexNumber,
      within: whole(0, 20),
      /** A hex for each of those units, in their order. */
      ready: v.pipe(someOf(v.strictObject({ name: Name, hexes: v.array(HexNumber) })), v.maxLength(6)),
    }),
  ),
  forts: v.optional(v.strictObject({ side: Side, hexes: Where, strength: whole(1, 20), guns: whole(0, 20) })),
  /** Who controls the objectives at the start. */
  control: v.optional(Side, 'confederate'),
  scoring: v.pipe(someOf(ScoringEntry), v.maxLength(100)),
  victory: v.strictObject({
    /** Whose points they are. */
    side: Side,
    /** Added to them, for balance. */
    par: v.optional(Score, 0),
    /** The least for each level above a decisive defeat. The third is the least that wins. */
    levels: v.pipe(
      v.strictTuple([Score, Score, Score, Score, Score]),
      v.check((levels) => levels.every((least, i) => least > (levels[i - 1] ?? -Infinity)), 'they must rise'),
    ),
  }),
});

export type Campaign = v.InferOutput<typeof BaseCampaign> & { rules: { rule: string }[] };
export type UnitEntry = v.InferOutput<typeof UnitEntry>;
export type LeaderEntry = v.InferOutput<typeof LeaderEntry>;
export type ScoringEntry = v.InferOutput<typeof ScoringEntry>;
