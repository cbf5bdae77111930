import * as v from 'valibot';
import { Id, Name, whole } from '../../../engine/map-file';
import { Partition } from '../../../engine/partition';
import { VictoryScale } from '../../../engine/result';
import { CampaignHead } from '../../../engine/ruleset';
import { Flag, Ids, Side, Turn, Vp } from '../../../engine/schema';

export const MOST_SP = 12;

const placed = {
  id: Id,
  side: Side,
  name: Name,
  area: Id,
  /** A block with a turn comes on in that turn's upkeep. */
  turn: v.optional(Turn),
  /** Where it comes instead, if the enemy stands in its area. */
  orAt: v.optional(v.array(Id)),
};
const footSoldiers = { ...placed, sp: whole(1, MOST_SP), entrenched: Flag };

const BlockEntry = v.variant('kind', [
  v.strictObject({
    ...footSoldiers,
    kind: v.literal('infantry'),
    /** The few letters on the block's face. */
    label: v.pipe(Name, v.maxLength(5)),
    /** Jackson's blocks march four links and do not straggle. */
    jackson: Flag,
  }),
  v.strictObject({ ...footSoldiers, kind: v.literal('garrison') }),
  v.strictObject({ ...placed, kind: v.literal('cavalry'), rating: whole(1, 4) }),
  v.strictObject({ ...placed, kind: v.literal('battle-cavalry') }),
  v.strictObject({ ...placed, kind: v.literal('dummy'), entrenched: Flag }),
]);

const DiceChange = whole(-6, 6);

const LeaderEntry = v.strictObject({
  id: Id,
  side: Side,
  name: Name,
  /** A successor has none. */
  area: v.optional(Id),
  /** He adds a CAP on 2d6 up to this, if he is the commander. */
  rating: v.optional(whole(0, 12), 0),
  /** Lee's reaction succeeds on a die up to this; 6 needs no roll. */
  reaction: v.optional(whole(0, 6), 0),
  /** Dice added when he defends, as Meade does. */
  defence: v.optional(DiceChange, 0),
  /** Dice added or lost for each face of a die rolled as a battle starts, as Hooker's are. */
  battleDie: v.optional(v.pipe(v.array(DiceChange), v.length(6))),
});

const SideEntry = v.strictObject({
  aim: v.optional(v.string(), ''),
  cap: whole(0, 20),
  commander: v.optional(Id),
  replacements: v.optional(whole(0, 12), 1),
  sources: Ids,
  /** Regions in which every area is a source. */
  sourceRegions: Ids,
});

const ObjectiveEntry = v.strictObject({
  area: Id,
  vp: v.optional(Vp),
  eachTurn: Flag,
  suddenDeath: Flag,
});

const BaseCampaign = v.strictObject({
  ...CampaignHead.entries,
  ruleset: v.literal('blocks'),
  start: v.pipe(v.string(), v.isoDate('a date is written like 1864-05-04')),
  daysPerTurn: v.optional(whole(1, 30), 3),
  first: Side,
  trenches: Flag,
  sides: v.strictObject({ union: SideEntry, confederate: SideEntry }),
  control: Partition,
  leaders: v.optional(v.pipe(v.array(LeaderEntry), v.maxLength(1000)), []),
  setup: v.pipe(v.array(BlockEntry), v.maxLength(1000)),
  objectives: v.optional(v.array(ObjectiveEntry), []),
  victory: VictoryScale,
});

/** An entry in a campaign's `rules`. The special rule that it names knows the rest of its fields. */
export interface RuleEntry {
  rule: string;
}

export type Campaign = v.InferOutput<typeof BaseCampaign> & { rules: RuleEntry[] };

/** The schema of a campaign that may use these special rules. */
export function campaignSchema(
  rules: readonly { entries: readonly v.GenericSchema<unknown, RuleEntry>[] }[],
): v.GenericSchema<unknown, Campaign> {
  const forms: readonly v.GenericSchema[] = rules.flatMap(({ entries }) => entries);
  const Rule = v.variant('rule', forms as v.VariantOptions<'rule'>) as v.GenericSchema<unknown, RuleEntry>;
  return v.strictObject({
    ...BaseCampaign.entries,
    // Each rule may range over the whole map, so their number is bounded.
    rules: v.optional(v.pipe(v.array(Rule), v.maxLength(200)), []),
  });
}

export type BlockEntry = v.InferOutput<typeof BlockEntry>;
export type LeaderEntry = v.InferOutput<typeof LeaderEntry>;
export type Kind = BlockEntry['kind'];
