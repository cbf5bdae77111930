import { describe, expect, it } from 'vitest';
import { lastOf } from '../../../../src/engine/lists';
import { type Stop, walk } from '../../../../src/games/daily-marches/rules/routes';
import { marchRisk } from '../../../../src/games/daily-marches/rules/straggling';
import { strengthOf } from '../../../../src/games/daily-marches/rules/units';
import { example } from './support/example';
import { assault, attack, dig, force, lead, march, move, retreat, stand } from './support/orders';
import { CAVALRY, confederate, crossed, leader, river, road, union, type Sketch } from './support/sketch';

type More = Parameters<typeof union>[3];
const weather = (kind: 'rain' | 'heat' | 'union-slowed' | 'confederate-slowed') => ({
  weather: [{ turn: 1, kind }],
});

describe('movement points', () => {
  const pointsOf = (unit: Sketch['units'][number], dice: number[], more: Partial<Sketch> = {}) =>
    example({ units: [unit], ...more }).play(march(unit.id), ...dice).points;

  it('are one die, or two for cavalry, and 1 more for a Confederate', () => {
    expect(pointsOf(union('foot', 5, '4410'), [4])).toBe(4);
    expect(pointsOf(union('guns', 2, '4410', { arm: 'artillery' }), [4])).toBe(4);
    expect(pointsOf(union('horse', 2, '4410', CAVALRY), [4, 5])).toBe(9);
    expect(pointsOf(confederate('foot', 5, '4410'), [4])).toBe(5);
    expect(pointsOf(confederate('horse', 2, '4410', CAVALRY), [4, 5])).toBe(10);
  });

  it('are 1 fewer, or 2 for cavalry, on that side’s slow day', () => {
    expect(pointsOf(union('foot', 5, '4410'), [4], weather('union-slowed'))).toBe(3);
    expect(pointsOf(union('horse', 2, '4410', CAVALRY), [4, 5], weather('union-slowed'))).toBe(7);
    expect(pointsOf(union('foot', 5, '4410'), [4], weather('confederate-slowed'))).toBe(4);
    expect(pointsOf(confederate('foot', 5, '4410'), [4], weather('confederate-slowed'))).toBe(4);
  });

  it('buy no more than they can pay for, but always one hex', () => {
    const game = example({ units: [union('foot', 5, '4410')], woods: '4411', roads: [road('4411 4412')] });
    game.play(march('foot'), 1);
    expect(game.refusal(move('foot', '4411 4412'))).toBe('too-far');
    expect(game.play(move('foot', '4411')).unit('foot')).toMatchObject({ hex: '4411', fatigue: 1 });
  });

  it('are offered as a route to each hex in reach, the cheapest', () => {
    const game = example({ units: [union('foot', 5, '4415')], roads: [road('4415 4516 4416 4417')] });
    const paths = game
      .play(march('foot'), 3)
      .offered.flatMap((each) => (each.type === 'move' && !each.refuse ? [each.path] : []));
    expect(
      paths
        .map((path) => game.number(lastOf(path)))
        .sort()
        .join(' '),
    ).toBe('4315 4316 4414 4415 4416 4417 4515 4516');
    expect(paths).toContainEqual(game.hexes('4415 4516 4416'));
  });
});

