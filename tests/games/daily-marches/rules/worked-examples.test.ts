// The eight examples with which the rules were drawn up, number for number.
import { expect, it } from 'vitest';
import { strengthOf } from '../../../../src/games/daily-marches/rules/units';
import { resultOf } from '../../../../src/games/daily-marches/rules/victory';
import { example, shipped } from './support/example';
import { assault, attack, lead, march, move, pass, retreat } from './support/orders';
import { CAVALRY, confederate, crossed, leader, road, union, type Sketch } from './support/sketch';

it('1. the Confederate has the initiative on a tie, and night falls only if both pass', () => {
  const tied = () => example({ units: [union('tyler', 3, '4410'), confederate('gordon', 7, '4420')] }, 4, 4);
  expect(tied().asked).toBe('confederate initiative');

  const game = tied().play(pass);
  expect(game.asked).toBe('union initiative');
  game.play(march('tyler'), 3).play(move('tyler', '4411'), 5, 2);
  expect(game.told('initiative')).toMatchObject([{ side: 'union', dice: { union: 5, confederate: 2 } }]);
  expect(game.state.turn).toBe(1);

  expect(tied().play(pass).play(pass).state.turn).toBe(2);
});

it('2. Early leads Gordon and Ramseur, who straggles', () => {
  const game = example({
    units: [
      confederate('gordon', 7, '4410'),
      confederate('ramseur', 5, '4411', { exhausted: true, fatigue: 2 }),
    ],
    leaders: [leader('early', 'confederate', 'gordon')],
  }).play(lead('early', 'gordon ramseur'), 3, 5);

  expect(game.state.march?.marchers.map(({ points }) => points)).toEqual([5, 5]);
  expect(game.told('extended-march')).toMatchObject([
    { unit: game.id('ramseur'), die: 5, terms: [{ value: 1 }] },
  ]);
  expect(game.unit('gordon')).toMatchObject({ fatigue: 1, disorganised: false });
  expect(game.unit('ramseur')).toMatchObject({ fatigue: 3, disorganised: true, manpower: 5 });
  expect(strengthOf(game.state.units[game.id('ramseur')])).toBe(4);
});

it('3. Gordon attacks McClennan over a bridge', () => {
  const attacked = (works: 'none' | 'abatis') =>
    example({
      ...crossed('bridge'),
      units: [
        confederate('gordon', 7, '4417', { tactics: 3, guns: 2, fatigue: 1 }),
        union('mcclennan', 3, '4418', { tactics: 1, works }),
      ],
      leaders: [leader('early', 'confederate', 'gordon', { tactics: 4 })],
    })
      .play(march('gordon'), 3)
      .play(attack('gordon', '4418'), 4, 3);

  const game = attacked('none');
  expect(game.terms()).toEqual({ odds: 1, tactics: 3, kind: 1, river: -2 });
  expect(game.told('combat')).toMatchObject([{ odds: { modifier: 3 }, result: 4 }]);
  expect(game.state.retreat?.kind).toBe('rout');
  expect(game.unit('mcclennan')).toMatchObject({ manpower: 3, fatigue: 3, demoralised: true });
  expect(game.unit('gordon')).toMatchObject({ manpower: 7, fatigue: 3, disorganised: false });

  expect(attacked('abatis').told('combat')[0].odds).toMatchObject({ defence: 4.5, modifier: 2 });
});

it('4. a second unit turns the flank of 4418', () => {
  const board = (...more: Sketch['units']) =>
    example({ units: [confederate('first', 5, '4318'), union('defender', 5, '4418'), ...more] });
  const behind = confederate('second', 5, '4519');

  expect(board().terms('first')).toEqual({});
  expect(board(confederate('second', 5, '4419')).terms('first')).toEqual({ flank: 2 });
  expect(board(behind).terms('first')).toEqual({ flank: 4 });
  expect(board(behind, union('friend', 5, '4417')).terms('first')).toEqual({ flank: 3 });
  expect(board(behind).set('defender', { refused: true }).terms('first')).toEqual({ flank: 2 });
});

it.each([
  [1, 'gordon echols'],
  [2, 'gordon echols'],
  [3, 'gordon echols'],
  [4, 'gordon'],
  [5, ''],
  [6, ''],
])('5. Early assaults with Gordon and Echols, and on a %d sends in “%s”', (die, attackers) => {
  const game = example({
    units: [confederate('echols', 5, '4417'), confederate('gordon', 7, '4417'), union('tyler', 1, '4418')],
    leaders: [leader('early', 'confederate', 'gordon', { command: 5 })],
  }).play(assault('early', 'echols gordon', '4418'), die, ...(attackers ? [6, 1] : []));

  expect(game.names(game.told('assault')[0].attackers)).toBe(attackers);
  expect([game.unit('gordon').fatigue, game.unit('echols').fatigue]).toEqual([1, 1]);
});

it('6. the 8th Illinois retires before Rodes, and costs him 2 movement points', () => {
  const game = example({
    roads: [road('4416 4417')],
    units: [confederate('rodes', 6, '4416'), union('illinois', 1, '4418', CAVALRY)],
  });
  game.play(march('rodes'), 4).play(move('rodes', '4417'));
  expect([game.asked, game.points]).toEqual(['union retreat', 4]);

  game.play(retreat('4419-4422'), 6);
  expect(game.told('delayed')).toMatchObject([{ die: 6, modifier: -1, points: 2 }]);
  expect([game.asked, game.points]).toEqual(['confederate march', 2]);
  expect(game.unit('illinois')).toMatchObject({ hex: '4422', fatigue: 1 });
});

it('7. three disorganised units sleep at fatigue 4, 2 and 0', () => {
  const units = [4, 2, 0].map((fatigue) =>
    union(`at-${fatigue}`, 5, '4410', { fatigue, disorganised: true }),
  );
  const game = example({ units }).night();
  expect(units.map(({ id }) => game.unit(id))).toMatchObject([
    { fatigue: 1, exhausted: true, disorganised: true, works: 'none' },
    { fatigue: 0, exhausted: false, disorganised: false, works: 'none' },
    { fatigue: 0, exhausted: false, disorganised: false, works: 'abatis' },
  ]);
});

it('8. Monocacy is scored at 7, a marginal Confederate victory', () => {
  const game = shipped('monocacy-1864')
    .set('rodes', { hex: '4422', fatigue: 2 })
    .set('gordon', { hex: '4622', fatigue: 4 });
  for (const unit of ['11th-maryland', 'mcclennan']) game.set(unit, { hex: '5017' });
  game.state = { ...game.state, losses: { union: 3, confederate: 1 } };

  const { scenario, state } = game;
  expect(scenario.scoring.map(({ vp, count }) => vp * count(scenario, state))).toEqual([8, -4, 6, -3]);
  expect(game.score - scenario.campaign.victory.par).toBe(7);
  expect(resultOf(scenario, 7)).toEqual({ winner: 'confederate', level: 'marginal' });
});
