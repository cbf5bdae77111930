import { sum } from '../../../engine/lists';
import type { PlanHints } from '../../../engine/plan-hints';
import type { Action } from './actions';
import type { Event } from './events';
import type { View } from './state';

/** What a player's own orders bring with no die. */
const EXPECTED: readonly Event['type'][] = ['transferred', 'told-to-lay', 'moved', 'captured', 'searched'];

/** Who has agreed to an activation has agreed to its marches, but not to an attack or a forced march. */
const ROUTINE: readonly Action['type'][] = ['move', 'halt', 'advance'];

const isMiddling = (dice: readonly number[]) => Math.abs(sum(dice, (die) => die - 3.5)) <= 1;

export const planHints: PlanHints<View, Action, Event> = {
  // A unit that is shown by its owner is no news to him, and comes alone.
  surprise: (events) =>
    events.every(({ type }) => EXPECTED.includes(type)) ||
    (events.length === 1 && events[0]?.type === 'revealed')
      ? []
      : 'everything',

  isTypical: (events) =>
    events.some((event) =>
      event.type === 'forced-march'
        ? isMiddling([event.points])
        : event.type === 'activated' && isMiddling(event.dice),
    ),

  areasOf: () => [],
  isRoutine: ({ retreat }, { type }) =>
    ROUTINE.includes(type) || (type === 'stand' && retreat?.kind === 'voluntary'),
  assumedAnswers: () => [],
};
