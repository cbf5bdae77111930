import * as v from 'valibot';
import { rollDice } from '../../../../engine/dice';
import { tell } from '../game';
import { specialRule } from '../special-rule';
import type { Weather } from '../state';

/** The weather of today and of the days after it. */
type Spell = readonly Weather[];

const days = (kind: Weather, length: number): Spell => Array.from({ length }, () => kind);

const BY_SUM: Partial<Record<number, Spell>> = {
  2: days('heat', 3),
  6: ['union-slowed'],
  7: ['heat'],
  9: days('heat', 2),
  10: ['confederate-slowed'],
  12: ['rain'],
};

function byTensAndOnes(roll: number): Spell {
  if (roll >= 34 && roll <= 36) return ['rain'];
  if (roll === 41) return ['rain', 'fog'];
  if (roll >= 42 && roll <= 44) return days('rain', 2);
  if (roll === 55 || roll === 56) return ['fog'];
  return roll === 61 ? days('rain', 3) : [];
}

/** Two dice each dawn, on the table of summer 1864 or of late 1862. */
export const weatherRollsRule = specialRule({
  schema: v.strictObject({ rule: v.literal('weather-rolls'), table: v.picklist([1862, 1864]) }),
  prepare: ({ rule, table }) => ({
    describe: () =>
      `Two dice each dawn may bring ${table === 1864 ? 'heat, rain, or a slow day for one side' : 'rain or fog'}.`,
    tell: (_, { dice = [] }) => `The weather dice were ${dice.join(' and ')}.`,
    dawn(game) {
      const { state } = game;
      const dice = rollDice(game.dice, 2);
      const [first = 0, second = 0] = dice;
      const spell = table === 1864 ? (BY_SUM[first + second] ?? []) : byTensAndOnes(first * 10 + second);
      tell(game, { type: 'special', side: null, rule, dice });
      state.weather = state.weather.map((kinds, day) => {
        const kind = spell[day + 1 - state.turn];
        return kind && !kinds.includes(kind) ? [...kinds, kind] : kinds;
      });
    },
  }),
});
