import { describe, expect, test } from 'vitest';
import {
  areaId,
  areaName,
  battle,
  type Setting,
  SOUTH,
  termsOf,
  type Troops,
  unitId,
} from './support/battle';

describe('the roll', () => {
  // Spent, with its leader: -1. It is next to Pender.
  const rolled = (status, total: number) =>
    battle({ Phelps: ['lansdowne-fields', { stands: 4, status }], Pender: 'bernards-cabins' })
      .order('Doubleday', 'move', 'ferneyhoughs')
      .play({ manoeuvre: { Phelps: total + 1 } });

  test.each([
    ['good', 0, 'goes-back', { area: 'lower-crossing', stands: 4, status: 'good' }],
    ['good', 1, 'goes-back', { area: 'deep-run', status: 'good' }],
    ['good', 2, 'goes-back', { area: 'deep-run' }],
    ['good', 3, 'stays', { area: 'lansdowne-fields' }],
    ['good', 4, 'stays', { area: 'lansdowne-fields' }],
    ['good', 5, 'half-move', { area: 'howisons-farm' }],
    ['good', 6, 'half-move', { area: 'howisons-farm' }],
    ['good', 7, 'full-move', {}],
    ['disordered', 0, 'quits', { area: null, stands: 0 }],
    ['disordered', 1, 'breaks', { area: 'lower-crossing', stands: 3, status: 'broken' }],
    ['disordered', 2, 'breaks', { stands: 3 }],
    ['disordered', 3, 'stays', { status: 'disordered' }],
    ['broken', 4, 'stays', { status: 'broken' }],
    ['broken', 5, 'stays', { area: 'lansdowne-fields', status: 'good' }],
    ['disordered', 6, 'stays', { status: 'good' }],
    ['disordered', 7, 'half-move', { status: 'good' }],
    ['disordered', 9, 'half-move', { status: 'good' }],
  ])('of a %s brigade that totals %d: it %s', (status, total, result, unit) => {
    const game = rolled(status, total);
    expect(game.manoeuvreOf('Phelps')).toMatchObject({
      roll: { total },
      result,
      hangsBack: result === 'stays',
    });
    expect(game.unit('Phelps')).toMatchObject(unit);
  });

  test('of a disordered brigade that totals 10 gives a full move', () => {
    const game = battle({ Phelps: ['smithfield', { status: 'disordered' }] });
    game.order('Doubleday', 'move', 'hamiltons-plain').play({ manoeuvre: { Phelps: 7 } });
    expect(game.manoeuvreOf('Phelps')).toMatchObject({ roll: { total: 10 }, result: 'full-move' });
  });

  test('of 1 or 2 sends back only a brigade that is next to the enemy', () => {
    const game = battle({ Phelps: ['smithfield', { stands: 4 }] }).order('Doubleday', 'move', 'mannsfield');
    expect(game.play({ manoeuvre: { Phelps: 2 } }).where('Phelps')).toEqual(['smithfield']);
  });

  test('is not made by a brigade in good order that stays put away from the enemy', () => {
    const game = battle({ Phelps: 'smithfield', Root: 'slaughter-pen', Lane: 'lanes-embankment' }).play();
    expect(game.all('manoeuvre').map(({ unit }) => unit)).toEqual([unitId('Root')]);
  });

  const shaken = (area: string, more = {}): Troops[string] => [area, { status: 'disordered', ...more }];
  const LED = { fresh: 2, 'division-leader': 1 };
  const apart = (area: string) => ({ Palmer: shaken(area), Kimball: 'west-town' });

  test.each<[Troops, Setting, object]>([
    [{ Zook: shaken('depot', { stands: 7 }) }, {}, LED],
    [{ Zook: shaken('depot', { stands: 6 }) }, {}, { 'division-leader': 1 }],
    [{ Zook: shaken('depot', { stands: 4 }) }, {}, { spent: -2, 'division-leader': 1 }],
    [{ Zook: shaken('depot', { column: true }) }, {}, { ...LED, column: 1 }],
    [apart('depot'), { corps: true }, { ...LED, 'corps-leader': 1 }],
    [apart('ferneyhoughs'), { corps: true }, { fresh: 2 }],
    [apart('depot'), { corps: true, turn: 14 }, { fresh: 2 }],
    [apart('millrace'), { turn: 14 }, LED],
    [{ Bayard: shaken('smithfield') }, {}, { fresh: 2 }],
    [{ Featherston: shaken('north-wall') }, SOUTH, { fresh: 2 }],
    [{ Cobb: shaken('sunken-road') }, SOUTH, { ...LED, exceptional: 1, works: 1 }],
    [{ Semmes: shaken('lees-hill') }, SOUTH, { ...LED, works: 1 }],
    [{ Semmes: shaken('willis-hill'), Zook: 'sunken-road' }, SOUTH, { ...LED, 'key-lost': -1 }],
    [{ Semmes: shaken('yerbys'), Zook: 'sunken-road' }, SOUTH, LED],
  ])('has its terms with %j, %j', (troops, setting, terms) => {
    const [name] = Object.keys(troops);
    expect(termsOf(battle(troops, setting).play().manoeuvreOf(name).roll)).toEqual(terms);
  });
});

