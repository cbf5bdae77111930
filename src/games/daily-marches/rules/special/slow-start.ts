import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { Id, whole } from '../../../../engine/map-file';
import { march } from '../activation';
import { inRadius } from '../command';
import { nextInitiative } from '../day';
import { remember, tell } from '../game';
import type { Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import { type Board, MOST_FATIGUE } from '../state';
import { hexOf } from '../units';

const rule = 'slow-start';

/** A unit first acts only on a low die. Each try takes an initiative. */
export const slowStartRule = specialRule({
  schema: v.strictObject({ rule: v.literal(rule), unit: Id, most: whole(1, 5), mostInRadius: whole(1, 6) }),
  prepare({ unit: id, most, mostInRadius }, find, place) {
    const unit = find.unit(id, `${place}.unit`);
    const name = (scenario: Scenario) => at(scenario.units, unit).name;
    const needed = (scenario: Scenario, board: Board) =>
      scenario.leaders.some(
        ({ units }, leader) => units.includes(unit) && inRadius(scenario, board, leader, hexOf(board, unit)),
      )
        ? mostInRadius
        : most;
    return {
      describe: (scenario) =>
        `${name(scenario)} first marches only on a die of ${most} or less, or ${mostInRadius} or less within 3 hexes of a leader. Each try takes an initiative.`,
      tell: (scenario, { dice = [], done }) =>
        `${name(scenario)} rolls ${dice.join()} and ${done ? 'gets on the road' : 'does not stir'}.`,
      holds: ({ memo }, each) => each === unit && !memo[rule],
      orders: {
        kind: 'action',
        label: (scenario, _, board) => `Call up ${name(scenario)} (${needed(scenario, board)} in 6)`,
        offered(scenario, { memo, units }, side) {
          const { hex, fatigue } = at(units, unit);
          const able =
            !memo[rule] && at(scenario.units, unit).side === side && hex >= 0 && fatigue < MOST_FATIGUE;
          return able ? [{ unit }] : [];
        },
        carryOut(game) {
          const die = game.dice.roll();
          const done = die <= needed(game.scenario, game.state);
          tell(game, { type: 'special', side: game.state.active, rule, unit, dice: [die], done });
          if (!done) return nextInitiative(game);
          remember(game, rule, 1);
          march(game, [unit], null);
        },
      },
    };
  },
});