describe('entering a hex', () => {
  /** From 4417 to 4418. */
  function costOf(more: Partial<Sketch>, friends = 0) {
    const units = [
      union('horse', 2, '4417', CAVALRY),
      ...(friends ? [union('friend', friends, '4418')] : []),
    ];
    const game = example({ units, ...more }).play(march('horse'), 6, 6);
    const refusal = game.refusal(move('horse', '4418'));
    const { scenario, state } = game;
    return refusal ?? (walk(scenario, state, state.march!.marchers[0], game.hexes('4417 4418')) as Stop).cost;
  }
  const by = (kind: 'road' | 'pike' | 'rail') => ({ roads: [road('4417 4418', kind)] });

  it.each<[string, Partial<Sketch>, number | string, number | string]>([
    ['open ground', {}, 3, 4],
    ['woods', { woods: '4418' }, 5, 5],
    ['a town', { towns: '4418' }, 1, 1],
    ['a road', by('road'), 1, 2],
    ['a railroad', by('rail'), 1, 2],
    ['a pike', by('pike'), 1, 1],
    ['woods by road', { woods: '4418', ...by('road') }, 1, 2],
    ['a mountain by road', { mountains: '4418', ...by('road') }, 1, 2],
    ['a mountain off the road', { mountains: '4418' }, 'impassable', 'impassable'],
    ['the foot of a mountain off the road', { mountains: '4417' }, 'impassable', 'impassable'],
    ['water', { water: '4418' }, 'impassable', 'impassable'],
    ['a creek', { rivers: [river('creek')] }, 3, 4],
    ['a river', { rivers: [river('minor')] }, 'impassable', 'impassable'],
    ['a bridge', { ...crossed('bridge'), ...by('road') }, 1, 2],
    ['a dam', crossed('dam'), 3, 4],
    ['a ferry', crossed('ferry'), 3, 4],
    ['a ford', { ...crossed('ford'), ...by('road') }, 1, 'impassable'],
  ])('%s, dry and in rain', (_, ground, dry, wet) => {
    expect([costOf(ground), costOf({ ...ground, ...weather('rain') })]).toEqual([dry, wet]);
  });

  it.each([
    [2, 0],
    [3, 1],
    [11, 1],
    [12, 2],
  ])('with friends of strength %d costs %d more, doubled in woods or mountain', (friends, extra) => {
    const costs = [{}, { woods: '4418' }, { mountains: '4418' }].map((ground) =>
      costOf({ ...ground, ...by('road') }, friends),
    );
    expect(costs).toEqual([1 + extra, 1 + extra * 2, 1 + extra * 2]);
  });

  it('is refused if it is not the next one, or holds the enemy', () => {
    const game = example({ units: [union('foot', 5, '4417'), confederate('enemy', 5, '4418')] }).play(
      march('foot'),
      6,
    );
    expect(game.refusal(move('foot', '4415'))).toBe('not-adjacent');
    expect(game.refusal(move('foot', '4418'))).toBe('enemy-there');
    expect(game.refusal(move('enemy', '4419'))).toBe('not-marching');
  });
});

describe('an enemy zone', () => {
  const marching = (from: string, more: Partial<Sketch> = {}) =>
    example({ units: [union('horse', 2, from, CAVALRY), confederate('enemy', 5, '4418')], ...more }).play(
      march('horse'),
      6,
      6,
    );

  it('stops a march, which may still attack but not refuse its flanks', () => {
    const game = marching('4416');
    expect(game.refusal(move('horse', '4417 4517'))).toBe('stopped-by-zone');
    expect(game.refusal(move('horse', '4417', 'refusing'))).toBe('cannot-refuse');
    expect(game.refusal(attack('horse', '4418', '4417'))).toBeNull();
  });

  it.each<[string, Partial<Sketch>, string | null]>([
    ['over a river', { rivers: [river()] }, null],
    ['over a bridge', crossed('bridge'), 'stopped-by-zone'],
    ['over a flooded ford', { ...crossed('ford'), ...weather('rain') }, null],
    ['out of a mountain', { mountains: '4418' }, null],
    ['out of a mountain by road', { mountains: '4418', roads: [road('4417 4418')] }, 'stopped-by-zone'],
    ['into a mountain', { mountains: '4417', roads: [road('4416 4417 4517')] }, null],
    ['into woods', { woods: '4417' }, null],
    ['into woods by road', { woods: '4417', roads: [road('4417 4418')] }, 'stopped-by-zone'],
  ])('%s', (_, ground, refusal) => {
    expect(marching('4416', ground).refusal(move('horse', '4417 4517'))).toBe(refusal);
  });

  it('is left freely, and may then be entered again to attack', () => {
    expect(marching('4417').refusal(attack('horse', '4418', '4517 4518'))).toBeNull();
  });

  it('is left straight for another by one hex, with no attack, and off the road in disorder', () => {
    const game = marching('4417');
    expect(game.refusal(move('horse', '4518 4617'))).toBe('stopped-by-zone');
    expect(game.refusal(attack('horse', '4418', '4518'))).toBe('cannot-attack');
    expect(game.refusal(move('horse', '4518', 'refusing'))).toBe('cannot-refuse');
    expect(game.play(move('horse', '4518')).unit('horse').disorganised).toBe(true);
    const byRoad = marching('4417', { roads: [road('4417 4518')] });
    expect(byRoad.play(move('horse', '4518')).unit('horse').disorganised).toBe(false);
  });
});

