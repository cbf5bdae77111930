import { describe, expect, it } from 'vitest';
import { lastOf } from '../../../../src/engine/lists';
import { rules } from '../../../../src/games/daily-marches/rules';
import { effectOf } from '../../../../src/games/daily-marches/rules/chart';
import { type Example, example } from './support/example';
import { advance, assault, attack, dig, lead, march, move, retreat, stand } from './support/orders';
import { confederate, crossed, leader, river, road, union, type Sketch } from './support/sketch';

type More = Parameters<typeof union>[3];

/** The attacker is at 4417 and the defender at 4418. */
const facing = (
  own: number,
  theirs: number,
  more: Partial<Sketch> = {},
  attacker: More = {},
  defender: More = {},
) =>
  example({
    ...more,
    units: [
      confederate('attacker', own, '4417', attacker),
      union('defender', theirs, '4418', defender),
      ...(more.units ?? []),
    ],
  });

/** A normal attack. */
const fought = (game: Example, own: number, theirs: number) =>
  game.play(march('attacker'), 1).play(attack('attacker', '4418'), own, theirs);

describe('an attack', () => {
  it.each([
    [1, 'column', -3],
    [2, 'hasty', -1],
    [3, 'normal', undefined],
    [4, 'normal', undefined],
    [5, 'prepared', 1],
  ])('after one hex of a march of %d is %s', (die, kind, value) => {
    const game = example({
      units: [union('foot', 5, '4416'), confederate('enemy', 5, '4418')],
      roads: [road('4416 4417')],
    });
    game.play(march('foot'), die).play(attack('foot', '4418', '4417'), 1, 1);
    expect([game.told('combat')[0].attack.kind, game.terms().kind]).toEqual([kind, value]);
  });

  it('is on an enemy in the unit’s zone, even a weak one', () => {
    const verdict = (more: Partial<Sketch>, target = '4418') =>
      facing(5, 5, more).play(march('attacker'), 1).refusal(attack('attacker', target));
    expect(verdict({ woods: '4418' })).toBeNull();
    const barred = [verdict({}, '4518'), verdict({ rivers: [river()] }), verdict({ mountains: '4418' })];
    expect(barred).toEqual(Array(3).fill('no-target'));
  });

  it('ends the march', () => {
    expect(fought(facing(5, 5), 3, 3).play(stand).state).toMatchObject({ step: 'initiative', march: null });
  });
});

describe('the terms', () => {
  it.each([
    [5, 5, 0],
    [9, 5, 0],
    [10, 5, 1],
    [7, 2, 2],
    [8, 10, -1],
    [5, 10, -1],
    [5, 11, -2],
  ])('of odds of %d to %d are %d', (own, theirs, value) => {
    expect(facing(own, theirs).terms('attacker').odds ?? 0).toBe(value);
  });

  it('count 70% of the disorganised, and half of a demoralised attacker', () => {
    const shaken = (id: string, state: object) => facing(20, 5).set(id, state).terms('attacker').odds;
    expect([
      shaken('attacker', {}),
      shaken('attacker', { disorganised: true }),
      shaken('attacker', { demoralised: true }),
    ]).toEqual([3, 1, 1]);
    expect([shaken('defender', { disorganised: true }), shaken('defender', { demoralised: true })]).toEqual([
      4, 3,
    ]);
  });

  it.each([
    ['abatis', 7.5, 5],
    ['breastworks-begun', 7.5, 5],
    ['breastworks', 10, 6],
    ['fort-begun', 10, 6],
    ['fort', 15, 9],
  ] as const)('count a defender of 5, with 3 guns, behind %s as %d with %d', (works, defence, guns) => {
    const { odds } = fought(facing(5, 5, {}, { works }, { works, guns: 3 }), 1, 1).told('combat')[0];
    expect(odds).toMatchObject({ strength: [5, 5], defence, guns: [0, guns] });
  });

  it('take each side’s best tactics, of its units and of their own leaders who are there', () => {
    const tactics = (more: Partial<Sketch>) =>
      facing(6, 5, more, { tactics: 1 }, { tactics: 2 }).terms('attacker').tactics;
    const other = (hex: string) => [confederate('other', 1, hex, { corps: 'early' })];
    const early = (unit: string, kind = 'district') => [
      leader('early', 'confederate', unit, { tactics: 4, kind }),
    ];
    expect(tactics({})).toBe(-1);
    expect(tactics({ units: [union('better', 1, '4418', { tactics: 3 })] })).toBe(-2);
    expect(tactics({ leaders: [leader('wallace', 'union', 'defender', { tactics: 4 })] })).toBe(-3);
    expect(tactics({ units: other('4417'), leaders: early('other') })).toBe(2);
    expect(tactics({ units: other('4416'), leaders: early('other') })).toBe(-1);
    expect(tactics({ units: other('4417'), leaders: early('other', 'corps') })).toBe(-1);
  });

  it.each([
    [0, 4, -2],
    [1, 4, -1],
    [2, 1, -1],
    [3, 1, 0],
    [5, 1, 0],
    [6, 1, 1],
    [0, 0, 0],
    [5, 0, 1],
  ])('of %d guns against %d are %d, in the open only', (own, theirs, value) => {
    const guns = (more: Partial<Sketch>) =>
      facing(5, 5, more, { guns: own }, { guns: theirs }).terms('attacker').guns ?? 0;
    expect([guns({}), guns({ woods: '4418' }), guns({ towns: '4418' })]).toEqual([value, 0, 0]);
  });

  it('take off 2 for a river or 1 for a creek, if every attacker crosses it, and 2 for a mountain', () => {
    const second = [confederate('second', 1, '4518')];
    expect(facing(5, 5, crossed('ford')).terms('attacker')).toEqual({ river: -2 });
    expect(facing(5, 5, { rivers: [river('creek')] }).terms('attacker')).toEqual({ creek: -1 });
    expect(facing(5, 5, { ...crossed('ford'), units: second }).terms('attacker second')).toEqual({});
    const gap = { mountains: '4418', roads: [road('4318 4418 4417'), road('4519 4418 4419')] };
    expect(facing(5, 5, gap).terms('attacker')).toEqual({ mountain: -2 });
  });

  it('take off 1 in rain', () => {
    expect(facing(5, 5, { weather: [{ turn: 1, kind: 'rain' }] }).terms('attacker')).toEqual({ rain: -1 });
  });
});

