import { sum } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import type { FieldArmyTypes } from '../rules';
import { FORTUNE } from '../rules/battle';
import type { Event } from '../rules/events';
import { vpOf } from '../rules/victory';
import { oneRoll, replayScenes, type Review, type Throw } from '../../../ui/kit/replay-scenes';
import { dateOf } from './names';
import { narrate } from './narrate';
import * as scenes from './scene';

function throwsIn(event: Event): Throw[] {
  const { side } = event;
  if (event.type === 'fought')
    return SIDES.map((each) => oneRoll(each, 'Battle dice, added up', event.dice[each], 3.5));
  if (side && event.type === 'resources')
    return [oneRoll(side, 'RP gained by dice', event.blue - event.grey, 0)];
  if (!side || event.type !== 'fortune') return [];
  const { luck } = event.fortune;
  return [
    oneRoll(side, 'Good fortune', luck === 'good', FORTUNE),
    oneRoll(side, 'Bad fortune', luck === 'bad', FORTUNE),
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

  sceneOf: replayScenes<FieldArmyTypes>(scenes, {
    stacksOf({ scenario, view, finalViews }) {
      const open = (finalViews ? Object.values(finalViews) : [view]).flatMap(({ own }) => own ?? []);
      return scenes.stacksOf(scenario, view.board, undefined, open);
    },
    isBattle: ({ type }) => type === 'fought',
  }),
};
