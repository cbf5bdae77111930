// Kentucky does not lean to the Union.
import * as v from 'valibot';
import { whole } from '../../../../engine/map-file';
import { specialRule } from '../special-rule';
import { checkPoints, earn } from './points';

const Entry = v.strictObject({ rule: v.literal('kentucky-even-odds'), points: v.optional(whole(0, 999), 0) });

export const kentuckyEvenOddsRule = specialRule({
  schema: Entry,
  prepare: ({ points }) => ({
    kentuckyLean: 0,
    kentuckyJoined(game, side, area) {
      // Else the Union, which can now score the state's cities, would be the gainer.
      if (side === 'confederate') earn(game, { side, source: 'secession', area, points });
    },
  }),
  check(entry, scenario, note) {
    if (!scenario.campaign.kentucky) note('the campaign has no "kentucky"');
    checkPoints(entry, scenario, note);
  },
  describe: (rule) =>
    `Kentucky is as likely to join one side as the other, and joins the enemy of whoever enters it first.${rule.points > 0 ? ` If it secedes, the Confederacy scores ${rule.points}.` : ''}`,
});
