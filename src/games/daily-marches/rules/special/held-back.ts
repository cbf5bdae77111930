import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { Id } from '../../../../engine/map-file';
import { someOf, Turn } from '../../../../engine/schema';
import { listOf } from '../../../../engine/words';
import { specialRule } from '../special-rule';
import type { Board, UnitId } from '../state';

/** Some units neither act nor recover until a turn. */
export const heldBackRule = specialRule({
  schema: v.strictObject({ rule: v.literal('held-back'), units: someOf(Id), until: Turn }),
  prepare({ units: ids, until }, find, place) {
    const units = ids.map((id) => find.unit(id, `${place}.units`));
    const isHeld = ({ turn }: Board, unit: UnitId) => turn < until && units.includes(unit);
    return {
      describe: (scenario) =>
        `${listOf(units.map((unit) => at(scenario.units, unit).name))} cannot act or rest until day ${until}.`,
      holds: isHeld,
      skipsNight: isHeld,
    };
  },
});
