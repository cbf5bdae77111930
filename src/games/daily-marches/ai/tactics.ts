import type { Tactics } from '../../../ai/tactics';
import type { Weights } from '../../../ai/value';
import type { MarchTypes } from '../rules';
import { core } from '../rules/core';
import { candidates } from './candidates';
import { features } from './features';
import { quick } from './quick';
import { FIRST_THUMB, type Thumb } from './thumb';

export const thumbOf = (learned: Weights['thumb']): Thumb => ({ ...FIRST_THUMB, ...learned });

export function tacticsOf(learned: Weights['thumb']): Tactics<MarchTypes> {
  const thumb = thumbOf(learned);
  return {
    rules: core,
    candidates: (scenario, view, dice) => candidates(scenario, view, dice, thumb),
    quick: (scenario, view, dice) => quick(scenario, view, dice, thumb),
    features,
    moveNumber: ({ initiative }) => 2 * initiative.count + Number(initiative.passed),
  };
}
