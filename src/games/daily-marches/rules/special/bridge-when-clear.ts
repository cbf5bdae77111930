import * as v from 'valibot';
import { Side } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { SIDE } from '../../../../engine/words';
import { bridgeAt, layBridge } from '../bridges';
import { Pair } from '../campaign';
import { remember } from '../game';
import { specialRule } from '../special-rule';
import { strengthAt } from '../units';

const rule = 'bridge-when-clear';

/** A pontoon appears as soon as the enemy has left its far end, the second hex. */
export const bridgeWhenClearRule = specialRule({
  schema: v.strictObject({ rule: v.literal(rule), side: Side, between: Pair }),
  prepare({ side, between }, find, place) {
    const ends = find.banks(between, `${place}.between`);
    return {
      describe: () =>
        `A ${SIDE[side]} pontoon reaches ${find.nameOf(ends[1])} as soon as no enemy stands there.`,
      afterAction(game) {
        const { scenario, state } = game;
        if (state.memo[rule] || strengthAt(scenario, state, ends[1], enemyOf(side)) > 0) return;
        remember(game, rule, 1);
        if (!bridgeAt(state, ends)) layBridge(game, side, ends, true);
      },
    };
  },
});
