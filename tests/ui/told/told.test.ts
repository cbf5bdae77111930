// Whenever a side's strength falls or a die is rolled for it, that side is shown so before the device next
// leaves its hands. The dice that the rules keep secret are listed in each auditor's `secretDice`; no loss is.
import { expect, test } from 'vitest';
import { randomAction } from '../../../src/ai/random';
import { shippedCampaigns } from '../../../src/campaign/catalogue';
import { drawFrom } from '../../../src/engine/dice';
import { unique } from '../../../src/engine/lists';
import type { BlockTypes } from '../../../src/games/blocks/rules';
import type { MarchTypes } from '../../../src/games/daily-marches/rules';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { refereeFor } from '../../../src/games/registry';
import { pursuersOf } from '../../../src/games/field-armies/rules/special/cavalry-raids';
import { sleighOf } from '../../../src/games/field-armies/rules/state';
import { boldPlayer } from '../../games/daily-marches/rules/support/bold';
import { boldAction } from '../../games/field-armies/rules/support/bold';
import { diceFrom, offeredBy } from '../../games/random-games';
import { begun } from '../../storage/played';
import { LONG, sample } from '../../sample';
import { blockAuditor } from './blocks';
import { marchAuditor } from './daily-marches';
import { fieldArmyAuditor } from './field-armies';
import { follow } from './follow';

const GAMES = sample(2, 6);

function blockGame(id: string, seed: number) {
  const dice = diceFrom(seed);
  return follow(begun<BlockTypes>(id, id, seed), blockAuditor, ({ decision }) =>
    randomAction(decision!, dice),
  );
}

/** Bold play, with raids and gunboat fights wherever they can be had. */
function fieldArmyGame(id: string, seed: number) {
  const [game, dice] = [begun<FieldArmyTypes>(id, id, seed), diceFrom(seed)];
  const { scenario } = refereeFor(game.setup);
  return follow(game, fieldArmyAuditor, ({ view: { board }, decision }) => {
    const seeks = board.flotillas && board.step === 'activation' && dice.draw(2) === 0;
    if (seeks && !board.consulting && dice.draw(2) === 0) return { type: 'consult' };
    const afloat = Object.values(board.flotillas ?? {}).map((flotilla) => flotilla?.area);
    const offered = seeks ? offeredBy(decision) : [];
    const fights = offered.filter((action) =>
      action.type === 'cavalry-raid'
        ? pursuersOf(scenario, board, sleighOf(board, action.army), action.area).length > 0
        : action.type === 'steam' && afloat.includes(action.area),
    );
    const sorties = offered.filter(({ type }) => type === 'cavalry-raid' || type === 'steam');
    return sorties.length > 0
      ? drawFrom(dice, fights.length > 0 ? fights : sorties)
      : boldAction(scenario, board, decision!, dice);
  });
}

function marchGame(id: string, seed: number) {
  const [game, dice] = [begun<MarchTypes>(id, id, seed), diceFrom(seed)];
  const bold = boldPlayer(refereeFor(game.setup).scenario);
  return follow(game, marchAuditor, ({ view, decision }) => bold(decision!, () => view, dice));
}

const PLAY = { blocks: blockGame, 'daily-marches': marchGame, 'field-armies': fieldArmyGame };

/** What the games must come across, or they prove nothing of it. */
const MUST_MEET: Record<string, string[]> = {
  'west-1861': ['a loss at cavalry-raid', 'a flotilla’s loss', 'the die of pursued', 'the die of scouted'],
  'war-1862': ['a loss at retreat'],
  'overland-1864': ['the die of fire', 'the die of morale', 'the die of raider-returned'],
};

// A turn of departments is told all at once, to any number of seats: see `departments.test.ts`.
// So is a half turn of brigades, in a scene and a report: see `brigades.test.ts`.
const BY_SIDES = shippedCampaigns().filter(({ ruleset }) => !['departments', 'brigades'].includes(ruleset));

test.each(BY_SIDES.map(({ ruleset, campaign }) => [campaign.id, ruleset]))(
  'in %s no loss or die goes untold',
  async (id, ruleset) => {
    const games = [];
    for (let seed = 1; seed <= (ruleset === 'daily-marches' ? GAMES / 2 : GAMES); seed++)
      games.push(await PLAY[ruleset](id, seed));
    expect(unique(games.flatMap(({ untold }) => untold))).toEqual([]);
    const met = unique(games.flatMap((game) => [...game.met]));
    expect(met).not.toEqual([]);
    // A couple of games cannot be sure to meet these.
    if (LONG)
      expect(met).toEqual(
        expect.arrayContaining([expect.stringContaining('a loss'), ...(MUST_MEET[id] ?? [])]),
      );
  },
);
