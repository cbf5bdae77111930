import { sum } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { FieldArmyTypes } from '../rules';
import { FORTUNE } from '../rules/battle';
import type { Event } from '../rules/events';
import { vpOf } from '../rules/victory';
import type { Review, Throw } from '../../../ui/review/review';
import { dateOf } from './names';
import { narrate } from './narrate';
import { arrowsOf, badgesOf, frontOf, marchesOf, prizesOf, sightingsOf, stacksOf } from './scene';

function throwsIn(event: Event): Throw[] {
  const roll = (side: Side, kind: string, got: number, expected: number) => ({
    side,
    kind,
    rolls: 1,
    got,
    expected,
  });
  const { side } = event;
  if (event.type === 'fought')
    return SIDES.map((each) => roll(each, 'Battle dice, added up', event.dice[each], 3.5));
  if (side && event.type === 'resources')
    return [roll(side, 'RP gained by dice', event.blue - event.grey, 0)];
  if (!side || event.type !== 'fortune') return [];
  const { luck } = event.fortune;
  return [
    roll(side, 'Good fortune', Number(luck === 'good'), FORTUNE),
    roll(side, 'Bad fortune', Number(luck === 'bad'), FORTUNE),
  ];
}

export const fieldArmyReview: Review<FieldArmyTypes> = {
  measure: 'Units',
  dateOf: (_, turn) => dateOf(turn),
  narrate,
  throwsIn: (_, event) => throwsIn(event),

  figuresOf: (scenario, { board, own }, side) => ({
    vp: vpOf(scenario, board, side) + (side === 'union' ? board.cardVp : 0),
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
