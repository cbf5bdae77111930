import * as v from 'valibot';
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

const rule = 'gun-line';

/** Guns that stay where they start give +1 in the hexes that they command. */
export const gunLineRule = specialRule({
  schema: v.strictObject({
    rule: v.literal(rule),
    name: Name,
    units: someOf(Id),
    leaders: Ids,
    hexes: Where,
    /** The first turn on which they may move, and what each unit that does adds to the score. */
    until: Turn,
    vp: Points,
  }),
  prepare({ name, until, vp, ...entry }, find, place) {
    const units = entry.units.map((id) => find.unit(id, `${place}.units`));
    const leaders = entry.leaders.map((id) => find.leader(id, `${place}.leaders`));
    const hexes = find.where(entry.hexes, `${place}.hexes`);
    const sideOf = (scenario: Scenario) => sideOfUnit(scenario, at(units, 0));
    const hasMoved = (scenario: Scenario, board: Board, unit: UnitId) =>
      !!board.memo[`${rule} ${unit}`] || hexOf(board, unit) !== at(scenario.units, unit).hex;
    const isWhole = (scenario: Scenario, board: Board) =>
      !board.memo[rule] &&
      !units.some((unit) => hasMoved(scenario, board, unit)) &&
      leaders.every(
        (leader) => leaderHex(board, leader) === at(scenario.units, at(scenario.leaders, leader).with).hex,
      );
    return {
      describe: (scenario) =>
        `The guns on ${name} give the ${SIDE[sideOf(scenario)]} side +1 in any combat at ${listOf(hexes.map(find.nameOf))}. They cannot move until day ${until}, and the +1 is lost for good once any of them does.`,
      term: {
        name: `Guns on ${name}`,
        value(scenario, board, { attackers, target }) {
          if (!hexes.includes(target) || !isWhole(scenario, board)) return 0;
          return sideOfUnit(scenario, at(attackers, 0)) === sideOf(scenario) ? 1 : -1;
        },
      },
      holds: ({ turn }, unit) => turn < until && units.includes(unit),
      bars: (_, { turn }, action) =>
        turn < until && action.type === 'transfer' && leaders.includes(action.leader),
      afterAction(game) {
        const { scenario, state } = game;
        if (isWhole(scenario, state)) return;
        for (const key of [
          rule,
          ...units.flatMap((unit) => (hasMoved(scenario, state, unit) ? `${rule} ${unit}` : [])),
        ])
          if (!state.memo[key]) remember(game, key, 1);
      },
      scoring: [
        {
          label: `Batteries moved from ${name}`,
          vp,
          count: (scenario, board) => sum(units, (unit) => Number(hasMoved(scenario, board, unit))),
        },
      ],
    };
  },
});