describe('refusing flanks', () => {
  it('takes 2 movement points, and lasts until the unit next acts', () => {
    const game = example({ units: [union('foot', 5, '4410')], roads: [road('4410-4412')] }).play(
      march('foot'),
      3,
    );
    expect(game.refusal(move('foot', '4411 4412', 'refusing'))).toBe('cannot-refuse');
    expect(
      game
        .play(move('foot', '4411', 'refusing'))
        .night()
        .unit('foot').refused,
    ).toBe(true);
    expect(game.play(dig('foot')).unit('foot').refused).toBe(false);
  });

  it('is allowed to a unit that marches in place in an enemy zone', () => {
    const game = example({ units: [union('foot', 5, '4417'), confederate('enemy', 5, '4418')] });
    expect(
      game
        .play(march('foot'), 2)
        .play(move('foot', '', 'refusing'))
        .unit('foot').refused,
    ).toBe(true);
  });
});

describe('an extended march', () => {
  it.each<[string, typeof union, More, number | null, Partial<Sketch>?]>([
    ['reaching 2', union, { fatigue: 1 }, null],
    ['reaching 1 exhausted', union, { exhausted: true }, null],
    ['reaching 3', confederate, { fatigue: 2 }, 0],
    ['reaching 4', confederate, { fatigue: 3 }, 1],
    ['reaching 2 exhausted', confederate, { fatigue: 1, exhausted: true }, 0],
    ['reaching 3 exhausted', confederate, { fatigue: 2, exhausted: true }, 1],
    ['reaching 4 exhausted', confederate, { fatigue: 3, exhausted: true }, 3],
    ['Union infantry', union, { fatigue: 2 }, 1],
    ['Union cavalry', union, { fatigue: 2, ...CAVALRY }, 0],
    ['Union militia', union, { fatigue: 2, irregular: true }, 2],
    ['heat', confederate, { fatigue: 2 }, 1, weather('heat')],
  ])('for %s', (_, unitOf, state, modifier, more) => {
    const dice = [1, ...(state?.arm ? [1] : []), ...(modifier === null ? [] : [1])];
    const game = example({ units: [unitOf('unit', 5, '4410', state)], ...more }).play(march('unit'), ...dice);
    const added = game
      .told('extended-march')
      .map(({ terms }) => terms.reduce((all, { value }) => all + value, 0));
    expect(added).toEqual(modifier === null ? [] : [modifier]);
  });

  /** At +3. */
  const worn = (disorganised: boolean, manpower = 5) =>
    example({
      units: [confederate('unit', manpower, '4410', { fatigue: 3, exhausted: true, disorganised })],
    });

  it.each([
    [5, false, false, 5],
    [6, false, true, 5],
    [7, false, true, 5],
    [8, false, true, 4],
    [5, true, true, 5],
    [6, true, true, 4],
    [9, true, true, 4],
  ])('of %d, disorganised %s, leaves it so %s with %d men', (total, was, disorganised, manpower) => {
    const game = worn(was).play(march('unit'), 1, total - 3);
    expect(game.unit('unit')).toMatchObject({ disorganised, manpower });
    expect(game.state).toMatchObject({
      losses: { confederate: 0 },
      stragglers: { confederate: 5 - manpower },
    });
  });

  it('has those chances told beforehand', () => {
    const risks = [worn(false), worn(true)].map((game) => marchRisk(game.scenario, game.state, 0));
    expect(risks).toEqual([
      { disorganised: 4 / 6, loss: 2 / 6 },
      { disorganised: 0, loss: 4 / 6 },
    ]);
  });

  it('may destroy a unit before it moves', () => {
    const game = worn(false, 1).play(march('unit'), 1, 6);
    expect([game.unit('unit').hex, game.asked]).toEqual([null, 'union initiative']);
  });
});

describe('a forced march', () => {
  it.each([
    [1, 4, 2, 5],
    [2, 1, 2, 5],
    [6, 5, 6, 4],
    [3, 6, 3, 4],
  ])('on %d and %d adds %d movement points, and leaves %d men', (first, second, more, manpower) => {
    const game = example({ units: [union('foot', 5, '4410')] })
      .play(march('foot'), 3)
      .play(force('foot'), first, second);
    expect(game.points).toBe(3 + more);
    expect(game.unit('foot')).toMatchObject({ manpower, disorganised: true });
    expect(game.state.losses.union).toBe(0);
    expect(game.refusal(force('foot'))).toBe('cannot-force');
  });

  it('is refused to a disorganised unit', () => {
    const game = example({ units: [union('foot', 5, '4410', { disorganised: true })] }).play(
      march('foot'),
      3,
    );
    expect(game.refusal(force('foot'))).toBe('cannot-force');
  });
});

