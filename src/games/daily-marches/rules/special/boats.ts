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
import { specialRule } from '../special-rule';
import { hexOf, onMap } from '../units';
import { has, OCCUPIED, presenceOf, targetsFrom } from '../zones';

const PREPARED = 4;

/** On one day a fresh unit may be rowed to the far bank, beside a friend, and make a prepared attack at +1. */
export const boatsRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('boats'),
    unit: Id,
    turn: Turn,
    bank: Where,
    within: whole(1, 20),
  }),
  prepare({ rule, turn, within, ...entry }, find, place) {
    const unit = find.unit(entry.unit, `${place}.unit`);
    const { ground } = find.hexes;
    const bank = find.where(entry.bank, `${place}.bank`).filter((hex) => ground[hex] !== 'water');
    const name = find.nameOfUnit(unit);
    return {
      describe: () =>
        `On day ${turn}, while still at fatigue 0, ${name} may cross by boat to a hex within ${within} that is beside a friend, and then attack at +1 for surprise, even in fog.`,
      tell: (_, { hex = -1 }) => `${name} crossed by boat to ${find.nameOf(hex)}.`,
      orders: {
        kind: 'action',
        label: () => `Row ${name} over`,
        offered(scenario, board, side) {
          const { hex: from, fatigue } = at(board.units, unit);
          if (board.turn !== turn || fatigue > 0 || from < 0 || find.sideOfUnit(unit) !== side) return [];
          const enemy = presenceOf(scenario, board, enemyOf(side));
          const friends = onMap(scenario, board, side).filter((each) => each !== unit);
          const away = (hex: number, each: number) => hexDistance(find.hexes, hex, hexOf(board, each));
          return bank
            .filter((hex) => away(hex, unit) <= within && !has(enemy, hex, OCCUPIED))
            .filter((hex) => friends.some((each) => away(hex, each) === 1))
            .map((hex) => ({ unit, hex }));
        },
        carryOut(game, { hex = -1 }) {
          const { scenario, state } = game;
          if (search(game, state.active, hex)) return;
          const marcher = marcherOf(scenario, state, unit, PREPARED, null);
          leave(game, unit, hexOf(state, unit));
          tell(game, { type: 'special', side: state.active, rule, unit, hex });
          activate(game, unit);
          enter(game, [unit], [hex]);
          const hasTarget = targetsFrom(scenario, state, unit, hex).length > 0;
          beginMarch(game, hasTarget ? [{ ...marcher, halted: true, surprise: true }] : []);
        },
      },
    };
  },
});
