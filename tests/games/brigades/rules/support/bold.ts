// Games with much fighting. Random orders seldom bring a charge.
import { type Player, playOut } from '../../../../../src/ai/play-out';
import { randomAction } from '../../../../../src/ai/random';
import { drawFrom } from '../../../../../src/engine/dice';
import type { Referee } from '../../../../../src/engine/referee';
import { actionByIdea } from '../../../../../src/games/brigades/ai/ideas';
import type { BrigadeTypes } from '../../../../../src/games/brigades/rules';
import type { Scenario } from '../../../../../src/games/brigades/rules/scenario';
import type { Play } from '../../../random-games';

export const boldPlayer =
  (scenario: Scenario): Player<BrigadeTypes> =>
  (decision, look, dice) => {
    const idea = drawFrom(dice, ['rush', 'raid', 'sit-still', null, null] as const);
    return idea ? actionByIdea(scenario, look(), idea) : randomAction(decision, dice);
  };

export function boldPlays(referee: Referee<BrigadeTypes>, games: number): Play<BrigadeTypes>[] {
  const plays: Play<BrigadeTypes>[] = [];
  const player = boldPlayer(referee.scenario);
  for (let seed = 1; seed <= games; seed++) {
    const watch = (before, action, after) => plays.push({ before, action, after });
    playOut(referee, seed, watch, { union: player, confederate: player });
  }
  return plays;
}
