import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { Id } from '../../../../engine/map-file';
import { Side, someOf } from '../../../../engine/schema';
import { count, listOf, NATION } from '../../../../engine/words';
import { leadable } from '../command';
import { specialRule } from '../special-rule';
import { canMarch } from '../units';

/** One side has the first initiatives, and may be told how to use each. */
export const openingRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('opening'),
    side: Side,
    initiatives: v.pipe(
      someOf(v.strictObject({ march: v.optional(Id), lead: v.optional(Id) })),
      v.maxLength(20),
    ),
  }),
  prepare({ side, initiatives }, find, place) {
    const orders = initiatives.map(({ march, lead }, index) => {
      const where = `${place}.initiatives[${index}]`;
      const unit = march === undefined ? null : find.unit(march, `${where}.march`);
      const leader = lead === undefined ? null : find.leader(lead, `${where}.lead`);
      const piece = unit === null ? find.campaign.leaders[leader ?? -1] : find.campaign.units[unit];
      if (march && lead) find.note(where, 'it is a march or a lead, and not both');
      if (piece && piece.side !== side) find.note(where, `"${piece.id}" is of the other side`);
      return { unit, leader, words: piece && `${piece.name} ${march ? 'marches' : 'leads'}` };
    });
    const told = orders.flatMap(({ words }) => words ?? []);
    const how = told.length > 0 ? `, in this order: ${listOf(told)}` : '';
    const many = orders.length > 1 ? count(orders.length, 'initiative') : 'initiative';
    return {
      describe: () => `The ${NATION[side]} has the first ${many}${how}.`,
      initiative: ({ state }) => (state.initiative.count < orders.length ? side : undefined),
      bars(scenario, board, action) {
        if (board.initiative.count > orders.length || board.active !== side || action.type === 'transfer')
          return false;
        const { unit, leader } = at(orders, board.initiative.count - 1);
        if (unit !== null && canMarch(scenario, board, unit))
          return action.type !== 'march' || action.unit !== unit;
        if (leader === null || leadable(scenario, board, leader).length === 0) return false;
        return action.type !== 'lead' || action.leader !== leader;
      },
    };
  },
});