describe('the flank', () => {
  /** The attacker covers 4318, 4417 and 4518, and a unit in 4419 the other three. */
  const behind = (manpower = 8) => confederate('second', manpower, '4419');
  const turned = (more: Partial<Sketch> = {}) => facing(8, 8, { units: [behind()], ...more });
  const flankOf = (game: Example) => game.terms('attacker').flank ?? 0;

  it('is not turned by a demoralised unit, or a stack under a quarter of the defender', () => {
    expect(flankOf(turned())).toBe(4);
    expect(flankOf(turned().set('second', { demoralised: true }))).toBe(0);
    expect([1, 2].map((manpower) => flankOf(turned({ units: [behind(manpower)] })))).toEqual([0, 4]);
    expect(flankOf(turned({ units: [behind(1), confederate('third', 1, '4419')] }))).toBe(4);
  });

  it('counts hexes that a river or a mountain cuts off, or that are off the map', () => {
    expect(flankOf(facing(8, 8, { rivers: [{ kind: 'minor', sides: '4418/4519 4418/4419' }] }))).toBe(2);
    expect(flankOf(facing(8, 8, { mountains: '4519 4419 4319' }))).toBe(4);
    const cornered = facing(8, 8).set('attacker', { hex: '4424' }).set('defender', { hex: '4425' });
    expect(cornered.terms('attacker', '4425')).toEqual({ flank: 4 });
  });

  it('loses 1 for each weak zone, and each hex of the defender’s undemoralised friends', () => {
    const friend = { units: [behind(), union('friend', 1, '4518')] };
    expect(flankOf(turned({ woods: '4519 4319' }))).toBe(2);
    expect(flankOf(turned({ ...friend, woods: '4519 4319' }))).toBe(1);
    expect(flankOf(turned(friend).set('friend', { demoralised: true }))).toBe(4);
  });

  it.each([
    ['', 2],
    ['4519', 1],
    ['4519 4319', 1],
    ['4519 4319 4518', 0],
  ])('with woods at “%s” is cut to %d by refusing', (woods, flank) => {
    expect(turned({ woods }).set('defender', { refused: true }).terms('attacker')).toEqual(
      flank ? { flank } : {},
    );
  });

  it('when refused gives 1 to an attack from the front', () => {
    expect(facing(8, 8).set('defender', { refused: true }).terms('attacker')).toEqual({ refused: 1 });
  });
});

