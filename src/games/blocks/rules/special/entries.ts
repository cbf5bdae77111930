import * as v from 'valibot';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Flag, Ids, Side, Turn, Vp } from '../../../../engine/schema';
import { EventRow } from './effects';

const scoring = { title: Name, side: Side, vp: Vp };

const Crossings = v.optional(v.array(v.strictTuple([Id, Id])), []);
const someOf = <Entry extends v.GenericSchema>(entry: Entry) => v.pipe(v.array(entry), v.minLength(1));

const ban = {
  /** What the players call the blocks: "Falmouth's corps". */
  title: Name,
  side: Side,
  startingAt: Id,
  /** With none, the ban is on every attack. */
  targets: Ids,
  /** The condition in words, to follow "until" or "while". Regions have no names to make them from. */
  when: Name,
};

/** One entry in a campaign's `rules`. */
export const SpecialRule = v.variant('rule', [
  v.strictObject({ rule: v.literal('garrison-drafts'), side: Side, steps: whole(1, 12) }),
  v.strictObject({ rule: v.literal('going-home'), side: Side, turn: Turn, steps: whole(1, 99), exempt: Ids }),
  v.strictObject({ rule: v.literal('cut-railroad'), ...scoring, railroad: Name, except: Ids }),
  v.strictObject({ rule: v.literal('infantry-beside'), ...scoring, area: Id }),
  v.strictObject({
    rule: v.literal('infantry-in-region'),
    ...scoring,
    region: Id,
    /** What it pays instead, from each of these turns on. */
    rises: v.optional(v.array(v.strictObject({ turn: Turn, vp: Vp }))),
  }),
  v.strictObject({ rule: v.literal('first-entry'), ...scoring, region: Id }),
  v.strictObject({
    rule: v.literal('leader-victories'),
    title: Name,
    leader: Id,
    vp: Vp,
    perSp: whole(1, 99),
  }),
  v.strictObject({ rule: v.literal('no-attack-until'), ...ban, enemyEnters: Ids, enemyAttacks: Flag }),
  v.strictObject({ rule: v.literal('no-attack-while'), ...ban, enemyIn: v.array(Id) }),
  v.strictObject({
    rule: v.literal('change-of-command'),
    leader: Id,
    successor: Id,
    region: Id,
    /** The region in words: "north of the Potomac". */
    where: Name,
    needs: whole(1, 99),
    mostAdded: whole(0, 99),
  }),
  v.strictObject({
    rule: v.literal('block-for-vp'),
    title: Name,
    block: Id,
    vp: Vp,
    orAt: Ids,
    /** The first turn on which it may be called, and the turns that it takes if no die decides. */
    from: v.optional(Turn),
    takes: v.optional(Turn),
    /** The enemy scores the VP, in place of its own side giving them up. */
    toEnemy: v.optional(v.boolean()),
  }),
  v.strictObject({
    rule: v.literal('reinforcement-roll'),
    title: Name,
    leader: Id,
    steps: whole(1, 12),
    needs: whole(2, 6),
    certainOn: v.optional(Turn),
  }),
  v.strictObject({ rule: v.literal('vp-for-losses'), side: Side, vp: whole(1, 99), perSp: whole(1, 99) }),
  v.strictObject({ rule: v.literal('no-raids') }),
  v.strictObject({ rule: v.literal('secret-deployment'), side: Side, region: Id }),
  v.strictObject({ rule: v.literal('graded-probes'), small: whole(1, 99), medium: whole(2, 199) }),
  v.strictObject({
    rule: v.literal('event-table'),
    dice: v.picklist(['2d6', 'd66']),
    rows: v.pipe(someOf(EventRow), v.maxLength(36)),
  }),
  v.strictObject({ rule: v.literal('crossings'), unfordable: Crossings, fords: Crossings }),
  v.strictObject({ rule: v.literal('pontoons'), side: Side, count: whole(1, 99), turn: v.optional(Turn, 1) }),
  v.strictObject({
    rule: v.literal('approach-march'),
    title: Name,
    blocks: someOf(Id),
    orAt: Ids,
    /** It may be rushed once enemy infantry has been in this region, which `where` puts into words. */
    region: Id,
    where: Name,
    steps: whole(0, 11),
  }),
  v.strictObject({ rule: v.literal('objectives-in-supply'), side: Side, noFords: Flag }),
  v.strictObject({ rule: v.literal('early-end'), side: Side, holding: Vp, losing: whole(1, 999), vp: Vp }),
  v.strictObject({
    rule: v.literal('spoils'),
    title: Name,
    side: Side,
    places: someOf(v.strictObject({ area: Id, vp: Vp })),
    cavalryToo: Flag,
    feeds: Flag,
    wrecks: Flag,
  }),
  v.strictObject({
    rule: v.literal('rations'),
    side: Side,
    most: whole(1, 9),
    start: whole(0, 9),
    forage: whole(0, 6),
    richer: v.optional(v.array(v.strictObject({ region: Id, where: Name, forage: whole(0, 6) })), []),
  }),
  v.strictObject({
    rule: v.literal('expedition'),
    title: Name,
    side: Side,
    from: someOf(Id),
    turn: whole(2, 200),
    chief: v.optional(Id),
    results: someOf(v.strictObject({ needs: whole(2, 99), vp: Vp })),
    neglect: v.optional(Vp),
  }),
  v.strictObject({ rule: v.literal('getting-home'), ...scoring, region: Id, where: Name }),
  v.strictObject({
    rule: v.literal('capitulation'),
    side: Side,
    area: Id,
    heights: v.array(v.strictObject({ area: Id, adds: whole(1, 9) })),
    needs: whole(2, 99),
    from: v.optional(Turn, 1),
  }),
]);

export type SpecialRule = v.InferOutput<typeof SpecialRule>;
export type RuleOf<Name extends SpecialRule['rule']> = Extract<SpecialRule, { rule: Name }>;
