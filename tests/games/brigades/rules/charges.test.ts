import { describe, expect, test } from 'vitest';
import { areaName, battle, type Setting, SOUTH, type Troops, unitId } from './support/battle';

/** The chargers attack the defenders' area, or some `goal` beyond it. */
function charging(chargers: Troops, defenders: Troops, setting: Setting = {}, goal?: string) {
  const game = battle({ ...chargers, ...defenders }, setting);
  const area = game.unit(Object.keys(defenders)[0]).area!;
  for (const name of Object.keys(chargers)) game.order(name, 'attack', goal ?? area);
  return { game, area };
}

describe('the terms', () => {
  function termsOf(chargers: Troops, defenders: Troops, setting?: Setting) {
    const { game, area } = charging(chargers, defenders, setting);
    const manoeuvre = Object.fromEntries(Object.keys(chargers).map((name) => [name, 10]));
    return game.play({ manoeuvre, charge: { [area]: [10, 1] } }).termsAt(area);
  }

  test.each<[Troops, Troops, Setting, object]>([
    [{ Root: ['smithfield', { stands: 6 }] }, { Hays: 'pelhams-corner' }, {}, { outnumbered: -1 }],
    [
      { Root: ['smithfield', { lowOnAmmunition: true }] },
      { Hays: 'pelhams-corner' },
      {},
      { fresh: 2, 'low-on-ammunition': -1 },
    ],
    [{ Root: 'smithfield' }, { Hays: 'pelhams-corner' }, {}, { fresh: 2 }],
    [
      { Sinclair: 'smithfield' },
      { Hays: 'pelhams-corner' },
      { corps: true },
      { fresh: 2, 'corps-leader': 1 },
    ],
    [{ Root: 'smithfield' }, { Hays: 'pelhams-corner' }, { corps: true }, { fresh: 2 }],
    [{ Bayard: 'smithfield' }, { Hays: 'pelhams-corner' }, {}, { fresh: 2, 'cavalry-charge': 1 }],
    [
      { Hoke: 'smithfield' },
      { Root: 'pelhams-corner' },
      SOUTH,
      { fresh: 2, exceptional: 1, 'confederate-charge': 1 },
    ],
    [
      { Archer: 'smithfield' },
      { Root: 'pelhams-corner' },
      { ...SOUTH, corps: true },
      { fresh: 2, 'corps-leader': 1, 'confederate-charge': 1 },
    ],
  ])('of %j at %j, %j', (chargers, defenders, setting, terms) => {
    expect(termsOf(chargers, defenders, setting).chargers).toEqual(terms);
  });

  test.each([
    [9, { fresh: 2 }],
    [8, { fresh: 2, outnumbered: -1 }],
    [6, { outnumbered: -2 }],
    [4, { spent: -2, outnumbered: -3 }],
  ])('of %d stands against 12 are %j', (stands, terms) => {
    expect(termsOf({ Berry: 'smithfield' }, { Hays: ['pelhams-corner', { stands }] }).defenders).toEqual(
      terms,
    );
  });

  test.each([
    [['fair-ground'], 'sunken-road', 2],
    [['north-wall'], 'sunken-road', undefined],
    [['fair-ground', 'north-wall'], 'sunken-road', undefined],
    [['plank-road'], 'north-wall', 2],
    [['plank-road'], 'stansburys-hill', 2],
    [['plank-road'], 'west-town', 2],
    [['sunken-road'], 'maryes-heights', 1],
    [['willis-hill'], 'maryes-heights', undefined],
    [['hamiltons-plain'], 'prospect-hill', 1],
    [['slaughter-pen'], 'lanes-embankment', 1],
    [['bernards-cabins'], 'lanes-embankment', undefined],
    [['boggy-wood'], 'hamiltons-plain', 1],
    [['drainage-ditch'], 'hamiltons-plain', undefined],
    [['hamiltons-plain'], 'drainage-ditch', 1],
    [['depot'], 'ferneyhoughs', 1],
    [['lower-crossing'], 'mannsfield', 1],
    [['mannsfield'], 'lower-crossing', undefined],
    [['howisons-farm'], 'abatis', undefined],
  ])('give ground, against a charge from %j at %s, of %s', ([one, other], area, ground) => {
    const chargers = { Root: one, ...(other && { Lyle: other }) };
    expect(termsOf(chargers, { Mahone: area }).defenders.ground).toBe(ground);
  });

  test.each([
    ['drainage-ditch', false, undefined],
    ['boggy-wood', false, -3],
    ['slaughter-pen', true, -3],
  ])(
    'of a defender charged from the Slaughter Pen and %s (in column: %s) have a flank of %s',
    (other, column, term) => {
      const { defenders } = termsOf(
        { Root: 'slaughter-pen', Lyle: other },
        { Lane: ['lanes-embankment', { column }] },
      );
      expect(defenders.outflanked).toBe(term);
    },
  );
});

