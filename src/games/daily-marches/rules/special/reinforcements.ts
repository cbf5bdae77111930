import * as v from 'valibot';
import { NOWHERE } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import { Id } from '../../../../engine/map-file';
import { someOf, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { listOf } from '../../../../engine/words';
import { Where } from '../campaign';
import { nextInitiative } from '../day';
import { change, tell } from '../game';
import { search } from '../hiding';
import { enter } from '../placing';
import { specialRule } from '../special-rule';
import { has, OCCUPIED, presenceOf } from '../zones';

/** Units come on in order, each for an initiative, at fatigue 1. */
export const reinforcementsRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('reinforcements'),
    hexes: Where,
    units: someOf(v.strictObject({ unit: Id, turn: Turn })),
  }),
  prepare({ rule, ...entry }, find, place) {
    const hexes = find.where(entry.hexes, `${place}.hexes`);
    const wet = hexes.find((hex) => find.hexes.ground[hex] === 'water');
    if (wet !== undefined) find.note(`${place}.hexes`, `${find.nameOf(wet)} is water`);
    const due = entry.units.map(({ unit: id, turn }, index) => {
      const unit = find.unit(id, `${place}.units[${index}].unit`);
      if (find.campaign.units[unit]?.hex) find.note(`${place}.units[${index}]`, `"${id}" starts on the map`);
      find.checkTurn(turn, `${place}.units[${index}].turn`);
      return { unit, turn };
    });
    const name = (unit = -1) => find.nameOfUnit(unit);
    return {
      brings: due.map(({ unit }) => unit),
      describe: () =>
        `Reinforcements come on in this order, each for an initiative: ${listOf(due.map(({ unit, turn }) => `${name(unit)} (day ${turn})`))}.`,
      tell: (_, { unit, hex = -1 }) => `${name(unit)} arrived at ${find.nameOf(hex)}.`,
      orders: {
        kind: 'action',
        label: (_, { unit }) => `Bring on ${name(unit)}`,
        offered(scenario, board, side) {
          const next = due.find(({ unit }) => {
            const { hex, manpower } = at(board.units, unit);
            return hex === NOWHERE && manpower > 0 && find.sideOfUnit(unit) === side;
          });
          if (!next || next.turn > board.turn) return [];
          const enemy = presenceOf(scenario, board, enemyOf(side));
          return hexes.flatMap((hex) => (has(enemy, hex, OCCUPIED) ? [] : { unit: next.unit, hex }));
        },
        carryOut(game, { unit = -1, hex = -1 }) {
          const side = game.state.active;
          // Hidden units at the place are found first, and it must then be chosen again.
          if (search(game, side, hex)) return;
          tell(game, { type: 'special', side, rule, unit, hex });
          change(game, unit, { fatigue: 1 });
          enter(game, [unit], [hex]);
          nextInitiative(game);
        },
      },
    };
  },
});