describe('the chart', () => {
  const row = (result: number, role: 'attacker' | 'defender', strengths: number[]) => {
    const { fatigue, disorganised, falls } = effectOf(result, role, 1);
    const letters =
      ['', 'f', 'F', disorganised ? 'D' : '?'][fatigue] + (falls ? { retreat: 'r', rout: 'R' }[falls] : '');
    return `${strengths.map((strength) => effectOf(result, role, strength).lost).join('')} ${letters}`.trim();
  };

  it.each([
    [-12, '0000000', '2344579 D'],
    [-7, '0000000', '2344579 D'],
    [-6, '0000000', '2233568 D'],
    [-5, '0000000', '1223467 D'],
    [-4, '0000001', '1222356 D'],
    [-3, '0000011', '1222345 D'],
    [-2, '0000011 f', '0122335 D'],
    [-1, '0000111 F', '0111235 D'],
    [0, '0000112 D', '0111234 D'],
    [1, '0001122 D', '0111233 D'],
    [2, '0011222 Dr', '0011223 D'],
    [3, '0011223 Dr', '0001223 F'],
    [4, '0112334 DR', '0001123 f'],
    [5, '1223334 DR', '0000112'],
    [6, '1223345 DR', '0000111'],
    [7, '1223467 DR', '0000011'],
    [8, '2234577 DR', '0000001'],
    [9, '2344578 DR', '0000000'],
    [20, '2344578 DR', '0000000'],
  ])(
    'on %d is %s for the defender and %s for the attacker, at both ends of each column',
    (result, ...both) => {
      const least = [0.5, 4, 7, 12, 19, 27, 38];
      const most = [3, 6, 11, 18, 26, 37, 99];
      for (const strengths of [least, most])
        expect([row(result, 'defender', strengths), row(result, 'attacker', strengths)]).toEqual(both);
    },
  );

  it('is read without works, and takes each loss from the largest unit', () => {
    const game = facing(24, 5, { units: [union('second', 6, '4418', { works: 'breastworks' })] });
    fought(game, 6, 1);
    expect([game.unit('defender').manpower, game.unit('second').manpower]).toEqual([4, 5]);
    expect(game.state.losses).toEqual({ union: 2, confederate: 1 });
  });

  it('tires every unit of a stack, as far as 4', () => {
    const game = fought(facing(10, 5, { units: [union('second', 5, '4418', { fatigue: 3 })] }), 1, 2);
    expect(['defender', 'second', 'attacker'].map((id) => game.unit(id))).toMatchObject([
      { fatigue: 2, disorganised: false },
      { fatigue: 4, disorganised: false },
      { fatigue: 4, disorganised: true, manpower: 9 },
    ]);
  });

  it('may destroy the attacker, and takes no more men than he has', () => {
    const game = fought(facing(1, 5), 1, 6);
    expect([game.unit('attacker').hex, game.state.losses.confederate]).toEqual([null, 1]);
  });
});

