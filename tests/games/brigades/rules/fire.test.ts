import { describe, expect, test } from 'vitest';
import { corpsLeaderAt, divisionLeaderAt } from '../../../../src/games/brigades/rules/leaders';
import { fieldOfFire } from '../../../../src/games/brigades/rules/outlook';
import {
  areaId,
  areaName,
  battle,
  corpsId,
  divisionId,
  scenario,
  type Setting,
  SOUTH,
  termsOf,
  type Troops,
  unitId,
} from './support/battle';

const guns = (owner: string, count: number, area: string): Troops =>
  Object.fromEntries(Array.from({ length: count }, (_, nth) => [`${owner} ${nth + 1}`, area]));
const targetsOf = (game, side) =>
  game.all('fire').flatMap((event) => (event.side === side ? areaName(event.area) : []));

describe('fire points', () => {
  test.each<[string, Troops, number]>([
    ['half a point a stand', { Cobb: 'sunken-road' }, 5],
    ['only the front', { Cobb: 'sunken-road', Cooke: 'sunken-road', Perry: 'sunken-road' }, 10],
    ['all areas together, rounded down once', { Semmes: 'sunken-road', Ransom: 'north-wall' }, 9],
    ['half in disorder', { Lane: ['north-wall', { status: 'disordered' }] }, 3],
    [
      'half again with low ammunition',
      { Lane: ['north-wall', { status: 'disordered', lowOnAmmunition: true }] },
      1,
    ],
    ['none when broken', { Mahone: ['north-wall', { status: 'broken' }] }, 0],
    ['no musketry at 2 links', { Cooke: 'maryes-heights' }, 0],
    ['3 a battery at 1 link', guns('Longstreet', 2, 'north-wall'), 6],
    ['2 at 2 links', guns('Longstreet', 2, 'maryes-heights'), 4],
    ['1 at 3 links', guns('Longstreet', 2, 'howisons-farm'), 2],
    ['a half at 5 links', guns('Longstreet', 2, 'stage-road-south'), 1],
    ['half when damaged', { 'Ransom 1': ['maryes-heights', { damaged: true }] }, 1],
  ])('are %s', (_, firers, points) => {
    expect(
      battle({ Zook: 'fair-ground', ...firers })
        .play()
        .fireAt('fair-ground')?.points ?? 0,
    ).toBe(points);
  });

  test('are 1 a stand and 8 a battery at their own chargers, who have no cover', () => {
    const game = battle({
      Sinclair: 'drainage-ditch',
      Lane: 'lanes-embankment',
      'A. P. Hill 4': 'lanes-embankment',
    });
    game.order('Meade', 'attack', 'lanes-embankment').play({ charge: { 'lanes-embankment': [4, 5] } });
    const { points, roll } = game.fireAt('drainage-ditch');
    expect([points, Object.keys(termsOf(roll))]).toEqual([20, ['fire-points']]);
    expect(game.all('fire').map(({ side }) => side)).toEqual(['confederate', 'union']);
  });

  test.each([
    [[2, 2], -2],
    [[4, 2], 0],
    [[4, 4], 0],
    [[6, 4], 1],
    [[7, 7], 1],
    [[8, 8], 3],
    [[11, 11], 3],
    [[12, 12], 4],
    [[16, 16], 4],
    [[17, 17], 5],
    [[23, 23], 5],
    [[24, 24], 6],
    [[31, 31], 6],
    [[32, 32], 7],
  ])('of %j stands add %d', ([one, other], value) => {
    const game = battle({
      Zook: 'fair-ground',
      Cobb: ['north-wall', { stands: one }],
      Cooke: ['north-wall', { stands: other }],
    });
    expect(termsOf(game.play().fireAt('fair-ground').roll)).toEqual({ 'fire-points': value });
  });
});

describe('an area fires at', () => {
  test('the nearest enemy, and of two the one with more stands', () => {
    const troops = {
      'Ransom 1': 'maryes-heights',
      Nagle: 'depot',
      Palmer: 'fair-ground',
      Zook: 'railroad-cut',
    };
    expect(targetsOf(battle(troops).play(), 'confederate')).toEqual(['railroad-cut']);
  });

  test('its own chargers, or else those whom it charges, or else any chargers', () => {
    const game = battle({
      Palmer: 'fair-ground',
      Nagle: 'plank-road',
      Harland: 'railroad-cut',
      Perry: 'sunken-road',
      Mahone: 'north-wall',
    });
    game.order('French', 'attack', 'sunken-road').play({ charge: { 'sunken-road': [3, 5] } });
    expect(targetsOf(game, 'confederate')).toEqual(['fair-ground']);
    expect(game.fireAt('sunken-road').firers.map(({ area }) => areaName(area))).toEqual([
      'fair-ground',
      'railroad-cut',
    ]);
  });
});

