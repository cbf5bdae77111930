import * as v from 'valibot';
import { whole } from '../../../../engine/map-file';
import { Side, Turn } from '../../../../engine/schema';
import { NATION } from '../../../../engine/words';
import { remember, tell } from '../game';
import { specialRule } from '../special-rule';

const rule = 'run-of-initiatives';

/** Once, on one day, a side that has won the initiative may claim the next ones too. */
export const runOfInitiativesRule = specialRule({
  schema: v.strictObject({ rule: v.literal(rule), side: Side, turn: Turn, length: whole(2, 9) }),
  prepare: ({ side, turn, length }) => ({
    describe: () =>
      `Once on day ${turn}, when it has won the initiative, the ${NATION[side]} may take ${length} in a row.`,
    tell: () => `The ${NATION[side]} takes ${length} initiatives in a row.`,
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
