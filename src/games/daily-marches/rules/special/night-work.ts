import * as v from 'valibot';
import { whole } from '../../../../engine/map-file';
import { Turn } from '../../../../engine/schema';
import { specialRule } from '../special-rule';

export const nightWorkRule = specialRule({
  schema: v.strictObject({ rule: v.literal('night-work'), turn: Turn, fatigue: whole(1, 4) }),
  prepare: ({ turn, fatigue }) => ({
    describe: () => `On the night of day ${turn}, infantry at fatigue ${fatigue} or less can lay pontoons.`,
    layingFatigue: (board) => (board.turn === turn ? fatigue : 0),
  }),
});
