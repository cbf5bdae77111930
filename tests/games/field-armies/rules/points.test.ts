import { describe, expect, it } from 'vitest';
import { refereeFor } from '../../../../src/games/registry';
import { battlePoints, cityValue } from '../../../../src/games/field-armies/rules/special/points';
import { scoreOf, vpOf } from '../../../../src/games/field-armies/rules/victory';
import { seedFrom } from '../../../../src/engine/dice';
import { assault, NO_LUCK } from './support/assault';
import { shipped } from './support/campaigns';
import { type Example, example } from './support/example';
import { advance, march, roll } from './support/orders';
import type { Sketch } from './support/sketch';

const POINTS = { rule: 'points', start: { union: 10, confederate: 120 }, menPerHit: 1000 };
const earned = ({ board }: Example) => (board.earnings ?? []).map((e) => `${e.side} ${e.source} ${e.points}`);

describe('the West', () => {
  const referee = refereeFor(shipped('west-1861'));
  const { scenario } = referee;
  const { board } = referee.start(seedFrom(1)).moment.view;
  const worth = (id: string) =>
    cityValue(
      scenario,
      board,
      scenario.map.areas.findIndex((area) => area.id === id),
    );

  it('starts the Confederacy on 120 and the Union on 10 (S)', () => {
    expect([vpOf(scenario, board, 'confederate'), vpOf(scenario, board, 'union')]).toEqual([120, 10]);
    expect(scoreOf(scenario, board)).toBe(-110);
  });

  it.each([
    ['louisville', 65],
    ['new-orleans', 50],
    ['nashville', 40],
    ['memphis', 35],
    ['atlanta', 25],
    ['cairo', 20],
    ['springfield-il', 15],
    ['vicksburg', 15],
  ])('values %s at %i (S)', (city, points) => expect(worth(city)).toBe(points));

  it('counts a city that begins in enemy hands as taken once', () => expect(worth('pensacola')).toBe(6));
});

describe('a city', () => {
  const ATLANTA: Sketch = {
    roads: 'base-camp-atlanta-hill-rear',
    union: { camp: 'A II' },
    confederate: { rear: 'E II' },
    cities: { atlanta: 25 },
    rules: [POINTS],
    turn: 1,
  };

  it('is halved by each recapture, rounding up: Atlanta gives 25, 13 and 7 (S)', () => {
    const game = example(ATLANTA);
    for (const area of ['atlanta', 'camp', 'atlanta']) game.withMarkers('A').play(march('A', area)).endTurn();
    expect(earned(game)).toEqual(['union city 25', 'confederate city 13', 'union city 7']);
    expect(scoreOf(game.scenario, game.board)).toBe(10 + 25 + 7 - 120 - 13);
  });

  it('scores once, however long it is held', () => {
    const game = example(ATLANTA).withMarkers('A').play(march('A', 'atlanta')).endTurn().endTurn();
    expect(earned(game)).toEqual(['union city 25']);
  });

  it('scores nothing for an army that only marches through', () => {
    const game = example(ATLANTA).withMarkers('A').play(march('A', 'atlanta hill')).endTurn();
    expect(earned(game)).toEqual([]);
  });
});

describe('a battle', () => {
  it.each([
    [850, 850, 2],
    [1550, 1550, 3],
    [2750, 2750, 6],
    [560, 1140, 3],
    [775, 2325, 6],
    [1100, 4400, 18],
    [0, 29_000, 87],
  ])('in which the winner loses %i men and the loser %i scores %i (S)', (winner, loser, points) =>
    expect(battlePoints(winner, loser)).toBe(points),
  );

  const fought = (dice: number[], sketch: Sketch = {}) =>
    assault('IIII', 'IIII', { rules: [POINTS], ...sketch })
      .until('reveal')
      .play(roll, ...NO_LUCK, ...dice);

  it('scores for its winner by the hits of both sides, attacker or defender', () => {
    expect(earned(fought([5, 1]).endTurn())).toEqual(['union battle 9']);
    expect(earned(fought([1, 4]).endTurn())).toEqual(['confederate battle 8']);
  });

  it('scores nothing if it is a tie', () => expect(earned(fought([3, 3]).endTurn())).toEqual([]));

  it('counts an army that surrenders, and then its city, as at Vicksburg (S)', () => {
    const game = fought([5, 1], { roads: 'base-camp-town', cities: { town: 15 } });
    expect(earned(game.until('advance').play(advance).endTurn())).toEqual([
      'union battle 30',
      'union city 15',
    ]);
  });
});

describe('Kentucky at even odds', () => {
  const BORDER: Sketch = {
    union: { camp: 'A II' },
    confederate: { hill: 'E II' },
    kentucky: 'ford town',
    rules: [POINTS, { rule: 'kentucky-even-odds', points: 150 }],
  };
  const joined = (turn: number) =>
    [1, 2, 3, 4, 5, 6].map((die) => example({ ...BORDER, turn }, die).board.kentucky?.[0] ?? '-').join('');

  it('is as likely to join one side as the other (S)', () => {
    expect([joined(2), joined(5)]).toEqual(['u----c', 'uuuccc']);
  });

  it('joins the enemy of whoever enters first (S), and scores only by seceding', () => {
    const entered = (army: string, area: string) =>
      example({ ...BORDER, turn: 1 })
        .withMarkers(army)
        .play(march(army, area));
    const [north, south] = [entered('A', 'ford'), entered('E', 'town')];
    expect([north.board.kentucky, earned(north)]).toEqual(['confederate', ['confederate secession 150']]);
    expect([south.board.kentucky, earned(south)]).toEqual(['union', []]);
  });
});
