import * as v from 'valibot';
import { enemyOf } from '../../../../engine/side';
import { specialRule } from '../special-rule';

export const secondInitiativeRule = specialRule({
  schema: v.strictObject({ rule: v.literal('second-initiative') }),
  prepare: () => ({
    describe: () => 'Whoever loses the first initiative has the second.',
    initiative: ({ state: { initiative } }) =>
      initiative.count === 1 ? enemyOf(initiative.winner) : undefined,
  }),
});
