import * as v from 'valibot';
import { hexDistance } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import { Id, whole } from '../../../../engine/map-file';
import { Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { activate, beginMarch, marcherOf } from '../activation';
import { Where } from '../campaign';
import { leave } from '../command';
import { tell } from '../game';
import { search } from '../hiding';
import { enter } from '../placing';
import type { Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import { hexOf } from '../units';
import { has, HELD, OCCUPIED, presenceOf, targetsFrom } from '../zones';

const rule = 'boats';
const PREPARED = 4;

/** On one day a fresh unit may be rowed to the far bank, beside a friend, and make a prepared attack at +1. */
export const boatsRule = specialRule({
  schema: v.strictObject({ rule: v.literal(rule), unit: Id, turn: Turn, bank: Where, within: whole(1, 20) }),
  prepare({ turn, within, ...entry }, find, place) {
    const unit = find.unit(entry.unit, `${place}.unit`);
    const { around, ground } = find.hexes;
    const bank = find.where(entry.bank, `${place}.bank`).filter((hex) => ground[hex] !== 'water');
    const name = (scenario: Scenario) => at(scenario.units, unit).name;
    return {
      describe: (scenario) =>
        `On day ${turn}, while still at fatigue 0, ${name(scenario)} may cross by boat to a hex within ${within} that is beside a friend, and then attack at +1 for surprise, even in fog.`,
      tell: (scenario, { hex = -1 }) => `${name(scenario)} crosses by boat to ${find.nameOf(hex)}.`,
      orders: {
        kind: 'action',
        label: (scenario) => `Row ${name(scenario)} over`,
        offered(scenario, board, side) {
          const { hex: from, fatigue } = at(board.units, unit);
          if (board.turn !== turn || fatigue > 0 || from < 0 || at(scenario.units, unit).side !== side)
            return [];
          const [own, enemy] = [
            presenceOf(scenario, board, side),
            presenceOf(scenario, board, enemyOf(side)),
          ];
          return bank.flatMap((hex) => {
            if (hexDistance(find.hexes, from, hex) > within || has(enemy, hex, OCCUPIED)) return [];
            return around.slice(hex * 6, hex * 6 + 6).some((next) => has(own, next, HELD))
              ? { unit, hex }
              : [];
          });
        },
        carryOut(game, { hex = -1 }) {
          const { scenario, state } = game;
          if (search(game, state.active, hex)) return;
          const marcher = {
            ...marcherOf(scenario, state, unit, PREPARED, null),
            halted: true,
            surprise: true,
          } as const;
          leave(game, unit, hexOf(state, unit));
          tell(game, { type: 'special', side: state.active, rule, unit, hex });
          activate(game, unit);
          enter(game, [unit], [hex]);
          beginMarch(game, targetsFrom(scenario, state, unit, hex).length > 0 ? [marcher] : []);
        },
      },
    };
  },
});
