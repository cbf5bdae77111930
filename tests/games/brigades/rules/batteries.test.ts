import { describe, expect, test } from 'vitest';
import { battle, SOUTH, termsOf, type Troops } from './support/battle';

describe('a battery', () => {
  const french = (enemy: Troops) =>
    battle({ Kimball: 'court-house', 'French 1': 'court-house', ...enemy })
      .order('French', 'move', 'fair-ground')
      .play();

  test('follows its division with no roll, through a ditch by road', () => {
    const game = french({});
    expect(game.where('Kimball', 'French 1')).toEqual(['fair-ground', 'fair-ground']);
    expect(game.all('manoeuvre')).toHaveLength(1);
  });

  test('halts where it sees an enemy within 2 links, and does not fire until the next half turn', () => {
    const game = battle({ Ward: 'mannsfield', 'Birney 1': 'mannsfield', Lane: 'lanes-embankment' });
    game.order('Birney', 'move', 'slaughter-pen').play();
    expect(game.all('guns-move')).toHaveLength(1);
    expect(game.all('fire')).toEqual([]);
    game.play().play();
    expect(game.where('Ward', 'Birney 1')).toEqual(['slaughter-pen', 'stage-road-north']);
    expect(game.fireAt('lanes-embankment').points).toBe(8);
  });

  test('that has just moved is easier to hit', () => {
    const game = battle({ Harland: 'lower-town', 'Getty 1': 'ferneyhoughs', 'Ransom 1': 'willis-hill' });
    game.order('Getty 1', 'move', 'depot').play();
    expect(termsOf(game.fireAt('depot').roll).exposed).toBe(1);
  });

  test('keeps its pit while its division is in reach, at twilight too', () => {
    const troops = { Cooke: 'maryes-heights', 'Ransom 1': 'maryes-heights' };
    const after = (to: string, turn = 1) =>
      battle(troops, { ...SOUTH, turn })
        .order('Ransom', 'move', to)
        .play()
        .play()
        .play()
        .where('Ransom 1');
    expect(after('lees-hill')).toEqual(['maryes-heights']);
    expect(after('lees-hill', 14)).toEqual(['maryes-heights']);
    expect(after('howisons-hill')).toEqual(['willis-hill']);
  });

  test('of a corps follows the nearest division, but not into the Sunken Road, where it could not fire', () => {
    const troops = { Semmes: 'plank-road-west', 'Longstreet 1': 'plank-road-west', Hoke: 'maryes-heights' };
    const game = battle(troops, SOUTH).order('McLaws', 'move', 'sunken-road').play();
    expect(game.where('Semmes', 'Longstreet 1')).toEqual(['sunken-road', 'north-wall']);
    expect(
      battle({ 'Ransom 1': 'sunken-road', Zook: 'fair-ground' }).play().fireAt('fair-ground'),
    ).toBeUndefined();
  });

  test('that is silenced recovers by not firing in its own half', () => {
    const game = battle({ 'Ransom 1': ['maryes-heights', { status: 'silenced' }], Zook: 'fair-ground' });
    expect(game.play().all('fire')).toEqual([]);
    expect(game.play().all('fire')).toEqual([]);
    expect(game.play().fireAt('fair-ground').points).toBe(2);
  });
});

describe('low ammunition', () => {
  const low = (area: string, more = {}): Troops[string] => [area, { lowOnAmmunition: true, ...more }];

  test('is made good by a brigade that holds with no enemy next to it', () => {
    const game = battle({
      Zook: low('depot'),
      Poe: low('depot'),
      Kimball: low('fair-ground'),
      Cobb: 'sunken-road',
    });
    game.order('Burns', 'move', 'lower-town').play();
    expect(['Zook', 'Poe', 'Kimball'].map((name) => game.unit(name).lowOnAmmunition)).toEqual([
      false,
      true,
      true,
    ]);
  });

  test.each([
    ['Ransom 1', 'maryes-heights', 'maryes-heights', SOUTH],
    ['union 1', 'chatham', 'chatham', {}],
    ['A. P. Hill 4', 'lanes-embankment', 'bernards-cabins', SOUTH],
    ['Early 3', 'hamiltons-crossing', 'mine-road', SOUTH],
    ['Gibbon 1', 'slaughter-pen', 'stage-road-north', {}],
  ])('of %s, at %s, is made good at %s, with its silence', (name, from, area, setting) => {
    const game = battle({ [name]: low(from, { status: 'silenced' }) }, setting).play();
    expect(game.unit(name)).toMatchObject({ lowOnAmmunition: false, status: 'good' });
    expect(game.where(name)).toEqual([area]);
  });

  test('keeps a battery from firing as it refills', () => {
    const game = battle({ 'Ransom 1': low('maryes-heights'), Zook: 'fair-ground' }, SOUTH).play();
    expect([game.all('refills').length, game.all('fire').length]).toEqual([1, 0]);
  });
});
