import * as v from 'valibot';
import { specialRule } from '../special-rule';

export const spentMarchesRule = specialRule({
  schema: v.strictObject({ rule: v.literal('spent-marches') }),
  prepare: () => ({
    describe: () =>
      'An organised unit may march once more at fatigue 4. It goes alone, is disorganised, and cannot attack.',
    spentMarches: true,
  }),
});
