// The special rules that say who may march, and where.
import * as v from 'valibot';
import { hexDistance } from '../../../../engine/hexes';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, whole } from '../../../../engine/map-file';
import { someOf, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { listOf } from '../../../../engine/words';
import { march } from '../activation';
import { Where } from '../campaign';
import { inRadius } from '../command';
import { nextInitiative } from '../day';
import { remember, tell } from '../game';
import { FULL } from '../ground';
import type { Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import { type Board, MOST_FATIGUE, type UnitId } from '../state';
import { fortAt, hexOf, sideOfUnit } from '../units';
import { has, presenceOf } from '../zones';

export const spentMarchesRule = specialRule({
  schema: v.strictObject({ rule: v.literal('spent-marches') }),
  prepare: () => ({
    describe: () =>
      'An organised unit may march once more at fatigue 4. It goes alone, is disorganised, and cannot attack.',
    spentMarches: true,
  }),
});

/** A unit first acts only on a low die. Each try takes an initiative. */
export const slowStartRule = specialRule({
  schema: v.strictObject({
    rule: v.literal('slow-start'),
    unit: Id,
    most: whole(1, 5),
    mostInRadius: whole(1, 6),
  }),
  prepare({ rule, unit: id, most, mostInRadius }, find, place) {
    const unit = find.unit(id, `${place}.unit`);
    const name = find.nameOfUnit(unit);
    const needed = (scenario: Scenario, board: Board) =>
      scenario.leaders.some(
        ({ units }, leader) => units.includes(unit) && inRadius(scenario, board, leader, hexOf(board, unit)),
      )
        ? mostInRadius
        : most;
    return {
      describe: () =>
        `${name} first marches only on a die of ${most} or less, or ${mostInRadius} or less within 3 hexes of a leader. Each try takes an initiative.`,
      tell: (_, { dice = [], done }) =>
        `${name} rolled ${dice.join()} and ${done ? 'got on the road' : 'did not stir'}.`,
      holds: ({ memo }, each) => each === unit && !memo[rule],
      orders: {
        kind: 'action',
        label: (scenario, _, board) => `Call up ${name} (${needed(scenario, board)} in 6)`,
        offered(_, { memo, units }, side) {
          const { hex, fatigue } = at(units, unit);
          const able = !memo[rule] && find.sideOfUnit(unit) === side && hex >= 0 && fatigue < MOST_FATIGUE;
          return able ? [{ unit }] : [];
        },
        carryOut(game): void {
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

/** Some units neither act nor recover until a turn. */
export const heldBackRule = specialRule({
  schema: v.strictObject({ rule: v.literal('held-back'), units: someOf(Id), until: Turn }),
  prepare({ units: ids, until }, find, place) {
    const units = find.units(ids, `${place}.units`);
    const isHeld = ({ turn }: Board, unit: UnitId) => turn < until && units.includes(unit);
    return {
      describe: () => `${listOf(units.map(find.nameOfUnit))} cannot act or rest until day ${until}.`,
      holds: isHeld,
      skipsNight: isHeld,
    };
  },
});

/** Some units keep inside the defences. One that is driven out may only make for the nearest fort. */
export const garrisonRule = specialRule({
  schema: v.strictObject({ rule: v.literal('garrison'), units: someOf(Id), hexes: Where }),
  prepare(entry, find, place) {
    const units = find.units(entry.units, `${place}.units`);
    const inside = new Set(find.where(entry.hexes, `${place}.hexes`));
    return {
      describe: () =>
        `${listOf(units.map(find.nameOfUnit))} may not leave the defences, or attack beyond them.`,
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
