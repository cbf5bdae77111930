// Small parts of decisions and refusals, which the special rules use too.
import { type Choice, fitsPick } from '../../../engine/decision';
import type { Action, AllocationAction } from './actions';
import { allocationAsked } from './question';
import type { Scenario } from './scenario';
import type { View } from './view';

export const listed = (actions: readonly Action[]) =>
  actions.map((action): Choice<Action> => ({ kind: 'action', action }));

export const offered = (isOffered: boolean | undefined) => (isOffered ? null : 'not-offered');

export const allocationRefusal = (scenario: Scenario, view: View, { steps }: AllocationAction) =>
  fitsPick(allocationAsked(scenario, view), steps) ? null : 'bad-allocation';
