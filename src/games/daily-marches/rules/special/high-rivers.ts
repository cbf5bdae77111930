import * as v from 'valibot';
import { Flag } from '../../../../engine/schema';
import { specialRule } from '../special-rule';

export const highRiversRule = specialRule({
  schema: v.strictObject({ rule: v.literal('high-rivers'), cavalryFords: Flag }),
  prepare: ({ cavalryFords }) => ({
    describe: () =>
      cavalryFords
        ? 'Only cavalry can ford a major river, for 1 more movement point.'
        : 'Nobody can ford a major river.',
    closesFords: cavalryFords ? 'to-foot' : 'to-all',
  }),
});