test('two brigades charge over a link, four at an area, and two at a prepared line', () => {
  const NAMES = ['Kimball', 'Caldwell', 'Nagle', 'Ferrero', 'Harland'];
  function chargers(areas: string[], target: string) {
    const { game } = charging(Object.fromEntries(areas.map((area, nth) => [NAMES[nth], area])), {
      Mahone: target,
    });
    return game.play({ charge: { [target]: [10, 1] } }).chargeAt(target).chargers.length;
  }
  expect(chargers(['depot', 'depot', 'depot'], 'fair-ground')).toBe(2);
  expect(chargers(['depot', 'depot', 'millrace', 'millrace', 'plank-road'], 'fair-ground')).toBe(4);
  expect(chargers(['fair-ground', 'fair-ground', 'railroad-cut'], 'sunken-road')).toBe(2);
  expect(chargers(['fair-ground', 'fair-ground', 'plank-road'], 'north-wall')).toBe(2);
  expect(chargers(['howisons-farm', 'howisons-farm', 'abatis'], 'howisons-hill')).toBe(2);
});

test('a wall in the attacker’s hands is no prepared line', () => {
  const chargers = { Cobb: 'sunken-road', Cooke: 'maryes-heights', Semmes: 'maryes-heights' };
  const { game } = charging(
    chargers,
    { Nagle: ['north-wall', { stands: 30 }], Ferrero: 'north-wall' },
    SOUTH,
  );
  game.play({ charge: { 'north-wall': [10, 1] } });
  expect(game.chargeAt('north-wall').chargers).toHaveLength(3);
  expect(game.all('fire').flatMap(({ roll }) => roll.terms.map(({ name }) => name))).not.toContain(
    'massed-fire',
  );
});

test.each([
  ['north-wall', 17, 3],
  ['north-wall', 16, undefined],
  ['plank-road', 17, undefined],
])('chargers of %s who meet %d points have massed fire of %s', (area, stands, value) => {
  const { game } = charging({ Nagle: 'fair-ground' }, { Wilcox: [area, { stands }] });
  const { terms } = game.play({ charge: { [area]: [10, 1] } }).fireAt('fair-ground').roll;
  expect(terms.find(({ name }) => name === 'massed-fire')?.value).toBe(value);
});

test.each<[Troops, Troops, Setting, number]>([
  [{ Root: 'lanes-embankment' }, { Thomas: 'military-road-west' }, { lost: { 'I Corps': 25 } }, 1],
  [{ Root: 'lanes-embankment' }, { Thomas: 'military-road-west' }, { lost: { 'I Corps': 26 } }, 0],
  [{ Hoke: 'yerbys' }, { Root: 'military-road-west' }, { ...SOUTH, lost: { Early: 13 } }, 1],
  [{ Hoke: 'military-road-west' }, { Root: 'lanes-embankment' }, { ...SOUTH, lost: { Early: 13 } }, 0],
])(
  'heavy casualties stop all attacks but the defender’s on a key position: %j at %j, %j',
  (chargers, defenders, setting, count) => {
    const { game, area } = charging(chargers, defenders, setting);
    expect(game.play({ charge: count ? { [area]: [10, 1] } : {} }).all('charge')).toHaveLength(count);
  },
);