describe('a move', () => {
  test.each([
    ['two links of open ground', 'Zook', 'smithfield', 'massaponax-meadows', 'massaponax-meadows'],
    ['four links of road', 'Zook', 'upper-town', 'deep-run', 'ferneyhoughs'],
    [
      'one link of woods, which leaves too little for another',
      'Root',
      'lanes-embankment',
      'yerbys',
      'military-road-west',
    ],
    ['one link out of a hedged road', 'Root', 'stage-road-south', 'lanes-embankment', 'slaughter-pen'],
    ['one link over a stream', 'Root', 'lansdowne-fields', 'ferneyhoughs', 'howisons-farm'],
    ['six points for cavalry', 'Bayard', 'stage-road-south', 'lanes-embankment', 'lanes-embankment'],
  ])('is %s', (_, name, from, to, end) => {
    expect(
      battle({ [name]: from })
        .order(name, 'move', to)
        .play()
        .where(name),
    ).toEqual([end]);
  });

  test('allows one link, whatever it costs', () => {
    const game = battle({ Sinclair: 'drainage-ditch' }).order('Meade', 'move', 'boggy-wood');
    expect(game.play({ manoeuvre: { Sinclair: 2 } }).manoeuvreOf('Sinclair').result).toBe('half-move');
    expect(game.where('Sinclair')).toEqual(['boggy-wood']);
  });

  test('ends in a town that is entered off the road', () => {
    const game = battle({ Zook: 'canal-flats', Cobb: 'north-wall' })
      .order('Hancock', 'move', 'court-house')
      .play();
    expect(game.where('Zook')).toEqual(['upper-town']);
  });

  test('by road leaves a column until the brigade’s next half turn, but not next to the enemy', () => {
    const marched = (troops = {}) =>
      battle({ Kimball: 'west-town', ...troops })
        .order('French', 'move', 'fair-ground')
        .play();
    const game = marched();
    expect(game.play().unit('Kimball').column).toBe(true);
    expect(game.play().unit('Kimball').column).toBe(false);
    expect(marched({ Cobb: 'sunken-road' }).unit('Kimball')).toMatchObject({
      area: 'fair-ground',
      column: false,
    });
  });

  test('stops next to the enemy, and charges only if it can pay for his area', () => {
    const from = (area: string) =>
      battle({ Zook: area, Cobb: 'sunken-road' }).order('Hancock', 'attack', 'sunken-road');
    expect(from('lower-town').play().manoeuvreOf('Zook').charges).toBeNull();
    const { charges } = from('depot')
      .play({ charge: { 'sunken-road': [5, 5] } })
      .manoeuvreOf('Zook');
    expect(areaName(charges)).toBe('sunken-road');
    const passing = battle({ Zook: 'plank-road', Cobb: 'sunken-road' }).order(
      'Hancock',
      'move',
      'railroad-cut',
    );
    expect(passing.play().where('Zook')).toEqual(['fair-ground']);
  });

  test.each([
    ['plank-road', 'stansburys-hill'],
    ['canal-flats', 'stansburys-hill'],
    ['hazel-run', 'willis-hill'],
  ])('does not cross the barrier between %s and %s, though musketry does', (from, to) => {
    expect(battle({ Zook: from }).order('Hancock', 'move', to).play().manoeuvreOf('Zook').path[1]).not.toBe(
      areaId(to),
    );
    const facing = battle({ Zook: from, Cooke: to }).play();
    expect([facing.all('manoeuvre').length, facing.fireAt(from).points]).toEqual([0, 5]);
  });

  const FULL = { Nagle: 'depot', Ferrero: 'depot', Hawkins: 'depot', Harland: 'depot' };

  test('passes through a full area, waits behind one, and steps in when there is room', () => {
    const ordered = (to: string) =>
      battle({ ...FULL, Zook: 'court-house' })
        .order('Hancock', 'move', to)
        .play();
    expect(ordered('ferneyhoughs').where('Zook')).toEqual(['ferneyhoughs']);
    const game = ordered('depot');
    expect(game.where('Zook')).toEqual(['lower-town']);
    expect(game.play().order('Nagle', 'move', 'ferneyhoughs').play().where('Zook')).toEqual(['depot']);
  });

  test('ranks an area by good order, then freshness, then size', () => {
    const game = battle({
      Nagle: ['depot', { status: 'disordered' }],
      Hawkins: ['depot', { stands: 8 }],
      Palmer: 'depot',
      Harland: 'ferneyhoughs',
    });
    game.order('Harland', 'move', 'depot').play({ manoeuvre: { Nagle: 1 } });
    expect(['Harland', 'Palmer', 'Hawkins', 'Nagle'].map((name) => game.unit(name).rank)).toEqual([
      0, 1, 2, 3,
    ]);
  });
});

