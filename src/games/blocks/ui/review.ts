import { clamp } from '../../../engine/clamp';
import { at, sum, timesIn } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { ledger } from '../rules/victory';
import { today } from '../rules/today';
import { oneRoll, replayScenes, type Review, type Throw } from '../../../ui/kit/replay-scenes';
import { PastBattle } from './battle/BattleBoard';
import { dateOf } from './names';
import { narrate } from './narrate';
import * as scenes from './scene';
import { stacksOf } from './stacks';

const FACES = [1, 2, 3, 4, 5, 6];
const chanceOfAtMost = (most: number) => clamp(most, 0, 6) / 6;

function throwsIn({ leaders, units }: Scenario, event: Event): Throw[] {
  const volley = (side: Side, faces: readonly number[]): Throw => ({
    side,
    kind: 'Hits',
    rolls: faces.length,
    got: timesIn(faces, 6),
    expected: faces.length / 6,
  });
  const trial = (kind: string, won: boolean, chance: number) => [oneRoll(event.side, kind, won, chance)];
  switch (event.type) {
    case 'round':
      return SIDES.map((side) => volley(side, event.volleys[side].faces));
    case 'pursuit':
      return [volley(event.side, event.faces)];
    case 'morale':
      return trial('Morale held', !event.broke, chanceOfAtMost(5 - event.difference - event.odds));
    case 'arrival':
      return trial('Latecomers joined', event.joined, chanceOfAtMost(3 - event.modifier));
    case 'cap-rolled': {
      if (!event.roll) return [];
      const { rating } = at(leaders, event.roll.leader);
      return trial('Extra CAP', event.roll.bonus, sum(FACES, (face) => chanceOfAtMost(rating - face)) / 6);
    }
    case 'raider-returned':
      return event.own
        ? trial('Good raids', event.scored, chanceOfAtMost(at(units, event.own.block).rating))
        : [];
    default:
      return [];
  }
}

export const blockReview: Review<BlockTypes> = {
  measure: 'SP',
  dateOf,
  narrate,
  PastBattle,
  throwsIn,

  figuresOf: (scenario, view, side) => ({
    vp: ledger(scenario, view).totals[side],
    strength: sum(view.own, ({ status, sp }) => (status === 'afield' || status === 'raiding' ? sp : 0)),
  }),

  sceneOf: replayScenes<BlockTypes>(scenes, {
    scenarioIn: today,
    stacksOf: (position) =>
      stacksOf(
        scenes.tokensOn(position).map((token) => ({ ...token, spent: false })),
        [],
      ),
    isBattle: ({ type }) => type === 'battle-opened',
  }),
};