test.each<[string, Troops, Setting, object]>([
  ['sunken-road', { Cobb: 'sunken-road', Zook: 'north-wall' }, {}, {}],
  ['sunken-road', { Cobb: 'sunken-road', 'Getty 1': 'depot' }, {}, { cover: -3 }],
  ['north-wall', { Cobb: 'north-wall', Zook: 'plank-road' }, {}, { cover: -2 }],
  ['lanes-embankment', { Lane: 'lanes-embankment', Root: 'slaughter-pen' }, {}, { cover: -1 }],
  ['lanes-embankment', { Lane: 'lanes-embankment', Root: 'boggy-wood' }, {}, {}],
  ['stansburys-hill', { Perry: 'stansburys-hill', Zook: 'plank-road' }, {}, { cover: -2 }],
  ['prospect-hill', { Archer: 'prospect-hill', Root: 'hamiltons-plain' }, {}, { cover: -1 }],
  ['prospect-hill', { 'A. P. Hill 1': 'prospect-hill', Root: 'hamiltons-plain' }, {}, { cover: -2 }],
  ['west-town', { Zook: 'west-town', Cobb: 'plank-road' }, SOUTH, { cover: -2 }],
  ['west-town', { Bayard: 'west-town', Cobb: 'plank-road' }, SOUTH, { exposed: 1 }],
  ['depot', { Zook: ['depot', { column: true }], Cobb: 'fair-ground' }, SOUTH, { exposed: 1 }],
  ['canal-flats', { Cobb: 'canal-flats', ...guns('union', 2, 'chatham') }, {}, { 'behind-town': -2 }],
  ['depot', { Zook: 'depot', Cobb: 'fair-ground' }, { turn: 16 }, { twilight: -2 }],
  ['sunken-road', { Cobb: 'sunken-road', Zook: 'fair-ground' }, { turn: 16 }, { cover: -3 }],
])('fire at %s with %j, %j has %j', (area, troops, setting, terms) => {
  const all = termsOf(battle(troops, setting).play().fireAt(area).roll);
  expect(all).toEqual({ 'fire-points': expect.any(Number), ...terms });
});

test('twilight does not hide chargers from those whom they charge', () => {
  const game = battle({ Zook: 'fair-ground', Cobb: 'sunken-road' }, { turn: 16 });
  game.order('Hancock', 'attack', 'sunken-road').play({ charge: { 'sunken-road': [5, 5] } });
  expect(termsOf(game.fireAt('fair-ground').roll)).not.toHaveProperty('twilight');
});

describe('a total', () => {
  // 32 points or more add 7.
  const FIRERS = {
    Lane: 'north-wall',
    Atkinson: 'north-wall',
    ...guns('Longstreet', 5, 'north-wall'),
    Cobb: 'sunken-road',
  };
  const shot = (targets: Troops, total: number) =>
    battle({ ...FIRERS, ...targets }).play({ fire: { 'fair-ground': total - 7 } });

  test.each([
    [8, 10, 'good', 'good'],
    [9, 10, 'disordered', 'good'],
    [11, 10, 'disordered', 'good'],
    [12, 9, 'disordered', 'disordered'],
    [14, 9, 'disordered', 'disordered'],
    [15, 8, 'disordered', 'disordered'],
    [16, 8, 'disordered', 'disordered'],
    [17, 7, 'disordered', 'disordered'],
  ])('of %d leaves the lead %d stands and %s, and the second brigade %s', (total, stands, lead, second) => {
    const game = shot({ Kimball: 'fair-ground', Zook: 'fair-ground', Palmer: 'fair-ground' }, total);
    expect(game.unit('Kimball')).toMatchObject({ stands, status: lead });
    expect([game.unit('Zook').status, game.unit('Palmer').status]).toEqual([second, 'good']);
  });

  test('that leaves a brigade one stand destroys it', () => {
    expect(shot({ Zook: ['fair-ground', { stands: 3 }] }, 15).unit('Zook')).toMatchObject({
      stands: 0,
      area: null,
    });
  });

  test.each([
    [8, false, { status: 'good' }],
    [9, true, { status: 'silenced', stands: 1 }],
    [12, false, { status: 'silenced', damaged: true }],
    [16, false, { stands: 1, damaged: true }],
    [12, true, { stands: 0 }],
    [17, false, { stands: 0 }],
  ])('of %d at a battery that is alone (damaged: %s) leaves %j', (total, damaged, unit) => {
    expect(shot({ 'French 1': ['fair-ground', { damaged }] }, total).unit('French 1')).toMatchObject(unit);
  });
});

