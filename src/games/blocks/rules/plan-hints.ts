import type { PlanHints } from '../../../engine/plan-hints';
import type { Action } from './actions';
import type { Event } from './events';
import type { View } from './view';

/** What a player's own upkeep and orders bring, as he knew or assumed that they would. */
const EXPECTED: readonly Event['type'][] = [
  'deployed',
  'arrived',
  'replaced',
  'reinforced',
  'drafted',
  'probe-failed',
  'bridged',
  'entrenched',
  'raid-began',
  'leader-moved',
  'sighted',
];

/** A march finds out only about the ground that it ends on, and where cavalry fell back from there. */
function foundByMarching(event: Event) {
  if (event.type === 'dummy-found') return event.area;
  if (event.type !== 'screened') return [];
  return event.to === null ? event.area : [event.area, event.to];
}

export const planHints: PlanHints<View, Action, Event> = {
  surprise(events) {
    if (events[0]?.type === 'moved') return events.flatMap(foundByMarching);
    return events.every(({ type }) => EXPECTED.includes(type)) ? [] : 'everything';
  },

  areasOf: (action) => ('path' in action ? action.path : 'area' in action ? [action.area] : []),

  isRoutine({ viewer, active, battle, own }, { type }) {
    // A defender has agreed to nothing until he has stood once.
    if (type === 'fight-on') return viewer === active || (battle?.round ?? 0) > 1;
    if (type === 'end-orders') return own.some(({ ordered }) => ordered);
    return type === 'fight' || type === 'main-force' || type === 'end-drafts';
  },

  assumedAnswers: () => [],
};
