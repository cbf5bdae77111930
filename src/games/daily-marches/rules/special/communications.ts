import * as v from 'valibot';
import { at, sum } from '../../../../engine/lists';
import { Name } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { SIDE } from '../../../../engine/words';
import { Points, Where } from '../campaign';
import { remember } from '../game';
import { FULL, groundOf } from '../ground';
import type { Scenario } from '../scenario';
import { occupies, overInfantry } from '../scoring';
import { specialRule } from '../special-rule';
import type { Board } from '../state';
import { blankFlags, has, OCCUPIED, presenceOf } from '../zones';

/** A raider's infantry scores in a city, and loses points if it has no road home. */
export const communicationsRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('communications'),
    side: Side,
    home: Where,
    cutOff: Points,
    /** `held` is for each hex. `entered` is for having stopped in it at all, if none is held. */
    city: v.strictObject({ name: Name, hexes: Where, held: Points, entered: Points }),
  }),
  prepare({ rule, side, cutOff, ...entry }, find, place) {
    const home = find.where(entry.home, `${place}.home`);
    const { name, held, entered } = entry.city;
    const city = find.where(entry.city.hexes, `${place}.city.hexes`);
    const { around, sides, ground } = find.hexes;
    /** For each hex, its sides that a road or a street crosses. */
    const roads = ground.map((here, hex) =>
      [0, 1, 2, 3, 4, 5]
        .map((way) => hex * 6 + way)
        .filter((index) => sides[index]?.road ?? (here === 'town' && ground[at(around, index)] === 'town')),
    );
    const ends = home.filter((hex) => at(roads, hex).length > 0);
    let known: { enemy: Uint8Array; joined: Uint8Array } | undefined;

    /** 1 for each hex with a road home. A road may begin in an enemy zone, but enter none. */
    function connected(scenario: Scenario, board: Board): Uint8Array {
      const enemy = presenceOf(scenario, board, enemyOf(side));
      if (known?.enemy === enemy) return known.joined;
      const { foot } = groundOf(scenario, board);
      const [joined, open] = [blankFlags(scenario), [...ends]];
      for (const hex of open) {
        if (joined[hex]) continue;
        joined[hex] = 1;
        if (has(enemy, hex, OCCUPIED | FULL)) continue;
        for (const index of at(roads, hex)) if (foot[index]) open.push(at(around, index));
      }
      known = { enemy, joined };
      return joined;
    }
    const isInCity = (scenario: Scenario, board: Board) =>
      overInfantry(scenario, board, side, ({ hex }) => Number(city.includes(hex))) > 0;
    const heldHexes = (scenario: Scenario, board: Board) =>
      isInCity(scenario, board)
        ? sum(city, (hex) => Number(occupies(scenario, board, side, hex) && connected(scenario, board)[hex]))
        : 0;
    const whose = `${SIDE[side]} infantry`;
    return {
      describe: () =>
        `${whose} must end on a road that runs back to its own edge of the map, clear of enemy units, forts and zones.`,
      afterAction(game) {
        if (!game.state.memo[rule] && isInCity(game.scenario, game.state)) remember(game, rule, 1);
      },
      scoring: [
        {
          label: `Hexes of ${name} held by ${whose} with a road home`,
          vp: held,
          goal: { hexes: city, sides: [side] },
          count: heldHexes,
        },
        {
          label: `${whose} reaching ${name}, if it holds none of it`,
          vp: entered,
          count: (scenario, board) => Number(!!board.memo[rule] && heldHexes(scenario, board) === 0),
        },
        {
          label: `${whose} with no road home`,
          vp: cutOff,
          count(scenario, board) {
            const joined = connected(scenario, board);
            return overInfantry(scenario, board, side, ({ hex }) => Number(!joined[hex]));
          },
        },
      ],
    };
  },
});
