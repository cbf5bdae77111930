// A side's own rate of VP for the enemy's losses.
import * as v from 'valibot';
import { whole } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { repeats } from '../checks';
import { specialRule } from '../special-rule';

const Entry = v.strictObject({
  rule: v.literal('vp-for-losses'),
  side: Side,
  vp: whole(1, 99),
  perSp: whole(1, 99),
});

export const lossRatesRule = specialRule({
  entries: [Entry],
  prepare({ side, vp, perSp }, fields) {
    fields.lossRates[side] = { vp, perSp };
  },
  check(_, report, entries) {
    const given = repeats();
    for (const { place, side } of entries) {
      if (given(side)) report(place, 'this side already has its VP for losses');
    }
  },
  topic: 'scoring',
  describe({ lossRates: { union, confederate } }) {
    const rate = ({ vp, perSp }: typeof union) => `${vp} VP for every ${perSp}`;
    const losses =
      rate(union) === rate(confederate)
        ? `Each side scores ${rate(union)} enemy SP lost in battle.`
        : `The Union scores ${rate(union)} enemy SP lost in battle, and the Confederacy ${rate(confederate)}.`;
    const shares =
      Math.max(union.vp, confederate.vp) > 1 ? ' Smaller losses score in proportion, rounded down.' : '';
    return [`${losses}${shares}`];
  },
});