describe('a retreat', () => {
  const beaten = (more: Partial<Sketch> = {}, die = 3) => fought(facing(5, 5, more), die, 1);
  const paths = (game: Example) =>
    game.offered.flatMap((each) => (each.type === 'retreat' ? [each.path] : []));

  it('is 2 to 4 hexes, away from where it began, with no hex twice, and must be made', () => {
    const game = beaten();
    const bad = ['', '4419', '4419-4423', '4419 4519', '4419 4420 4419 4420', '4420 4421', '4417 4416'];
    expect(bad.map((path) => game.refusal(retreat(path)))).toEqual(bad.map(() => 'bad-retreat'));
    expect(game.refusal(stand)).toBe('not-offered');
    expect(game.refusal(retreat('4419-4422'))).toBeNull();
    expect(game.play(retreat('4419 4420')).unit('defender')).toMatchObject({
      hex: '4420',
      manpower: 5,
      demoralised: false,
    });
  });

  it('is 4 to 6 hexes in a rout, which demoralises', () => {
    const game = beaten({}, 5);
    const verdicts = ['4419-4421', '4419-4424', '4419-4425'].map((path) => game.refusal(retreat(path)));
    expect(verdicts).toEqual(['bad-retreat', null, 'bad-retreat']);
    expect(game.play(retreat('4419-4422')).unit('defender').demoralised).toBe(true);
  });

  it('keeps the stack together, and gives up its works and its refused flanks', () => {
    const game = facing(9, 2, { units: [union('second', 2, '4418', { works: 'abatis' })] }).set('defender', {
      refused: true,
    });
    fought(game, 2, 1).play(retreat('4419 4420'));
    expect([game.unit('defender'), game.unit('second')]).toMatchObject([
      { hex: '4420', refused: false },
      { hex: '4420', works: 'none' },
    ]);
  });

  it('may not enter or end in an enemy zone when it need not', () => {
    const game = beaten({ units: [confederate('picket', 1, '4421')] });
    expect(['4518 4617', '4419 4420'].map((path) => game.refusal(retreat(path)))).toEqual([
      'bad-retreat',
      'bad-retreat',
    ]);
    const inZones = game.hexes('4318 4518 4420 4521 4321');
    expect(
      paths(game)
        .flat()
        .filter((hex) => inZones.includes(hex)),
    ).toEqual([]);
  });

  it('costs 1 manpower for each hex of enemy zone with no friend in it', () => {
    const picket = confederate('picket', 1, '4419');
    const game = beaten({ units: [picket] }).play(retreat('4519 4619'));
    expect([game.unit('defender').manpower, game.state.losses.union]).toEqual([4, 1]);

    const covered = beaten({ units: [picket, union('friend', 1, '4519')] });
    expect(new Set(paths(covered).map((path) => covered.number(path[1])))).toEqual(new Set(['4519']));
    expect(covered.play(retreat('4519 4619')).state.losses.union).toBe(0);
  });

  it('crosses a river only at a crossing', () => {
    const game = fought(facing(5, 5, crossed('bridge')).set('attacker', { hex: '4419' }), 3, 1);
    expect(game.refusal(retreat('4518 4517'))).toBe('bad-retreat');
    const over = paths(game).filter((path) => Number(game.number(lastOf(path))) % 100 < 18);
    expect(new Set(over.map((path) => game.number(path[1])))).toEqual(new Set(['4417']));
  });

  it('is a surrender if there is no path', () => {
    const game = fought(facing(3, 5, { water: '4518 4519 4419 4319 4318' }), 1, 1);
    expect(game.told('surrendered')).toMatchObject([{ side: 'union', lost: 5 }]);
    expect([game.unit('defender').hex, game.state.losses.union, game.asked]).toEqual([
      null,
      5,
      'confederate advance',
    ]);
  });

  it('is open to a defender who held, but not first into a hex beside the attacker', () => {
    const held = () => beaten({ units: [union('friend', 1, '4518')] }, 1);
    expect(held().refusal(retreat('4518 4617'))).toBe('bad-retreat');
    expect(held().play(stand).state.step).toBe('initiative');
    expect(held().play(retreat('4419 4420')).asked).toBe('confederate advance');
  });
});

describe('an advance', () => {
  const scoring = [{ for: 'control', side: 'union', hexes: '4418', vp: 1 } as const];
  const won = () => fought(facing(5, 5, { scoring, control: 'union' }), 3, 1).play(retreat('4419 4420'));

  it('is for the attackers to choose, and takes an objective', () => {
    expect(['defender', 'attacker attacker'].map((units) => won().refusal(advance(units)))).toEqual([
      'not-offered',
      'not-offered',
    ]);
    expect(won().play(advance('')).unit('attacker').hex).toBe('4417');
    const game = won().play(advance('attacker'));
    expect([game.unit('attacker').hex, game.state.control]).toEqual(['4418', ['confederate']]);
  });

  it('follows at once when no defender is left', () => {
    expect(fought(facing(5, 1), 3, 1).asked).toBe('confederate advance');
  });
});

describe('the records', () => {
  const recordsOf = (game: Example) => rules.records(game.scenario, game.history);

  it('give a battle to the attacker who drives the defender out, with the men lost in the retreat', () => {
    const scoring = [{ for: 'control', side: 'union', hexes: '4418', vp: 1 } as const];
    const game = fought(
      facing(7, 7, { units: [confederate('picket', 1, '4419')], scoring, control: 'union' }),
      3,
      1,
    );
    game.play(retreat('4519 4619')).play(advance('attacker'));
    const where = { turn: 1, area: game.hex('4418') };
    const [strength, lost] = [
      { union: 7, confederate: 7 },
      { union: 2, confederate: 1 },
    ];
    expect(recordsOf(game)).toEqual({
      battles: [{ ...where, attacker: 'confederate', winner: 'confederate', strength, lost }],
      captures: [{ ...where, side: 'confederate' }],
    });
  });

  it('give any other to the defender', () => {
    expect(recordsOf(fought(facing(5, 5), 2, 1)).battles).toMatchObject([
      { winner: 'union', lost: { union: 0, confederate: 1 } },
    ]);
  });
});

