import * as v from 'valibot';
import { Side } from '../../../../engine/schema';
import { NATION } from '../../../../engine/words';
import { specialRule } from '../special-rule';

export const lastPassRule = specialRule({
  schema: v.strictObject({ rule: v.literal('last-pass'), side: Side }),
  prepare: ({ side }) => ({
    describe: () => `The game ends as soon as the ${NATION[side]} passes, or cannot act.`,
    endsOnPassOf: side,
  }),
});
