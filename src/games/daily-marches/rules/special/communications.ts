import * as v from 'valibot';
import { at, sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Name } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { SIDE } from '../../../../engine/words';
import { Points, Where } from '../campaign';
import { remember } from '../game';
import { FULL, groundOf } from '../ground';
import type { Scenario } from '../scenario';
import { overInfantry } from '../scoring';
import { specialRule } from '../special-rule';
import type { Board } from '../state';
import { has, OCCUPIED, presenceOf } from '../zones';

const rule = 'communications';

/** A raider's infantry scores in a city, and loses points if it has no road home. */
export const communicationsRule = specialRule({
  schema: v.strictObject({
    rule: v.literal(rule),
    side: Side,
    home: Where,
    cutOff: Points,
    /** `held` is for each hex. `entered` is for having stopped in it at all, if none is held. */
    city: v.strictObject({ name: Name, hexes: Where, held: Points, entered: Points }),
  }),
  prepare({ side, cutOff, ...entry }, find, place) {
    const home = find.where(entry.home, `${place}.home`);
    const { name, held, entered } = entry.city;
    const city = find.where(entry.city.hexes, `${place}.city.hexes`);
    const { around, sides, ground } = find.hexes;
    const known = new WeakMap<Uint8Array, Set<AreaId>>();

    /** The hexes with a road home. A road may begin in an enemy zone, but enter none. */
    function connected(scenario: Scenario, board: Board): Set<AreaId> {
      const enemy = presenceOf(scenario, board, enemyOf(side));
      const joined = known.get(enemy) ?? new Set(home);
      if (known.has(enemy)) return joined;
      const { foot } = groundOf(scenario, board);
      for (const hex of joined) {
        if (has(enemy, hex, OCCUPIED | FULL)) continue;
        for (let index = hex * 6; index < hex * 6 + 6; index++) {
          const to = at(around, index);
          const street = ground[hex] === 'town' && ground[to] === 'town';
          if (foot[index] && (street || sides[index]?.road)) joined.add(to);
        }
      }
      known.set(enemy, joined);
      return joined;
    }
    const isIn = (scenario: Scenario, board: Board, hexes: readonly AreaId[]) =>
      overInfantry(scenario, board, side, ({ hex }) => Number(hexes.includes(hex))) > 0;
    const heldHexes = (scenario: Scenario, board: Board) =>
      isIn(scenario, board, city)
        ? sum(city, (hex) => Number(isIn(scenario, board, [hex]) && connected(scenario, board).has(hex)))
        : 0;
    const whose = `${SIDE[side]} infantry`;
    return {
      describe: () =>
        `${whose} must end on a road that runs back to its own edge of the map, clear of enemy units, forts and zones.`,
      afterAction(game) {
        if (!game.state.memo[rule] && isIn(game.scenario, game.state, city)) remember(game, rule, 1);
      },
      scoring: [
        {
          label: `Hexes of ${name} held by ${whose} with a road home`,
          vp: held,
          goal: { hexes: city, sides: [side] },
          count: heldHexes,
        },
        {
          label: `${whose} has reached ${name}, but holds none of it`,
          vp: entered,
          count: (scenario, board) => Number(!!board.memo[rule] && heldHexes(scenario, board) === 0),
        },
        {
          label: `${whose} with no road home`,
          vp: cutOff,
          count(scenario, board) {
            const joined = connected(scenario, board);
            return overInfantry(scenario, board, side, ({ hex }) => Number(!joined.has(hex)));
          },
        },
      ],
    };
  },
});
