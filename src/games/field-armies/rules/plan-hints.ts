import type { PlanHints } from '../../../engine/plan-hints';
import { SIDES } from '../../../engine/side';
import type { Action } from './actions';
import { depotsOf } from './depots';
import type { Event } from './events';
import { markersOf } from './spending';
import { sleighsOf, type Step, type View } from './state';

/** What comes of orders and of hunger, with no die rolled, and the enemy's works, which a plan takes as they come. */
const EXPECTED: readonly Event['type'][] = [
  'redoubt-built',
  'depot-built',
  'depot-removed',
  'depots-paid',
  'attrition',
  'marker-placed',
  'discarded',
  'split',
  'moved',
  'merged',
  'sent',
  'took-command',
  'captured',
  'battle-opened',
  'advanced',
  'arrived',
  'upgraded',
  'promoted',
  'reinforced',
  'assigned',
  'raised',
  'garrisoned',
];

const ROUTINE: readonly Action['type'][] = ['roll', 'remove-unit', 'take-hits', 'discard', 'discard-all'];

/** The sides build by turns. */
const WORKS: readonly Step[] = ['redoubts', 'depots', 'removal'];

export const planHints: PlanHints<View, Action, Event> = {
  surprise: (events) => (events.every(({ type }) => EXPECTED.includes(type)) ? [] : 'everything'),

  areasOf: () => [],

  isRoutine({ board }, { type }) {
    if (type === 'marker') return markersOf(board, board.active) > 0;
    return type === 'pass' ? board.step !== 'advance' : ROUTINE.includes(type);
  },

  assumedAnswers({ board }) {
    const closures = depotsOf(board, board.active).map((area): Action => ({ type: 'remove-depot', area }));
    if (WORKS.includes(board.step)) return [{ type: 'pass' }, ...closures];
    // The sides bid against each other with markers, so nothing is foreseen beyond the planner's first bid.
    const [army] = sleighsOf(board, board.active);
    const opens = board.step === 'markers' && SIDES.every((side) => board.accounts[side].markers === 0);
    return opens && army ? [{ type: 'marker', army: army.id }] : [];
  },
};
