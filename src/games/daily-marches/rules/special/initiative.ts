// The special rules that say who acts, and when the game ends.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { Id, whole } from '../../../../engine/map-file';
import { Side, someOf, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { count, listOf, NATION } from '../../../../engine/words';
import { leadable } from '../command';
import { remember, tell } from '../game';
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

export const secondInitiativeRule = specialRule({
  schema: v.strictObject({ rule: v.literal('second-initiative') }),
  prepare: () => ({
    describe: () => 'Whoever loses the first initiative has the second.',
    initiative: ({ state: { initiative } }) =>
      initiative.count === 1 ? enemyOf(initiative.winner) : undefined,
  }),
});

/** Once, on one day, a side that has won the initiative may claim the next ones too. */
export const runOfInitiativesRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('run-of-initiatives'),
    side: Side,
    turn: Turn,
    length: whole(2, 9),
  }),
  prepare: ({ rule, side, turn, length }) => ({
    describe: () =>
      `Once on day ${turn}, when it has won the initiative, the ${NATION[side]} may take ${length} in a row.`,
    tell: () => `The ${NATION[side]} took ${length} initiatives in a row.`,
    initiative: ({ state }) =>
      state.turn === turn && state.initiative.count < (state.memo[rule] ?? 0) ? side : undefined,
    orders: {
      kind: 'free',
      label: () => `Take ${length} initiatives in a row`,
      offered: (_, board, asked) =>
        asked === side && board.turn === turn && board.initiative.winner === side && !board.memo[rule]
          ? [{}]
          : [],
      carryOut(game) {
        remember(game, rule, game.state.initiative.count + length - 1);
        tell(game, { type: 'special', side, rule });
      },
    },
  }),
});

export const lastPassRule = specialRule({
  schema: v.strictObject({ rule: v.literal('last-pass'), side: Side }),
  prepare: ({ side }) => ({
    describe: () => `The game ends as soon as the ${NATION[side]} passes, or cannot act.`,
    endsOnPassOf: side,
  }),
});