it('a disorganised unit has 70% of its strength, rounded half up', () => {
  const unit = example({ units: [union('foot', 5, '4410', { disorganised: true })] }).state.units[0];
  const strengths = [1, 2, 3, 5, 7, 15, 20].map((manpower) => strengthOf({ ...unit, manpower }));
  expect(strengths).toEqual([0.5, 1, 2, 4, 5, 11, 14]);
});

describe('cavalry', () => {
  const met = (units: Sketch['units'], more: Partial<Sketch> = {}, marcher: More = {}) =>
    example({
      units: [confederate('foot', 6, '4416', marcher), ...units],
      roads: [road('4416-4423')],
      ...more,
    }).play(march('foot'), ...(marcher.arm === 'cavalry' ? [3, 3] : [6]));
  const horse = (manpower = 2, more: More = {}) => union('horse', manpower, '4418', { ...CAVALRY, ...more });

  it.each([
    [1, '', 1, 0],
    [2, '', 5, 2],
    [3, '', 4, 3],
    [2, '4418', 5, 4],
  ])(
    'of strength %d, with mountains at “%s”, on a %d costs the marcher %d',
    (manpower, mountains, die, lost) => {
      const game = met([horse(manpower)], { mountains })
        .play(move('foot', '4417'))
        .play(retreat('4419-4422'), die);
      expect(game.points).toBe(6 - lost);
      expect(game.play(move('foot', '4418')).unit('foot').hex).toBe('4418');
    },
  );

  it('retires 4 to 6 hexes', () => {
    const game = met([horse()]).play(move('foot', '4417'));
    const verdicts = ['4419-4421', '4419-4424', '4419-4425'].map((path) => game.refusal(retreat(path)));
    expect(verdicts).toEqual(['bad-retreat', null, 'bad-retreat']);
  });

  it('is attacked if it stands, having been asked once', () => {
    const game = met([horse()])
      .play(attack('foot', '4418', '4417'))
      .play(stand, 1, 6);
    expect(game.told('combat')).toMatchObject([{ attack: { kind: 'prepared' } }]);
  });

  it('is asked once in an action, however many come up', () => {
    const game = example({
      units: [confederate('first', 6, '4416'), confederate('second', 6, '4416'), horse()],
      leaders: [leader('early', 'confederate', 'first')],
    });
    game.play(lead('early', 'first second'), 6).play(move('first', '4417')).play(stand);
    expect(game.play(move('second', '4417')).state.step).toBe('initiative');
  });

  it('is asked by an attack from a hex beside it, but not by a march in place', () => {
    const beside = () => example({ units: [confederate('foot', 6, '4417'), horse()] }).play(march('foot'), 6);
    expect(beside().play(attack('foot', '4418')).asked).toBe('union retreat');
    expect(beside().play(move('foot')).state.step).toBe('initiative');
  });

  it.each([
    ['at fatigue 4', () => met([horse(2, { fatigue: 4 })])],
    ['with infantry', () => met([horse(), union('guard', 1, '4418')])],
    ['by cavalry', () => met([horse()], {}, CAVALRY)],
    ['by artillery', () => met([horse()], {}, { arm: 'artillery' })],
    ['with nowhere to go', () => met([horse()], { water: '4419 4518 4519 4318 4319', roads: [] })],
  ])('is not asked %s', (_, begun) => {
    expect(begun().play(move('foot', '4417')).state.step).toBe('initiative');
  });

  it('makes an assault lapse by retiring, and the assaulting units still tire', () => {
    const begun = () =>
      example({
        units: [confederate('foot', 6, '4417'), horse()],
        leaders: [leader('early', 'confederate', 'foot')],
      }).play(assault('early', 'foot', '4418'));
    const game = begun().play(retreat('4419-4422'));
    expect([game.state.step, game.unit('foot').fatigue]).toEqual(['initiative', 1]);
    expect(begun().play(stand, 1, 3, 3).told('combat')).toHaveLength(1);
  });
});
