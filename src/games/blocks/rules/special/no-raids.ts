// Cavalry stays on the map.
import * as v from 'valibot';
import { specialRule } from '../special-rule';

const Entry = v.strictObject({ rule: v.literal('no-raids') });

export const noRaidsRule = specialRule({
  entries: [Entry],
  prepare(_, fields) {
    fields.raids = false;
  },
  topic: 'scoring',
  describe: ({ raids }) => [
    raids ? 'A cavalry raid that succeeds scores 1 VP.' : 'Cavalry does not leave the map to raid.',
  ],
});
