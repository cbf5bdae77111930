import { describe, expect, it } from 'vitest';
import { IDEAS } from '../../../../src/ai/general';
import { playOut } from '../../../../src/ai/play-out';
import { playerFor, type PlayerName } from '../../../../src/ai/players';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { bySide } from '../../../../src/engine/side';
import { general } from '../../../../src/games/brigades/ai';
import { candidates, quick } from '../../../../src/games/brigades/ai/candidates';
import { features } from '../../../../src/games/brigades/ai/features';
import { actionByIdea } from '../../../../src/games/brigades/ai/ideas';
import type { BrigadeTypes } from '../../../../src/games/brigades/rules';
import { orderOf } from '../../../../src/games/brigades/rules/field';
import { refereeFor } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { areaName, type Battle, battle, scenario, SOUTH, unitId } from '../rules/support/battle';
import { boldPlays } from '../rules/support/bold';

const WHOLE = refereeFor<BrigadeTypes>(findCampaign('fredericksburg-1862')!);
const MEADE = findCampaign('meade-1862')!;

/** The orders that the rules of thumb leave those brigades under. */
function ordersIn(game: Battle, ...names: string[]) {
  const action = quick(scenario, game.state);
  for (const instruction of action.type === 'end' ? action.orders : []) game.act(instruction);
  return names.map((name) => {
    const order = orderOf(game.field, game.state.units[unitId(name)]);
    return 'to' in order ? `${order.type} ${areaName(order.to)}` : order.type;
  });
}

function gameOf(setup: typeof MEADE, seed: number, union: PlayerName, confederate: PlayerName) {
  const referee = refereeFor<BrigadeTypes>(setup);
  const players = bySide((side) => playerFor(general, referee, { union, confederate }[side]));
  return playOut(referee, seed, undefined, players).last.view;
}

describe('the general of brigades', () => {
  it('gives only legal orders, from any position and any half-given orders', () => {
    for (const { before } of boldPlays(WHOLE, sample(1, 10))) {
      const ideas = IDEAS.map((idea) => actionByIdea(scenario, before.view, idea));
      const offered = candidates(scenario, before.view, null, 4).flatMap(({ actions }) => actions);
      for (const action of [...offered, ...ideas])
        expect(WHOLE.rules.refusal(scenario, before.view, action)).toBeNull();
    }
  });

  it('sends cavalry nowhere that it cannot go', () => {
    const enemy = { Kershaw: 'lees-hill', Cobb: 'railroad-cut', Cooke: 'depot', Semmes: 'ferneyhoughs' };
    const game = battle({ Bayard: 'howisons-farm', ...enemy });
    const offered = candidates(scenario, game.state, null).flatMap(({ actions }) => actions);
    expect(offered.length).toBeGreaterThan(2);
    expect(offered.filter(game.refusal)).toEqual([]);
  });

  it('retakes a key position at once, from two sides', () => {
    const troops = { Sinclair: 'military-road-east', Atkinson: 'mine-road', Lane: 'lanes-embankment' };
    expect(ordersIn(battle(troops, SOUTH), 'Atkinson', 'Lane')).toEqual(
      Array(2).fill('attack military-road-east'),
    );
  });

  it('with one idea, sends a single brigade to an empty key position, or marches without charging', () => {
    const game = battle({ Sinclair: 'slaughter-pen', Cobb: 'sunken-road', Gregg: 'military-road-west' });
    const given = (idea) => {
      const action = actionByIdea(scenario, game.state, idea);
      return action.type === 'end' ? action.orders : [];
    };
    expect(given('take-empty').map(({ unit, order }) => [unit, areaName(order.to)])).toEqual([
      [unitId('Sinclair'), 'military-road-east'],
    ]);
    expect(new Set(given('hold-objectives').map(({ order }) => order.type))).toEqual(new Set(['move']));
  });

  it('does not leave its line to pursue', () => {
    const game = battle(
      { Cobb: 'sunken-road', Cooke: 'sunken-road', Palmer: ['fair-ground', { stands: 3, status: 'broken' }] },
      SOUTH,
    );
    expect(ordersIn(game, 'Cobb', 'Cooke')).toEqual(['hold', 'hold']);
  });

  it('orders a charge on to the key position behind, so that it may break through', () => {
    const game = battle({
      Sinclair: 'slaughter-pen',
      Magilton: 'slaughter-pen',
      Lane: ['lanes-embankment', { stands: 5 }],
      Gregg: 'military-road-east',
    });
    expect(ordersIn(game, 'Sinclair')).toEqual(['attack military-road-east']);
  });

  it('takes a command with heavy casualties out of the line', () => {
    const game = battle({ Kimball: 'fair-ground', Cobb: 'sunken-road' }, { lost: { 'II Corps': 19 } });
    expect(ordersIn(game, 'Kimball')).toEqual(['rest']);
  });

  it('knows who has won', () => {
    const referee = refereeFor<BrigadeTypes>(MEADE);
    const ends = Array.from({ length: 12 }, (_, seed) =>
      gameOf(MEADE, seed, 'rush', seed % 2 ? 'easy' : 'rush'),
    );
    expect(new Set(ends.map(({ result }) => result!.winner)).size).toBe(2);
    for (const view of ends)
      expect(features(referee.scenario, view).lead > 0).toBe(view.result!.winner === 'union');
  });

  it('beats random play from either side', () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => seed + 1);
    const won = [
      ...seeds.filter((seed) => gameOf(MEADE, seed, 'normal', 'random').result!.winner === 'union'),
      ...seeds.filter((seed) => gameOf(MEADE, seed, 'random', 'normal').result!.winner === 'confederate'),
    ];
    expect(won.length).toBeGreaterThanOrEqual(38);
  });

  it('knows a battle only from its file', () => {
    const copy = { ...MEADE, campaign: { ...MEADE.campaign, id: 'a-copy', title: 'A copy' } };
    expect(gameOf(copy, 1, 'normal', 'normal')).toEqual(gameOf(MEADE, 1, 'normal', 'normal'));
  });
});