describe('a natural 10', () => {
  const ten = (firers: Troops, leader = 6) =>
    battle({ Kimball: 'fair-ground', ...firers }, { corps: true }).play({
      fire: { 'fair-ground': 10 },
      leader: { 'fair-ground': leader },
    });

  test('leaves the best firer low on ammunition, unless he is in the Sunken Road', () => {
    const game = ten({ Cobb: 'north-wall', Perry: 'sunken-road' });
    expect(game.state.units.filter((unit) => unit.lowOnAmmunition).map(({ id }) => id)).toEqual([
      unitId('Cobb'),
    ]);
    expect(ten({ Cobb: 'sunken-road' }).unit('Cobb').lowOnAmmunition).toBe(false);
  });

  test('fells the leaders there on 1 to 5, for one full turn', () => {
    expect(
      ten({ Cobb: 'sunken-road' })
        .all('leader-hit')
        .map(({ falls }) => falls),
    ).toEqual([false, false]);
    const game = ten({ Cobb: 'sunken-road' }, 5);
    const leaders = () =>
      [divisionLeaderAt(game.field, divisionId('French')), corpsLeaderAt(game.field, corpsId('Couch'))].map(
        areaName,
      );
    game.play();
    expect(leaders()).toEqual([null, null]);
    game.play();
    expect(leaders()).toEqual(['fair-ground', 'fair-ground']);
  });
});

describe('sight', () => {
  test.each([
    ['slaughter-pen', 'military-road-east', null, 'low woods are seen only by neighbours'],
    ['lansdowne-valley', 'slaughter-pen', null, 'and see no further'],
    ['lanes-embankment', 'boggy-wood', 1, 'neighbours always see each other'],
    ['slaughter-pen', 'prospect-hill', 3, 'wooded heights are seen, by any one clear path'],
    ['lanes-embankment', 'mine-road', null, 'woods are in the way'],
    ['lower-town', 'upper-town', null, 'so is a town'],
    ['chatham', 'plank-road', 3, 'guns on heights fire over it'],
    ['lees-hill', 'sunken-road', null, 'but not over other heights'],
    ['prospect-hill', 'lower-crossing', null, 'the foot of a bluff is hidden'],
    ['pollocks-mill', 'lower-crossing', 1, 'but not from across the river'],
  ])('from %s to %s is %s: %s', (from, to, range) => {
    expect(scenario.sightFrom(areaId(from)).find(({ area }) => area === areaId(to))?.range ?? null).toBe(
      range,
    );
  });

  test.each([
    [14, 3],
    [15, 2],
    [16, 1],
  ])('in turn %d reaches %d links', (turn, most) => {
    const { field, state } = battle({ 'union 5': 'pollocks-mill' }, { turn });
    expect(Math.max(...fieldOfFire(field, state.units[unitId('union 5')]).map(({ range }) => range))).toBe(
      most,
    );
  });

  test('guns off the field add their distance, both ways, and never fire next to their own troops', () => {
    const behind = { 'union 8': 'pollocks-mill', 'union 9': 'pollocks-mill' };
    const troops = { ...behind, Hays: 'smithfield', 'Early 1': 'smithfield', 'Early 2': 'smithfield' };
    const ranges = battle(troops)
      .play()
      .all('fire')
      .map(({ firers }) => firers[0].range);
    expect(ranges).toEqual([5, 5]);
    expect(
      battle({ ...troops, Phelps: 'pelhams-corner' })
        .play()
        .fireAt('smithfield').firers,
    ).toHaveLength(1);
  });
});
