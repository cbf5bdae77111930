import * as v from 'valibot';
import { Id, whole } from '../../../../engine/map-file';

const bySides = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.strictObject({ union: entry, confederate: entry });

/** One entry in a campaign's `rules`. */
export const SpecialRule = v.variant('rule', [
  v.strictObject({ rule: v.literal('points'), start: bySides(whole(0, 999)), menPerHit: whole(100, 9999) }),
  v.strictObject({ rule: v.literal('kentucky-even-odds'), points: v.optional(whole(0, 999), 0) }),
  v.strictObject({
    rule: v.literal('cavalry-raids'),
    reach: whole(1, 9),
    points: v.optional(whole(0, 99), 0),
  }),
  v.strictObject({ rule: v.literal('reconnaissance'), reach: whole(1, 9) }),
  v.strictObject({
    rule: v.literal('flotillas'),
    sides: bySides(v.strictObject({ base: Id, strength: whole(1, 9) })),
    points: v.optional(whole(0, 99), 0),
  }),
  v.strictObject({ rule: v.literal('dispatches') }),
]);

export type SpecialRule = v.InferOutput<typeof SpecialRule>;
export type RuleOf<Name extends SpecialRule['rule']> = Extract<SpecialRule, { rule: Name }>;

export function ruleOf<Name extends SpecialRule['rule']>(
  { campaign }: { campaign: { rules?: readonly SpecialRule[] } },
  name: Name,
): RuleOf<Name> | undefined {
  return campaign.rules?.find((each): each is RuleOf<Name> => each.rule === name);
}
