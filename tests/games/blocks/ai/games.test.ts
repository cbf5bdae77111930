import { GENERALS } from '../../../ai/generals';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import { PLAYERS, playerFor, type PlayerName } from '../../../../src/ai/players';
import { readCampaign } from '../../../../src/campaign/read';
import type { BlockTypes } from '../../../../src/games/blocks/rules';
import { bySide } from '../../../../src/engine/side';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { tiled } from '../../../campaign/tiled';
import { CAMPAIGNS, EARLY, foggy, PIEDMONT, VALLEY } from '../rules/support/campaigns';
import { example } from '../rules/support/example';
import { setupOf, type Sketch } from '../rules/support/sketch';
import { sample } from '../../../sample';
import { planFor } from './support';

/** A player throws if the general ever gives it nothing legal. */
function resultOf(setup: Setup, union: PlayerName, confederate: PlayerName, seed = 1) {
  const referee = refereeFor(setup as Setup<BlockTypes>);
  const players = {
    union: playerFor(GENERALS.blocks, referee, union),
    confederate: playerFor(GENERALS.blocks, referee, confederate),
  };
  return playOut(referee, seed, undefined, players).last.position.state.result;
}

describe('a game is played to its end', () => {
  const { id, setup } = sample(PIEDMONT, VALLEY);

  it.each(PLAYERS)(`by %s, on either side of ${id}`, (name) => {
    expect(resultOf(setup, name, 'random')).not.toBeNull();
    expect(resultOf(setup, 'random', name)).not.toBeNull();
  });

  it.each(sample([PIEDMONT, EARLY, foggy(VALLEY)], CAMPAIGNS))('in $id', ({ setup }) => {
    expect(resultOf(setup, 'normal', 'easy')).not.toBeNull();
  });

  it.each<[string, Sketch]>([
    ['no objectives', { union: { camp: 'II 9' }, confederate: { rear: 'Hill 6' } }],
    ['no enemy', { union: { camp: 'II 9' }, objectives: [{ area: 'rear', vp: 2 }] }],
    ['only cavalry', { union: { camp: 'Buford cavalry 3' }, confederate: { ford: 'Stuart battle-cavalry' } }],
  ])('with %s', (_, sketch) => {
    for (const name of PLAYERS) expect(resultOf(setupOf({ ...sketch, turns: 4 }), name, name)).not.toBeNull();
  });

  it('on a map of 900 areas', () => {
    const setup = readCampaign({ ...tiled(10), turns: 1, rules: [] }, []);
    expect(resultOf(setup, 'hard', 'normal')).not.toBeNull();
  });
});

it('a copy of a campaign under another id is played in just the same way', () => {
  const { setup } = sample(PIEDMONT, VALLEY);
  const actionsIn = (id: string) => {
    const referee = refereeFor({ ...setup, campaign: { ...setup.campaign, id } } as Setup<BlockTypes>);
    const players = bySide(() => playerFor(GENERALS.blocks, referee, 'normal'));
    const actions: unknown[] = [];
    playOut(referee, 1, (_, action) => actions.push(action), players);
    return actions;
  };
  expect(actionsIn('my-own')).toEqual(actionsIn(setup.campaign.id));
});

it('a Union that plays no better than `easy` often beats it at Piedmont', () => {
  const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
  const won = seeds.filter((seed) => resultOf(PIEDMONT.setup, 'easy', 'easy', seed)?.winner === 'union');
  expect(won.length).toBeGreaterThanOrEqual(4);
});

it('the order of the computer’s marches does not tell which block is the stronger', () => {
  const seen = (west: number, east: number) => {
    const game = example({
      roads: 'west-town-rear-mill-east',
      union: { west: `II ${west}`, east: `V ${east}` },
      objectives: [
        { area: 'town', vp: 5 },
        { area: 'mill', vp: 5 },
      ],
      turns: 1,
    });
    return planFor(game, 'normal').flatMap((action) => (action.type === 'move' ? action.path[0] : []));
  };
  expect(seen(12, 3)).toHaveLength(2);
  expect(seen(12, 3)).toEqual(seen(3, 12));
});
