import { sum } from '../../../engine/lists';
import type { DepartmentTypes } from '../rules';
import { pointsOf } from '../rules/points';
import type { Review } from '../../../ui/kit/replay-scenes';

export const departmentReview: Review<DepartmentTypes> = {
  measure: 'Men',
  dateOf: (_, turn) => `Turn ${turn}`,
  narrate: () => [],
  throwsIn: () => [],
  figuresOf: (_, { board, forces }, side) => ({
    vp: pointsOf(board, side),
    strength: sum(forces, ({ brigades }) => sum(brigades, ({ men }) => men)),
  }),
  sceneOf() {
    throw new Error('The replay has no scenes yet.');
  },
};
