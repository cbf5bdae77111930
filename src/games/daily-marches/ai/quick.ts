import type { Idea } from '../../../ai/general';
import type { Dice } from '../../../engine/dice';
import { at, best } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { optionsOf } from './candidates';

/** The answer that the rules of thumb like best. */
export function quick(scenario: Scenario, view: View, dice: Dice, idea?: Idea): Action {
  const chosen = best(optionsOf(scenario, view, dice, false, idea), ({ gain }) => gain);
  return at(chosen?.actions ?? [], 0);
}
