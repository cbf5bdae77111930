import * as v from 'valibot';
import { Side } from '../../../../engine/schema';
import { NATION } from '../../../../engine/words';
import { bridgeAt, layBridge } from '../bridges';
import { Pair } from '../campaign';
import { specialRule } from '../special-rule';

/** Before anybody has acted, a side with the first initiative may lay one of its pontoons at a set place. */
export const openingBridgeRule = specialRule({
  schema: v.strictObject({ rule: v.literal('opening-bridge'), side: Side, between: Pair }),
  prepare({ side, between }, find, place) {
    const ends = find.banks(between, `${place}.between`);
    return {
      describe: () =>
        `Before its first action the ${NATION[side]} may lay a pontoon from ${find.nameOf(ends[0])} to ${find.nameOf(ends[1])}.`,
      orders: {
        kind: 'free',
        label: () => `Lay the pontoon at ${find.nameOf(ends[0])}`,
        offered: (_, board, asked) =>
          asked === side && board.initiative.count === 1 && !bridgeAt(board, ends) ? [{ hex: ends[1] }] : [],
        carryOut: (game) => layBridge(game, side, ends),
      },
    };
  },
});
