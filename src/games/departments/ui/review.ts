import { SIDES } from '../../../engine/side';
import { oneRoll, replayScenes, type Review, type Throw } from '../../../ui/kit/replay-scenes';
import type { DepartmentTypes } from '../rules';
import { seenOn } from '../rules/battle';
import type { Event } from '../rules/events';
import { menIn } from '../rules/forces';
import { pointsOf } from '../rules/points';
import type { Decided } from '../rules/state';
import { Working } from './battle/Working';
import { dateOf } from './names';
import { narrate } from './narrate';
import * as scenes from './scene';
import { ofType } from './sheet/period';

const DIE = 3.5;

const throwsOf = (battle: Decided): Throw[] =>
  battle.rounds.flatMap((round, nth) =>
    SIDES.flatMap((side) => {
      const { dice, watch } = round[side];
      const unseen = 1 - seenOn({ ...battle, rounds: battle.rounds.slice(0, nth) }, side) / 6;
      return [
        ...dice.map((die) => oneRoll(side, 'Battle dice, added up', die, DIE)),
        ...(watch ? [oneRoll(side, 'Flank marches unseen', !watch.seen, unseen)] : []),
      ];
    }),
  );

function throwsIn(event: Event): Throw[] {
  if (event.type === 'battle-ended') return throwsOf(event.battle);
  if (event.type === 'vedettes' && event.side)
    return [oneRoll(event.side, 'Cavalry dice, added up', event.own.die, DIE)];
  const rolls = (event.type === 'naval' || event.type === 'raided') && event.rolls;
  const kind = `${event.type === 'naval' ? 'Naval' : 'Cavalry'} dice, added up`;
  return rolls ? SIDES.map((side) => oneRoll(side, kind, rolls[side].die, DIE)) : [];
}

export const departmentReview: Review<DepartmentTypes> = {
  measure: 'Thousands of men',
  points: 'Points',
  PastBattle: Working,
  dateOf,
  narrate(scenario, events, open, eyes) {
    const linesOf = (told: readonly Event[]) => narrate(scenario, told, eyes === 'both' ? 'table' : eyes);
    const fights = ofType(events, 'battle-ended', 'naval', 'raided');
    const byLine = new Map(fights.map((fight) => [linesOf([fight])[0]?.text, () => open(fight)]));
    return linesOf(events).map((line) => ({ ...line, onOpen: byLine.get(line.text) }));
  },
  throwsIn: (_, event) => throwsIn(event),
  figuresOf: (_, { board, forces }, side) => ({
    vp: pointsOf(board, side),
    strength: Math.round(menIn(forces) / 1000),
  }),
  sceneOf: replayScenes<DepartmentTypes>(scenes, {
    stacksOf: (position) => scenes.stacksOf(position.scenario, scenes.viewsIn(position)),
    isBattle: ({ type }) => type === 'decided',
  }),
};
