// What a row of an event table can do, as it is written, played and described.
import * as v from 'valibot';
import { at } from '../../../../../engine/lists';
import type { AreaId } from '../../../../../engine/map';
import { Id, Name, whole } from '../../../../../engine/map-file';
import { Side, Turn, Vp } from '../../../../../engine/schema';
import { bySide, enemyOf } from '../../../../../engine/side';
import { count, halves, NATION, SIDE, signed } from '../../../../../engine/words';
import type { Conditions } from '../../conditions';
import type { BlockId, LeaderId, Scenario } from '../../scenario';
import type { Placed } from '../../special-rule';
import { namesOf } from '../../words';
import { SUNSTROKE } from './heat';

const WEATHERS = ['rain', 'fog', 'heat'] as const;

const Turns = v.optional(whole(1, 9), 1);

/** What a row of an event table does. */
const EffectEntry = v.variant('effect', [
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
  effects: v.pipe(v.array(EffectEntry), v.maxLength(9)),
});

export type EffectEntry = v.InferOutput<typeof EffectEntry>;

/** These effects have events of their own, if anything comes of them. */
export const HAVE_OWN_EVENTS: readonly EffectEntry['effect'][] = [
  'pontoons-delayed',
  'approach-sooner',
  'arrival',
  'relief',
];

export type Effect =
  | Exclude<EffectEntry, { effect: 'partisans' | 'arrival' | 'relief' }>
  | { effect: 'partisans'; side: Side; area: AreaId; vp: number }
  | { effect: 'arrival'; block: BlockId; from: number }
  | { effect: 'relief'; leader: LeaderId; successor: LeaderId };

export interface EventTable extends Placed {
  dice: '2d6' | 'd66';
  rows: readonly { rolls: readonly number[]; title: string; effects: readonly Effect[] }[];
}

export const effectsOf = (table: EventTable | null, row: number | null): readonly Effect[] =>
  table?.rows[row ?? -1]?.effects ?? [];

/** `rows` has one entry for each turn, up to the present one. */
export function conditionsAfter(table: EventTable | null, rows: readonly (number | null)[]): Conditions {
  const weather = { rain: false, fog: false, heat: false };
  const slow = bySide(() => ({ infantry: false, cavalry: false }));
  const cap = bySide(() => 0);
  const partisans = [];
  for (const [index, row] of rows.entries()) {
    const age = rows.length - 1 - index;
    for (const each of effectsOf(table, row)) {
      if (each.effect === 'weather') {
        if (each.kind === 'rain') weather.heat = false;
        if (age >= each.after && age < each.after + each.turns) weather[each.kind] = true;
      } else if (each.effect === 'slow' && age < each.turns) {
        if (each.arm !== 'cavalry') slow[each.side].infantry = true;
        if (each.arm !== 'infantry') slow[each.side].cavalry = true;
      } else if (each.effect === 'cap' && age === 0) cap[each.side] += each.by;
      else if (each.effect === 'partisans' && age === 0) partisans.push(each);
    }
  }
  return { ...weather, slow, cap, partisans };
}

function weatherWords({ crossings }: Scenario, kind: 'rain' | 'fog' | 'heat'): string {
  switch (kind) {
    case 'rain':
      return `marches are one area shorter${crossings.some(({ ford }) => ford) ? ', and fords are closed' : ''}`;
    case 'fog':
      return 'a block may attack only an area that it began next to, with one die fewer';
    case 'heat':
      return `infantry that marches 3 areas loses 1 SP on a die of ${SUNSTROKE} or 6`;
  }
}

export function effectWords(scenario: Scenario, each: Effect): string {
  const names = namesOf(scenario);
  const lasting = (turns: number) => (turns > 1 ? ` for ${turns} turns` : '');
  switch (each.effect) {
    case 'weather': {
      const later = each.after > 0 ? `${count(each.after, 'turn')} later, in ${each.kind}, ` : '';
      const spell = each.turns > 1 ? `for ${each.turns} turns, ` : '';
      return `${later}${spell}${weatherWords(scenario, each.kind)}`;
    }
    case 'slow':
      return `${SIDE[each.side]} ${each.arm ? `${each.arm} marches` : 'blocks march'} one area less${lasting(each.turns)}`;
    case 'cap':
      return `the ${NATION[each.side]} has ${signed(each.by)} CAP`;
    case 'partisans':
      return `no ${SIDE[each.side]} train runs, and the ${NATION[enemyOf(each.side)]} scores ${halves(each.vp)} VP unless ${SIDE[each.side]} cavalry ends the turn at ${names.area(each.area)}`;
    case 'sickness':
      return `a ${SIDE[each.side]} infantry block loses 1 SP`;
    case 'arrival':
      return `${names.block(each.block)} will arrive at ${names.area(at(scenario.units, each.block).area)}${each.from > 1 ? `, if this is turn ${each.from} or later` : ''}`;
    case 'relief':
      return `${names.leader(each.successor)} relieves ${names.leader(each.leader)}`;
    case 'pontoons-delayed':
      return 'if they have not come, they are delayed by as many turns as a die shows, less one for each earlier delay';
    case 'approach-sooner':
      return `${scenario.approachMarch?.title ?? ''} is due ${count(Math.abs(each.by), 'turn')} ${each.by > 0 ? 'sooner' : 'later'}`;
  }
}
