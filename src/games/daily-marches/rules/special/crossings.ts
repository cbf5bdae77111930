// The special rules for fords and pontoons.
import * as v from 'valibot';
import { sideBetween } from '../../../../engine/hexes';
import { Id, whole } from '../../../../engine/map-file';
import { Flag, Side, someOf, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { anyOf, NATION, SIDE } from '../../../../engine/words';
import { bridgeAt, isOpposed, layBridge, overTheRiver } from '../bridges';
import { Pair } from '../campaign';
import { remember } from '../game';
import { specialRule } from '../special-rule';
import { canActivate, hasWeather, hexOf, strengthAt } from '../units';

export const highRiversRule = specialRule({
  schema: v.strictObject({ rule: v.literal('high-rivers'), cavalryFords: Flag }),
  prepare: ({ cavalryFords }) => ({
    describe: () =>
      cavalryFords
        ? 'Only cavalry can ford a major river, for 1 more movement point.'
        : 'Nobody can ford a major river.',
    closesFords: cavalryFords ? 'to-foot' : 'to-all',
  }),
});

/** Once in the game, one of these units bridges a major river's ford instead of marching. */
export const quickBridgeRule = specialRule({
  schema: v.strictObject({ rule: v.literal('quick-bridge'), units: someOf(Id) }),
  prepare({ rule, ...entry }, find, place) {
    const units = find.units(entry.units, `${place}.units`);
    return {
      describe: () =>
        `Once, ${anyOf(units.map(find.nameOfUnit))} may lay a pontoon over a major river’s ford instead of marching.`,
      orders: {
        kind: 'work',
        label: () => 'Lay the pontoon now',
        offered: (scenario, board, side) =>
          units.flatMap((unit) => {
            if (board.memo[rule] || hasWeather(board, 'rain')) return [];
            if (find.sideOfUnit(unit) !== side || !canActivate(scenario, board, unit)) return [];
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

/** Before anybody has acted, a side with the first initiative may lay one of its pontoons at a set place. */
export const openingBridgeRule = specialRule({
  schema: v.strictObject({ rule: v.literal('opening-bridge'), side: Side, between: Pair }),
  prepare({ side, between }, find, place) {
    const ends = find.banks(between, `${place}.between`);
    return {
      describe: () =>
        `Before its first action the ${NATION[side]} may lay a pontoon from ${find.nameOf(ends[0])} to ${find.nameOf(ends[1])}.`,
      orders: {
        kind: 'free',
        label: () => `Lay the pontoon at ${find.nameOf(ends[0])}`,
        offered: (_, board, asked) =>
          asked === side && board.initiative.count === 1 && !bridgeAt(board, ends) ? [{ hex: ends[1] }] : [],
        carryOut: (game) => layBridge(game, side, ends),
      },
    };
  },
});

/** A pontoon appears as soon as the enemy has left its far end, the second hex. */
export const bridgeWhenClearRule = specialRule({
  schema: v.strictObject({ rule: v.literal('bridge-when-clear'), side: Side, between: Pair }),
  prepare({ rule, side, between }, find, place) {
    const ends = find.banks(between, `${place}.between`);
    return {
      describe: () =>
        `A ${SIDE[side]} pontoon reaches ${find.nameOf(ends[1])} as soon as no enemy stands there.`,
      afterAction(game) {
        const { scenario, state } = game;
        if (state.memo[rule] || strengthAt(scenario, state, ends[1], enemyOf(side)) > 0) return;
        remember(game, rule, 1);
        if (!bridgeAt(state, ends)) layBridge(game, side, ends, true);
      },
    };
  },
});

export const nightWorkRule = specialRule({
  schema: v.strictObject({ rule: v.literal('night-work'), turn: Turn, fatigue: whole(1, 4) }),
  prepare: ({ turn, fatigue }) => ({
    describe: () => `On the night of day ${turn}, infantry at fatigue ${fatigue} or less can lay pontoons.`,
    layingFatigue: (board) => (board.turn === turn ? fatigue : 0),
  }),
});
