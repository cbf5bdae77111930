import { at, sum } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import { oneRoll, replayScenes, type Review, type Throw } from '../../../ui/kit/replay-scenes';
import type { MarchTypes } from '../rules';
import { commanded } from '../rules/assault';
import { INITIATIVE_CHANCE } from '../rules/day';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { FACES, STRAGGLING } from '../rules/straggling';
import { manpowerOfAll } from '../rules/units';
import { scoreOf } from '../rules/victory';
import { PastBattle } from './battle/BattleCard';
import { dateOf } from './names';
import { narrate } from './narrate';
import * as scenes from './scene';

const MEAN_DIE = 3.5;
const chanceOf = (succeeds: (die: number) => boolean) => FACES.filter(succeeds).length / FACES.length;

function throwsIn({ leaders }: Scenario, event: Event): Throw[] {
  switch (event.type) {
    case 'initiative':
      return event.dice
        ? SIDES.map((side) => oneRoll(side, 'Initiatives won', side === event.side, INITIATIVE_CHANCE[side]))
        : [];
    case 'activated':
      return event.dice.map((die) => oneRoll(event.side, 'March dice, added up', die, MEAN_DIE));
    case 'extended-march': {
      const keptUp = (die: number) => die + sum(event.terms, ({ value }) => value) < STRAGGLING;
      return [oneRoll(event.side, 'Extended marches passed', keptUp(event.die), chanceOf(keptUp))];
    }
    case 'assault': {
      const goesIn = (die: number) => commanded(at(leaders, event.leader).command, die) > 0;
      return [oneRoll(event.side, 'Assaults that went in', goesIn(event.die), chanceOf(goesIn))];
    }
    case 'combat':
      return SIDES.map((side) => oneRoll(side, 'Combat dice, added up', event.dice[side], MEAN_DIE));
    default:
      return [];
  }
}

export const marchReview: Review<MarchTypes> = {
  measure: 'Manpower',
  dateOf,
  narrate,
  PastBattle,
  throwsIn,

  figuresOf: (scenario, view, side) => ({
    vp: side === scenario.campaign.victory.side ? scoreOf(scenario, view) : undefined,
    strength: manpowerOfAll(view, scenario.unitsOf[side]),
  }),

  sceneOf: replayScenes<MarchTypes>(scenes, {
    stacksOf: scenes.stacksOf,
    isBattle: ({ type }) => type === 'combat',
  }),
};
