import { describe, expect, it } from 'vitest';
import { resultOf } from '../../../../src/games/daily-marches/rules/victory';
import { example } from './support/example';
import { advance, attack, force, march, move } from './support/orders';
import { CAVALRY, confederate, road, union, type Sketch } from './support/sketch';

type Line = NonNullable<Sketch['scoring']>[number];

const scored = (line: Line, units: Sketch['units'], more: Partial<Sketch> = {}) =>
  example({ units, scoring: [line], roads: [road('4410-4420', 'rail')], ...more });
const FOOT = union('foot', 5, '4410');
const HORSE = union('horse', 2, '4410', CAVALRY);
const GUNS = union('guns', 2, '4410', { arm: 'artillery' });

describe('a line of the score', () => {
  it('for losses counts battle, and not straggling', () => {
    const game = scored({ for: 'losses', side: 'union', vp: 2 }, [FOOT, confederate('enemy', 5, '4411')]);
    expect(game.play(march('foot'), 1).play(force('foot'), 1, 6).score).toBe(0);
    expect(game.play(attack('foot', '4411'), 1, 6).score).toBe(4);
  });

  it('for control goes to the last infantry to enter, even in passing', () => {
    const game = scored({ for: 'control', side: 'union', hexes: '4411', vp: 6 }, [
      FOOT,
      HORSE,
      GUNS,
      confederate('enemy', 5, '4311'),
    ]);
    game.set('enemy', { hex: '4211' });
    expect(game.play(march('horse'), 3, 3).play(move('horse', '4411-4415')).score).toBe(0);
    expect(game.play(march('guns'), 6).play(move('guns', '4411-4415')).score).toBe(0);
    expect(game.play(march('foot'), 6).play(move('foot', '4411-4414')).score).toBe(6);
    expect(game.play(march('enemy'), 6).play(move('enemy', '4311 4411')).score).toBe(0);
  });

  it('for control of several hexes needs them all', () => {
    const game = scored({ for: 'control', side: 'confederate', hexes: '4411 4420', vp: 15 }, [FOOT]);
    expect(game.score).toBe(15);
    expect(game.play(march('foot'), 1).play(move('foot', '4411')).score).toBe(0);
  });

  it('for occupying needs infantry there, once', () => {
    const line = { for: 'occupying', side: 'union', hex: '4410', vp: 4 } as const;
    const stacks = [[HORSE, GUNS], [FOOT], [FOOT, union('second', 5, '4410')]];
    expect(stacks.map((units) => scored(line, units).score)).toEqual([0, 4, 4]);
    expect(scored(line, [FOOT]).play(march('foot'), 1).play(move('foot', '4411')).score).toBe(0);
  });

  it('is doubled by a railroad that no enemy infantry stands on', () => {
    const line = { for: 'occupying', side: 'union', hex: '4410', vp: 4, doubledByRailTo: '4420' } as const;
    const enemies = [
      confederate('enemy', 1, '4515'),
      confederate('enemy', 1, '4415', CAVALRY),
      confederate('enemy', 1, '4415'),
      confederate('enemy', 1, '4420'),
    ];
    expect(enemies.map((enemy) => scored(line, [FOOT, enemy]).score)).toEqual([8, 8, 4, 4]);
    expect(scored(line, [FOOT], { roads: [road('4410-4420', 'pike')] }).score).toBe(4);
  });

  it('for being near pays once for any infantry within reach', () => {
    const near = (hex: string, units: Sketch['units']) =>
      scored({ for: 'being-near', side: 'union', hex, within: 4, vp: 6 }, units).score;
    expect([
      near('4414', [FOOT, union('second', 5, '4412')]),
      near('4415', [FOOT]),
      near('4414', [HORSE]),
    ]).toEqual([6, 0, 0]);
  });

  it('for fresh divisions pays for each level of fatigue below 5, and not for brigades or cavalry', () => {
    const units = [
      FOOT,
      HORSE,
      union('spent', 5, '4411', { fatigue: 4 }),
      union('small', 5, '4411', { size: 'brigade' }),
      union('late', 5, '4412'),
    ];
    expect(
      scored({ for: 'fresh-divisions', side: 'union', hexes: '4410 4411', name: 'over', vp: 2 }, units).score,
    ).toBe(12);
  });

  it('for standing beside pays for each undemoralised infantry unit on the line or next to it', () => {
    const units = [FOOT, HORSE, union('on', 1, '4411'), union('away', 5, '4414')];
    const game = scored(
      { for: 'standing-beside', side: 'union', hexes: '4411 4412', name: 'the pike', vp: -4 },
      units,
    );
    expect([game.score, game.set('foot', { demoralised: true }).score]).toEqual([-8, -4]);
  });

  it('for divisions destroyed counts only infantry divisions, however they were lost', () => {
    const units = [union('big', 1, '4410'), union('small', 1, '4410', { size: 'brigade' }), FOOT];
    const game = scored({ for: 'divisions-destroyed', side: 'union', vp: -12 }, units);
    const scores = ['small', 'big'].map((id) => game.play(march(id), 1).play(force(id), 1, 6).score);
    expect(scores).toEqual([0, -12]);
  });

  it('for forts razed stops at its limit', () => {
    const game = scored(
      { for: 'forts-razed', side: 'union', most: 1, vp: 4 },
      [confederate('gordon', 9, '4417')],
      {
        forts: { side: 'union', hexes: '4418 4518', strength: 1, guns: 0 },
      },
    );
    const scores = ['4418', '4518'].map(
      (fort) => game.play(march('gordon'), 6).play(attack('gordon', fort), 6, 1).play(advance('')).score,
    );
    expect([scores, game.state.razed.length]).toEqual([[4, 4], 2]);
  });
});

it('the result is the level that the score reaches, with par', () => {
  const game = example({
    units: [FOOT],
    turns: 1,
    victory: { side: 'union', par: 15, levels: [5, 10, 15, 21, 26] },
  });
  const results = [4, 5, 9, 10, 14, 15, 20, 21, 25, 26].map((score) =>
    Object.values(resultOf(game.scenario, score)).join(' '),
  );
  expect(results).toEqual([
    'confederate decisive',
    ...['confederate substantive', 'confederate marginal', 'union marginal', 'union substantive'].flatMap(
      (each) => [each, each],
    ),
    'union decisive',
  ]);
  expect(game.night().state.result).toEqual({ winner: 'union', level: 'marginal' });
});
