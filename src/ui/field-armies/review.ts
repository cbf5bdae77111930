import { sum } from '../../engine/lists';
import { SIDES } from '../../engine/side';
import type { FieldArmyTypes } from '../../rules/field-armies';
import type { Event } from '../../rules/field-armies/events';
import { conquestsOf } from '../../rules/field-armies/victory';
import type { Review, Throw } from '../review/review';
import { dateOf } from './names';
import { narrate } from './narrate';
import { arrowsOf, badgesOf, frontOf, marchesOf, prizesOf, sightingsOf, stacksOf } from './scene';

function throwsIn(event: Event): Throw[] {
  const { side } = event;
  if (event.type === 'fought')
    return SIDES.map((each) => ({
      side: each,
      kind: 'Luck in battle',
      dice: 1,
      got: event.dice[each],
      expected: 3.5,
    }));
  if (side && event.type === 'resources')
    return [{ side, kind: 'RP from the dice', dice: 2, got: event.blue - event.grey, expected: 0 }];
  if (!side || event.type !== 'fortune') return [];
  const { luck } = event.fortune;
  const got = Number(luck === 'good') - Number(luck === 'bad');
  return [{ side, kind: 'Good fortune, less bad', dice: 2, got, expected: 0 }];
}

export const fieldArmyReview: Review<FieldArmyTypes> = {
  measure: 'Units',
  dateOf: (_, turn) => dateOf(turn),
  narrate,
  throwsIn: (_, event) => throwsIn(event),

  figuresOf: (scenario, { board, own }, side) => ({
    vp: sum(conquestsOf(scenario, board, side), ({ vp }) => vp) + (side === 'union' ? board.cardVp : 0),
    strength:
      sum(own?.boxes ?? [], (box) => box?.units.length ?? 0) +
      board.garrisons.filter((unit, area) => unit !== null && board.control[area] === side).length,
  }),

  sceneOf(scenario, { views, events }, eyes) {
    const { board } = views.union;
    const open = SIDES.flatMap((side) => (eyes === 'both' || eyes === side ? (views[side].own ?? []) : []));
    const arrows = arrowsOf(events[eyes]);
    const battles = events[eyes].flatMap((event) => (event.type === 'fought' ? event.area : []));
    const action = [...battles, ...arrows.flatMap(({ path }) => path)];
    return {
      control: board.control,
      stacks: stacksOf(scenario, board, undefined, open),
      badges: badgesOf(scenario, board),
      prizes: prizesOf(scenario, board),
      sightings: eyes === 'both' ? [] : sightingsOf(board, eyes),
      marches: marchesOf(board, events[eyes]),
      marks: [],
      arrows,
      hatched: battles,
      named: battles,
      focus: action.length > 0 ? action : frontOf(scenario, board, 'union'),
    };
  },
};