describe('going back', () => {
  /** It totals 0 in good order, or else 1. */
  const shaken = (name: string, area: string, status, others: Troops = {}, setting: Setting = {}) =>
    battle({ [name]: [area, { stands: 4, status }], ...others }, setting).play({
      manoeuvre: { [name]: status === 'good' ? 1 : 2 },
    });
  const fateOf = (game) => game.all('unit-lost').map(({ how }) => how);

  test('ends at the side’s edge or bridge', () => {
    expect(shaken('Zook', 'depot', 'disordered').where('Zook')).toEqual(['lower-town']);
    expect(shaken('Gregg', 'military-road-east', 'disordered', {}, SOUTH).where('Gregg')).toEqual(['yerbys']);
  });

  test('goes on through a full area', () => {
    const full = Object.fromEntries(
      ['Nagle', 'Ferrero', 'Hawkins', 'Harland'].map((name) => [name, 'depot']),
    );
    const others = { ...full, Cobb: 'fair-ground', Cooke: 'hazel-run' };
    const game = battle({ Zook: ['railroad-cut', { stands: 4 }], ...others }).play({
      manoeuvre: { Zook: 2 },
    });
    expect(game.all('goes-back')[0].path.map(areaName)).toEqual(['railroad-cut', 'depot', 'lower-town']);
  });

  test('into a swamp breaks a brigade', () => {
    const game = shaken('Sinclair', 'military-road-east', 'good', {
      Lane: 'lanes-embankment',
      Thomas: 'military-road-west',
    });
    expect(game.unit('Sinclair')).toMatchObject({ area: 'drainage-ditch', status: 'broken' });
  });

  test('cornered at its own edge, a brigade leaves the field and comes on again two turns later', () => {
    const round = { Kimball: 'north-wall', Zook: 'maryes-heights', Sully: 'stansburys-hill' };
    const game = battle({ Semmes: 'plank-road-west', ...round }).order(
      'Kimball',
      'attack',
      'plank-road-west',
    );
    game.play({ charge: { 'plank-road-west': [5, 3] } });
    expect(game.unit('Semmes')).toMatchObject({ area: null, stands: 9 });
    expect(game.play().play().play().where('Semmes')).toEqual([null]);
    expect(game.play().play().where('Semmes')).toEqual(['lees-hill']);
  });

  test('with no way out, a brigade surrenders', () => {
    const ring = {
      Cobb: 'sunken-road',
      Ransom: 'willis-hill',
      Perry: 'north-wall',
      Semmes: 'plank-road-west',
    };
    const game = shaken('Zook', 'maryes-heights', 'good', ring);
    expect([fateOf(game), game.field.lost.union]).toEqual([['surrenders'], 8]);
  });

  test('a broken Union brigade surrenders if the enemy holds its nearest bridge', () => {
    expect(fateOf(shaken('Zook', 'depot', 'disordered', { Cobb: 'lower-town' }))).toEqual(['surrenders']);
    expect(fateOf(shaken('Zook', 'depot', 'good', { Cobb: 'lower-town' }))).toEqual([]);
    expect(fateOf(shaken('Zook', 'depot', 'disordered', { Cobb: 'upper-town' }))).toEqual([]);
  });

  test.each([
    [1, ['flees']],
    [2, []],
  ])('a broken brigade at its bridge rolls %d to rally', (die, fate) => {
    const game = battle({ Zook: ['lower-town', { status: 'broken' }] }).play({ manoeuvre: { Zook: die } });
    expect(fateOf(game)).toEqual(fate);
  });
});
