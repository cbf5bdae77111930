import * as v from 'valibot';
import { NOWHERE } from '../../../../engine/hexes';
import { at, sum } from '../../../../engine/lists';
import { Id, Name } from '../../../../engine/map-file';
import { Ids, someOf, Turn } from '../../../../engine/schema';
import { listOf, SIDE } from '../../../../engine/words';
import { Points, Where } from '../campaign';
import { remember } from '../game';
import type { Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import type { Board, UnitId } from '../state';
import { hexOf, leaderHex, sideOfUnit } from '../units';

/** How a battery left its hex. Only a march is charged for. */
const [MARCHED, DRIVEN] = [1, 2];

/** Guns that stay where they start give +1 in the hexes that they command. */
export const gunLineRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('gun-line'),
    name: Name,
    units: someOf(Id),
    leaders: Ids,
    hexes: Where,
    /** The first turn on which they may move, and what each unit that does adds to the score. */
    until: Turn,
    vp: Points,
  }),
  prepare({ rule, name, until, vp, ...entry }, find, place) {
    const units = find.units(entry.units, `${place}.units`);
    const leaders = entry.leaders.map((id) => find.leader(id, `${place}.leaders`));
    const hexes = find.where(entry.hexes, `${place}.hexes`);
    const side = find.sideOfUnit(at(units, 0)) ?? 'union';
    const keys = units.map((unit) => `${rule} ${unit}`);
    /** 0 while a battery has never left its hex. */
    function leaving(scenario: Scenario, board: Board, unit: UnitId): number {
      const hex = hexOf(board, unit);
      const how = hex !== NOWHERE && board.active === side ? MARCHED : DRIVEN;
      return board.memo[at(keys, units.indexOf(unit))] ?? (hex === at(scenario.units, unit).hex ? 0 : how);
    }
    const isWhole = (scenario: Scenario, board: Board) =>
      !board.memo[rule] &&
      !units.some((unit) => leaving(scenario, board, unit)) &&
      leaders.every(
        (leader) => leaderHex(board, leader) === at(scenario.units, at(scenario.leaders, leader).with).hex,
      );
    return {
      describe: () =>
        `The guns on ${name} give the ${SIDE[side]} side +1 in any combat at ${listOf(hexes.map(find.nameOf))}. They cannot move until day ${until}, and the +1 is lost for good once any of them does.`,
      term: {
        name: `Guns on ${name}`,
        value(scenario, board, { attackers, target }) {
          if (!hexes.includes(target) || !isWhole(scenario, board)) return 0;
          return sideOfUnit(scenario, at(attackers, 0)) === side ? 1 : -1;
        },
      },
      holds: ({ turn }, unit) => turn < until && units.includes(unit),
      bars: (_, { turn }, action) =>
        turn < until && action.type === 'transfer' && leaders.includes(action.leader),
      afterAction(game) {
        const { scenario, state } = game;
        if (isWhole(scenario, state)) return;
        remember(game, rule, 1);
        units.forEach((unit, index) => {
          const how = leaving(scenario, state, unit);
          if (how) remember(game, at(keys, index), how);
        });
      },
      scoring: [
        {
          label: `Batteries moved from ${name}`,
          vp,
          count: (scenario, board) =>
            sum(units, (unit) => Number(leaving(scenario, board, unit) === MARCHED)),
        },
      ],
    };
  },
});
