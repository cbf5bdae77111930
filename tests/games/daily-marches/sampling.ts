// Which moments of this game the contract tries. Random play alone rarely fights.
import type { MarchTypes } from '../../../src/games/daily-marches/rules';
import { sample } from '../../sample';
import { playsOf, type Sampling } from '../random-games';
import { boldPlays } from './rules/support/bold';

export const { plays, kindOf }: Sampling<MarchTypes> = {
  plays(referee) {
    const games = referee.scenario.units.length > 20 ? sample(1, 4) : sample(5, 30);
    return [...boldPlays(referee, games), ...playsOf(referee, sample(1, 3))];
  },
  // Each action with hidden units is a kind of its own, since only those moments can leak.
  kindOf: ({ view: { active, step, retreat, hidden, bridges, initiative } }) =>
    `${active} ${step} ${retreat?.kind} ${hidden.length > 0 && initiative.count} ${bridges.length > 0}`,
};