describe('the result', () => {
  // Each side has +3, for being fresh and supported.
  const CHARGERS = { Sinclair: 'pelhams-corner', Magilton: 'pelhams-corner' };
  const DEFENDERS = { Jenkins: 'hamiltons-plain', Gregg: 'hamiltons-plain', Corse: 'hamiltons-plain' };
  const fought = (dice: number[], more: Troops = {}) =>
    charging(CHARGERS, { ...DEFENDERS, ...more }).game.play({ charge: { 'hamiltons-plain': dice } });
  const linksBack = (game, name) =>
    (game.all('goes-back').find(({ unit }) => unit === unitId(name))?.path.length ?? 1) - 1;

  test.each([
    [8, 'swept-away', 8, 'broken'],
    [7, 'driven-back', 9, 'disordered'],
    [5, 'driven-back', 9, 'disordered'],
    [4, 'hard-pressed', 10, 'disordered'],
    [2, 'hard-pressed', 10, 'disordered'],
  ])('of %d against 1 is %s', (die, result, stands, status) => {
    const game = fought([die, 1]);
    expect(game.chargeAt('hamiltons-plain')).toMatchObject({ result, taken: true });
    expect(game.unit('Jenkins')).toMatchObject({ stands, status });
    expect(game.unit('Gregg')).toMatchObject({ stands: 9, status });
    expect(game.unit('Corse')).toMatchObject({ area: 'hamiltons-crossing', status: 'good' });
    expect(game.unit('Magilton')).toMatchObject({ area: 'hamiltons-plain', status: 'good' });
  });

  test.each([
    [2, 'checked', 10, 0],
    [4, 'checked', 10, 0],
    [5, 'faltered', 9, 1],
    [7, 'faltered', 9, 1],
    [8, 'repulsed', 8, 2],
  ])('of 1 against %d is %s', (die, result, stands, links) => {
    const game = fought([1, die]);
    expect(game.chargeAt('hamiltons-plain')).toMatchObject({ result, taken: false });
    expect(game.unit('Sinclair')).toMatchObject({ stands, status: 'disordered' });
    expect(game.unit('Magilton')).toMatchObject({ stands: 10, status: 'disordered' });
    expect([linksBack(game, 'Magilton'), game.unit('Jenkins').status]).toEqual([links, 'good']);
  });

  test('of a tie costs each lead a stand, disorders both sides, and is rolled again', () => {
    const game = fought([5, 5, 4, 5]);
    expect(game.chargeAt('hamiltons-plain')).toMatchObject({
      result: 'checked',
      lost: { union: 1, confederate: 1 },
    });
    expect(game.unit('Gregg').status).toBe('disordered');
  });

  test('costs a stand more for each point beyond 10, and sends the swept 2 links back', () => {
    const { game } = charging({ Root: 'depot' }, { Gregg: ['fair-ground', { column: true }] });
    game.play({ charge: { 'fair-ground': [10, 1] } });
    expect([game.unit('Gregg').stands, linksBack(game, 'Gregg')]).toEqual([5, 2]);
  });

  test.each([
    [2, false, { stands: 1, status: 'silenced', damaged: false }],
    [5, false, { stands: 1, status: 'silenced', damaged: true }],
    [5, true, { stands: 0 }],
    [8, false, { stands: 0 }],
  ])('of %d against 1 leaves guns (damaged: %s) %j', (die, damaged, guns) => {
    expect(fought([die, 1], { 'Early 1': ['hamiltons-plain', { damaged }] }).unit('Early 1')).toMatchObject(
      guns,
    );
  });

  test('against guns alone is their capture, with no roll', () => {
    const { game } = charging(CHARGERS, { 'Early 1': 'hamiltons-plain' });
    expect(game.play().all('unit-lost')).toMatchObject([{ how: 'captured' }]);
    expect(game.where('Sinclair')).toEqual(['hamiltons-plain']);
  });

  test.each([
    ['fair-ground', 'sunken-road', 7, true],
    ['fair-ground', 'sunken-road', 6, false],
    ['north-wall', 'sunken-road', 2, true],
    ['fair-ground', 'north-wall', 4, true],
  ])('from %s at %s, on %d against 1, takes it: %s', (from, area, die, taken) => {
    const { game } = charging({ Root: from }, { Semmes: area });
    expect(game.play({ charge: { [area]: [die, 1] } }).chargeAt(area).taken).toBe(taken);
  });

  test('of being swept off its own bridge is a Union brigade’s surrender', () => {
    const { game } = charging({ Hays: 'mannsfield' }, { Root: 'lower-crossing' }, SOUTH);
    game.play({ charge: { 'lower-crossing': [10, 1] } });
    expect(game.all('unit-lost')).toMatchObject([{ how: 'surrenders' }]);
  });
});

describe('a breakthrough', () => {
  const LINES = {
    Hays: 'smithfield',
    Walker: 'pelhams-corner',
    Gregg: 'hamiltons-plain',
    Thomas: 'hamiltons-crossing',
  };
  const attack = (goal: string, charge, turn = 2) => {
    const flanks = { Perry: 'stage-road-south', Paxton: 'massaponax-meadows' };
    return charging({ Root: 'mannsfield' }, { ...LINES, ...flanks }, { turn }, goal).game.play({ charge });
  };

  test('follows a sweep at once, with +1 and no fire, and leads to no other', () => {
    const game = attack('hamiltons-plain', { smithfield: [10, 1], 'pelhams-corner': [10, 1] });
    const fights = game.all('charge');
    expect(fights.map(({ area, result }) => [areaName(area), result])).toEqual([
      ['smithfield', 'swept-away'],
      ['pelhams-corner', 'swept-away'],
    ]);
    expect(game.termsAt('pelhams-corner').chargers.breakthrough).toBe(1);
    expect(game.events.slice(game.events.indexOf(fights[0])).map(({ type }) => type)).not.toContain('fire');
  });

  test('waits until the defender has given orders once', () => {
    expect(attack('hamiltons-plain', { smithfield: [10, 1] }, 1).where('Root')).toEqual(['smithfield']);
  });

  test('does not follow a lesser win, or go beyond the order', () => {
    expect(attack('hamiltons-plain', { smithfield: [7, 1] }).where('Root')).toEqual(['smithfield']);
    expect(attack('smithfield', { smithfield: [10, 1] }).where('Root')).toEqual(['smithfield']);
  });
});