describe('fog', () => {
  const foggy = () =>
    facing(
      5,
      5,
      { weather: [{ turn: 1, kind: 'fog' }], leaders: [leader('early', 'confederate', 'attacker')] },
      {},
      { guns: 4 },
    );

  it('stops assaults, and any attack after moving', () => {
    expect(foggy().refusal(assault('early', 'attacker', '4418'))).toBe('fog');
    const game = foggy().set('attacker', { hex: '4416' }).play(march('attacker'), 6);
    expect(game.refusal(attack('attacker', '4418', '4417'))).toBe('fog');
    expect(game.offered.filter(({ type }) => type === 'attack')).toEqual([]);
  });

  it('allows an attack from where the unit stands, at -1 and without guns', () => {
    expect(fought(foggy(), 1, 1).terms()).toEqual({ fog: -1 });
  });
});

describe('a fort', () => {
  const forts = { side: 'union', hexes: '4418', strength: 1, guns: 4 } as const;
  const empty = () => facing(6, 1, { forts }, { tactics: 3 }).set('defender', { hex: '4425' });
  const manned = (defender: More = {}) =>
    facing(
      6,
      3,
      { forts, units: [confederate('second', 6, '4419')] },
      { tactics: 3 },
      { guns: 1, ...defender },
    );

  it('bars the enemy and his leaders’ radius, and has no zone', () => {
    const game = empty().play(march('attacker'), 6);
    expect(game.refusal(move('attacker', '4418'))).toBe('enemy-there');
    expect(game.refusal(move('attacker', '4518 4519'))).toBeNull();
    const parted = example({
      forts,
      units: [confederate('own', 5, '4416'), confederate('beyond', 5, '4419')],
      leaders: [leader('early', 'confederate', 'own')],
    });
    expect(parted.refusal(lead('early', 'beyond'))).toBe('out-of-command');
  });

  it('defends itself when empty, and gives the attacker nothing for tactics', () => {
    const game = fought(empty(), 1, 3);
    expect(game.terms()).toEqual({ odds: 5, guns: -2 });
    expect(game.state).toMatchObject({ razed: [], step: 'initiative' });
  });

  it('adds to a garrison that is multiplied by 1.5 or by its works, and has no flank', () => {
    const oddsOf = (game: Example) => fought(game, 1, 1).told('combat')[0].odds;
    expect(oddsOf(manned())).toMatchObject({ strength: [6, 3], defence: 5.5, guns: [0, 6], modifier: -2 });
    expect(oddsOf(manned({ works: 'breastworks' }))).toMatchObject({ defence: 7, guns: [0, 6] });
    expect(manned({ tactics: 4 }).terms('attacker').tactics).toBe(-1);
  });

  it('cannot be entered when its garrison chooses to leave', () => {
    expect(fought(manned(), 1, 1).play(retreat('4519 4619')).state.step).toBe('initiative');
  });

  it('is razed by a retreat, at no cost in manpower, and may then be entered', () => {
    const game = fought(empty(), 1, 2).play(advance('attacker'));
    expect(game.state).toMatchObject({ razed: [game.hex('4418')], losses: { union: 0 } });
    expect(game.unit('attacker').hex).toBe('4418');
  });

  it('leaves a redoubt, which gives only its owner 1.5 and a cut flank', () => {
    const game = manned({ guns: 0 }).set('attacker', { manpower: 9 });
    game.state = { ...game.state, razed: [game.hex('4418')] };
    expect(game.terms('attacker')).toEqual({ odds: 1, tactics: 3, flank: 2 });
    expect(game.set('second', { hex: '4425' }).terms('attacker')).toEqual({ odds: 1, tactics: 3 });
    game.set('defender', { hex: '4417', manpower: 9 }).set('attacker', { hex: '4418' });
    expect(game.terms('defender')).toEqual({ tactics: -3 });
  });

  it('covers the flank of an enemy beside it, but adds nothing to an attack', () => {
    const game = example({
      forts: { ...forts, hexes: '4417 4419 4519' },
      units: [union('attacker', 5, '4417'), confederate('defender', 5, '4418')],
    });
    expect(game.terms('attacker')).toEqual({ flank: 2 });
  });

  it('lets its garrison skip abatis', () => {
    expect(manned().play(dig('defender')).unit('defender').works).toBe('breastworks-begun');
    expect(manned().night().unit('defender').works).toBe('breastworks-begun');
  });
});
