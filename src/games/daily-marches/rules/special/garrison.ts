import * as v from 'valibot';
import { hexDistance } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id } from '../../../../engine/map-file';
import { someOf } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { listOf } from '../../../../engine/words';
import { Where } from '../campaign';
import { FULL } from '../ground';
import { specialRule } from '../special-rule';
import { fortAt, hexOf, sideOfUnit } from '../units';
import { has, presenceOf } from '../zones';

/** Some units keep inside the defences. One that is driven out may only make for the nearest fort. */
export const garrisonRule = specialRule({
  schema: v.strictObject({ rule: v.literal('garrison'), units: someOf(Id), hexes: Where }),
  prepare(entry, find, place) {
    const units = entry.units.map((id) => find.unit(id, `${place}.units`));
    const inside = new Set(find.where(entry.hexes, `${place}.hexes`));
    return {
      describe: (scenario) =>
        `${listOf(units.map((unit) => at(scenario.units, unit).name))} may not leave the defences, or attack beyond them.`,
      barsAttack: (unit, target) => units.includes(unit) && !inside.has(target),
      confines(scenario, board, unit) {
        if (!units.includes(unit)) return null;
        if (inside.has(hexOf(board, unit))) return (_, to) => inside.has(to);
        const forts = [...inside].filter((hex) => fortAt(scenario, board, hex) === 'fort');
        const homes = forts.length > 0 ? forts : [...inside];
        const away = (hex: AreaId) =>
          Math.min(...homes.map((home) => hexDistance(scenario.hexes, hex, home)));
        const enemy = presenceOf(scenario, board, enemyOf(sideOfUnit(scenario, unit)));
        return (from, to) => away(to) < away(from) && (homes.includes(to) || !has(enemy, to, FULL));
      },
    };
  },
});
