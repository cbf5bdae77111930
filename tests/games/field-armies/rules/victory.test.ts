import { describe, expect, it } from 'vitest';
import { scoreOf } from '../../../../src/games/field-armies/rules/victory';
import { example } from './support/example';
import { garrison, march } from './support/orders';
import type { Sketch } from './support/sketch';

describe('a captured city', () => {
  const RAID = { union: { camp: 'A II' }, cities: { ford: 1, hill: 2 } };

  it('goes home at the end of a turn unless an army holds it, while open country stays taken', () => {
    const game = example(RAID).withMarkers('A').play(march('A', 'ford town hill'));
    expect(game.holder('ford')).toBe('union');
    game.endTurn();
    expect(['ford', 'town', 'hill'].map((area) => game.holder(area))).toEqual([
      'confederate',
      'union',
      'union',
    ]);
  });

  it('is held by a garrison', () => {
    const game = example(RAID).withMarkers('A').play(march('A', 'ford'));
    game.until('garrisons').play(garrison('A', 'I')).withMarkers('A').play(march('A', 'town'));
    expect(game.endTurn().holder('ford')).toBe('union');
  });

  it('is not held by a depot, which is lost with it', () => {
    const game = example({ ...RAID, depots: { union: 'ford' } }).endTurn();
    expect([game.holder('ford'), game.hasDepot('ford')]).toEqual(['confederate', false]);
  });
});

describe('the score', () => {
  const scored = (sketch: Sketch, ...dice: number[]) => {
    const { scenario, board } = example(sketch, ...dice);
    return scoreOf(scenario, board);
  };

  it('is the VP of the Confederate cities that the Union holds, less those of its own that it has lost', () => {
    const cities = { camp: 9, ford: 2, town: 5, hill: 1, rear: 9 };
    expect(
      scored({ north: 'camp ford', cities, garrisons: { union: 'town hill', confederate: 'ford' } }),
    ).toBe(4);
  });

  it('counts Kentucky as the home of the side that it joins', () => {
    const border = { kentucky: 'ford', cities: { ford: 3 }, union: { camp: 'A I' } };
    expect([scored({ ...border, turn: 1 }), scored(border, 1), scored(border, 6)]).toEqual([0, 0, 0]);
    const game = example({ ...border, turn: 1 })
      .withMarkers('A')
      .play(march('A', 'ford'));
    expect(scoreOf(game.scenario, game.board)).toBe(3);
  });
});

describe('sudden death', () => {
  const CAPITAL = { north: 'camp', capital: 'camp', cities: { camp: 0 }, confederate: { ford: 'E II' } };

  it('is the Confederacy’s when it holds the capital at the end of two turns running', () => {
    const game = example(CAPITAL).withMarkers('E').play(march('E', 'camp')).endTurn();
    expect([game.board.result, game.event('grip')?.side]).toEqual([null, 'confederate']);
    expect(game.endTurn().board).toMatchObject({
      result: { winner: 'confederate', level: 'decisive' },
      ending: 'capital',
    });
    expect(game.moment.decision).toBeNull();
  });

  it('starts its count again if the capital is given up', () => {
    const game = example(CAPITAL);
    for (const area of ['camp', 'ford', 'camp']) game.withMarkers('E').play(march('E', area)).endTurn();
    expect([game.board.turn, game.board.result]).toEqual([10, null]);
  });

  it('is the Union’s when it holds every Confederate source as long', () => {
    const after = (second: string) =>
      example({
        roads: 'town-camp-ford-texas ford-hill',
        union: { camp: 'A II', ford: 'B II' },
        sources: { confederate: 'town' },
      })
        .withMarkers('A', 'B')
        .play(march('A', 'town'))
        .play(march('B', second))
        .endTurn()
        .endTurn().board;
    expect(after('hill').result).toBeNull();
    expect(after('texas')).toMatchObject({
      turn: 8,
      result: { winner: 'union', level: 'decisive' },
      ending: 'sources',
    });
  });
});

const holding = (vp: number) => ({ cities: { town: vp }, garrisons: { union: 'town' } });

describe('the election', () => {
  const after = (vp: number) =>
    example({ ...holding(vp), turn: 14, election: { turn: 15, score: 10 } })
      .endTurn()
      .endTurn();

  it('is lost under the threshold, for a substantive Confederate victory', () => {
    expect(after(9).board).toMatchObject({
      turn: 15,
      result: { winner: 'confederate', level: 'substantive' },
      ending: 'election',
    });
  });

  it('is won on it, and the war goes on', () => {
    const game = after(10);
    expect([game.board.result, game.event('election')]).toMatchObject([null, { score: 10, needed: 10 }]);
  });
});

it.each([
  [2, 'confederate', 'decisive'],
  [3, 'confederate', 'substantive'],
  [6, 'confederate', 'substantive'],
  [7, 'confederate', 'marginal'],
  [10, 'confederate', 'marginal'],
  [11, 'union', 'marginal'],
  [14, 'union', 'substantive'],
  [18, 'union', 'decisive'],
])('ends a game with %i against a par of 10 as a %s victory, %s', (vp, winner, level) => {
  const game = example({ ...holding(vp), turns: 1, victory: { par: 10, substantive: 4, decisive: 8 } });
  expect(game.endTurn().board).toMatchObject({ result: { winner, level }, ending: 'score' });
});
