import * as v from 'valibot';
import { Id, whole } from '../../../engine/map-file';
import { SIDES } from '../../../engine/side';
import { ARMS } from './units';

/** The side that the effect falls on, whoever laid the card. */
const side = v.picklist(SIDES);
const region = v.optional(Id);
const change = (most: number) => v.pipe(whole(-most, most), v.notValue(0, 'a change cannot be 0'));

/** An effect lasts for the turn in which its card is laid. */
const PLAIN_EFFECTS = [
  v.strictObject({ effect: v.literal('rp'), side, by: change(6) }),
  /** More or fewer of this turn's reinforcements. */
  v.strictObject({ effect: v.literal('units'), side, arm: v.picklist(ARMS), by: change(6) }),
  /** Weakened units made full, in any season. */
  v.strictObject({ effect: v.literal('experience'), side, units: whole(1, 12) }),
  /** VP that stand for the rest of the game. */
  v.strictObject({ effect: v.literal('score'), side, vp: whole(1, 10) }),
  v.strictObject({ effect: v.literal('win-for-vp'), side, vp: whole(1, 10) }),
  v.strictObject({ effect: v.literal('win-or-sack'), side }),
  /** The enemy picks one of the senior commanders on its sleighs, at once. */
  v.strictObject({ effect: v.literal('sack'), side }),
  v.strictObject({ effect: v.literal('lose-commander'), side, commander: Id }),
  v.strictObject({ effect: v.literal('free-redoubts'), side, count: whole(1, 4) }),
  v.strictObject({ effect: v.literal('free-markers'), side, count: whole(1, 6) }),
  /** Its first activation marker is paid for and lost. */
  v.strictObject({ effect: v.literal('lose-marker'), side }),
  /** The enemy burns one of its depots that no army guards, and none can stand there this turn. */
  v.strictObject({ effect: v.literal('depot-raid'), side, region }),
  v.strictObject({ effect: v.literal('supply-reach'), side, by: change(3) }),
  /** Each of its armies takes one hit, which never costs it its last unit. */
  v.strictObject({ effect: v.literal('attrition'), side, region }),
  /** Its largest army's box is shown. */
  v.strictObject({ effect: v.literal('exposed'), side }),
  v.strictObject({ effect: v.literal('no-movement'), side, way: v.picklist(['rail', 'river', 'sea']) }),
  /** RP for each whole move made that way. */
  v.strictObject({
    effect: v.literal('way-cost'),
    side,
    way: v.picklist(['foot', 'rail', 'river', 'sea']),
    by: change(3),
  }),
  v.strictObject({ effect: v.literal('short-marches'), side, areas: whole(1, 4) }),
  /** It cannot cross or travel a navigable river, and gets no bonus for defending one. */
  v.strictObject({ effect: v.literal('river-barred'), side }),
  v.strictObject({
    effect: v.literal('battle'),
    side,
    by: change(4),
    role: v.optional(v.picklist(['attack', 'defence'])),
    region,
  }),
] as const;

const PlainEffect = v.variant('effect', PLAIN_EFFECTS);

export const Effect = v.variant('effect', [
  ...PLAIN_EFFECTS,
  /** Neutral Kentucky joins that side. If it has already chosen, `otherwise` happens. */
  v.strictObject({ effect: v.literal('kentucky'), side, otherwise: v.optional(v.array(PlainEffect), []) }),
]);

export type PlainEffect = v.InferOutput<typeof PlainEffect>;
export type Effect = v.InferOutput<typeof Effect>;
export type EffectOf<Name extends PlainEffect['effect']> = Extract<PlainEffect, { effect: Name }>;
