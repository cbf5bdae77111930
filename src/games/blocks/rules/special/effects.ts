import * as v from 'valibot';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Side, Turn, Vp } from '../../../../engine/schema';

const WEATHERS = ['rain', 'fog', 'heat'] as const;

const Turns = v.optional(whole(1, 9), 1);

/** What a row of an event table does. */
const Effect = v.variant('effect', [
  v.strictObject({
    effect: v.literal('weather'),
    kind: v.picklist(WEATHERS),
    turns: Turns,
    /** It begins so many turns later. */
    after: v.optional(whole(0, 9), 0),
  }),
  v.strictObject({
    effect: v.literal('slow'),
    side: Side,
    arm: v.optional(v.picklist(['infantry', 'cavalry'])),
    turns: Turns,
  }),
  v.strictObject({ effect: v.literal('cap'), side: Side, by: whole(-9, 9) }),
  v.strictObject({ effect: v.literal('partisans'), side: Side, area: Id, vp: Vp }),
  v.strictObject({ effect: v.literal('sickness'), side: Side }),
  v.strictObject({ effect: v.literal('arrival'), block: Id, from: v.optional(Turn, 1) }),
  v.strictObject({ effect: v.literal('relief'), leader: Id, successor: Id }),
  v.strictObject({ effect: v.literal('pontoons-delayed') }),
  v.strictObject({ effect: v.literal('approach-sooner'), by: whole(-9, 9) }),
]);

export const EventRow = v.strictObject({
  rolls: v.pipe(v.array(whole(2, 66)), v.minLength(1)),
  title: Name,
  effects: v.pipe(v.array(Effect), v.maxLength(9)),
});

export type EffectEntry = v.InferOutput<typeof Effect>;

/** These effects have events of their own, if anything comes of them. */
export const TOLD_APART: readonly EffectEntry['effect'][] = [
  'pontoons-delayed',
  'approach-sooner',
  'arrival',
  'relief',
];
