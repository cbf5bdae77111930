import * as v from 'valibot';
import { sideBetween } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import { Id } from '../../../../engine/map-file';
import { someOf } from '../../../../engine/schema';
import { anyOf } from '../../../../engine/words';
import { bridgeAt, isOpposed, layBridge, overTheRiver } from '../bridges';
import { remember } from '../game';
import { specialRule } from '../special-rule';
import { canActivate, hasWeather, hexOf } from '../units';

const rule = 'quick-bridge';

/** Once in the game, one of these units bridges a major river's ford instead of marching. */
export const quickBridgeRule = specialRule({
  schema: v.strictObject({ rule: v.literal(rule), units: someOf(Id) }),
  prepare(entry, find, place) {
    const units = entry.units.map((id) => find.unit(id, `${place}.units`));
    return {
      describe: (scenario) =>
        `Once, ${anyOf(units.map((unit) => at(scenario.units, unit).name))} may lay a pontoon over a major river’s ford instead of marching.`,
      orders: {
        kind: 'work',
        label: () => 'Lay the pontoon now',
        offered: (scenario, board, side) =>
          units.flatMap((unit) => {
            if (board.memo[rule] || hasWeather(board, 'rain')) return [];
            if (at(scenario.units, unit).side !== side || !canActivate(scenario, board, unit)) return [];
            const from = hexOf(board, unit);
            return overTheRiver(scenario, from).flatMap((hex) => {
              const { river, crossing } = sideBetween(scenario.hexes, from, hex) ?? {};
              const open = !bridgeAt(board, [from, hex]) && !isOpposed(scenario, board, side, hex);
              return river === 'major' && crossing === 'ford' && open ? { unit, hex } : [];
            });
          }),
        carryOut(game, { unit = -1, hex = -1 }) {
          remember(game, rule, 1);
          layBridge(game, game.state.active, [hexOf(game.state, unit), hex], true);
        },
      },
    };
  },
});
