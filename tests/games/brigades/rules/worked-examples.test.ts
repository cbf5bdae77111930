// The examples of play that the rules were designed with.
import { expect, test } from 'vitest';
import { timeOf } from '../../../../src/games/brigades/rules/clock';
import { conditionOf } from '../../../../src/games/brigades/rules/field';
import { conditionCounts } from '../../../../src/games/brigades/rules/victory';
import { battle, scenario, termsOf, unitId } from './support/battle';

const GUNS = { 'Longstreet 1': 'maryes-heights', 'Longstreet 2': 'maryes-heights' };

test.each([
  [7, 'worn', 7, 'half-move', 'fair-ground'],
  [5, 'spent', 5, 'stays', 'west-town'],
])('1. a disordered brigade with %d of its 10 stands rallies', (stands, condition, total, result, area) => {
  const game = battle({ Kimball: ['west-town', { stands, status: 'disordered' }] }, { corps: true });
  game.order('French', 'move', 'sunken-road').play({ manoeuvre: { Kimball: 5 } });
  expect(conditionOf(game.field, game.state.units[unitId('Kimball')])).toBe(condition);
  expect(game.manoeuvreOf('Kimball')).toMatchObject({ roll: { total }, result, rallies: true });
  expect(game.unit('Kimball')).toMatchObject({ area, status: 'good' });
});

const atTheWall = () =>
  battle({ Kimball: 'fair-ground', Palmer: 'fair-ground', Cobb: 'sunken-road', ...GUNS })
    .order('French', 'attack', 'sunken-road')
    .play({ fire: { 'fair-ground': 8 }, charge: { 'sunken-road': [9, 4] } });

test('2. Cobb and two batteries fire at the chargers', () => {
  const game = atTheWall();
  expect(game.fireAt('fair-ground')).toMatchObject({ points: 14, roll: { total: 12 }, lost: 1 });
  expect(game.unit('Kimball')).toMatchObject({ stands: 9, status: 'disordered' });
  expect(game.unit('Palmer')).toMatchObject({ stands: 7, status: 'disordered' });
});

test('3. hard pressed from the front, the Sunken Road holds', () => {
  const game = atTheWall();
  expect(game.termsAt('sunken-road')).toEqual({
    chargers: { fresh: 2, supported: 1, disordered: -1, 'lost-to-fire': -1 },
    defenders: { fresh: 2, exceptional: 1, ground: 2, outnumbered: -1 },
  });
  expect(game.chargeAt('sunken-road')).toMatchObject({
    rounds: [{ chargers: { total: 10 }, defenders: { total: 8 } }],
    result: 'hard-pressed',
    taken: false,
  });
  expect(game.unit('Cobb')).toMatchObject({ area: 'sunken-road', stands: 10, status: 'disordered' });
  expect(game.where('Kimball', 'Palmer')).toEqual(['fair-ground', 'fair-ground']);
});

test.each([
  [8, 'good'],
  [9, 'disordered'],
])('4. two brigades fire at the Sunken Road and roll %d', (die, status) => {
  const game = battle({ Kimball: 'fair-ground', Zook: 'fair-ground', Cobb: 'sunken-road' });
  const { points, roll } = game.play({ fire: { 'sunken-road': die } }).fireAt('sunken-road');
  expect([points, termsOf(roll)]).toEqual([9, { 'fire-points': 3, cover: -3 }]);
  expect(game.unit('Cobb').status).toBe(status);
});

test('5. two brigades come out of the Boggy Wood and drive Gregg off the Military Road', () => {
  const game = battle({ Sinclair: 'boggy-wood', Magilton: 'boggy-wood', Gregg: 'military-road-east' });
  game.order('Meade', 'attack', 'military-road-east').play({ charge: { 'military-road-east': [7, 4] } });
  expect(game.termsAt('military-road-east')).toEqual({
    chargers: { fresh: 2, supported: 1 },
    defenders: { fresh: 2, ground: 1, outnumbered: -2 },
  });
  expect(game.chargeAt('military-road-east').result).toBe('driven-back');
  expect(game.unit('Gregg')).toMatchObject({ stands: 8, area: 'yerbys', status: 'disordered' });
  expect(game.where('Sinclair', 'Magilton')).toEqual(['military-road-east', 'military-road-east']);
  expect(termsOf(game.play().manoeuvreOf('Gregg').roll)['key-lost']).toBe(-1);
});

test.each([
  [22, -2],
  [40, -1],
])('6. II Corps loses its 19th stand, with army losses at 40 to %d', (confederate, term) => {
  const game = battle(
    { Kimball: 'fair-ground', Cobb: 'sunken-road', ...GUNS },
    { lost: { 'II Corps': 18, 'I Corps': 21, 'A. P. Hill': confederate } },
  ).play({ fire: { 'fair-ground': 9 } });
  expect(termsOf(game.manoeuvreOf('Kimball').roll)).not.toHaveProperty('heavy-casualties');
  expect(game.field.lost).toEqual({ union: 40, confederate });
  expect(game.all('heavy-casualties').map(({ command }) => scenario.commands[command].name)).toEqual([
    'II Corps',
  ]);
  expect(termsOf(game.play().play().manoeuvreOf('Kimball').roll)['heavy-casualties']).toBe(term);
});

test('7. at twilight three batteries can do nothing at 3 links, and then cannot reach', () => {
  const troops = { Harland: 'depot', 'Ransom 1': 'maryes-heights', ...GUNS };
  const shot = battle(troops, { turn: 14 })
    .play({ fire: { depot: 10 } })
    .fireAt('depot');
  expect(timeOf(scenario, 14)).toBe('4:40');
  expect(shot).toMatchObject({ points: 3, result: 'nothing' });
  expect(termsOf(shot.roll)).toEqual({ 'fire-points': 0, twilight: -2 });
  expect(battle(troops, { turn: 15 }).play().all('fire')).toEqual([]);
});

test('8. the Confederacy wins on conditions, 3 to 2', () => {
  const lost = { 'II Corps': 19, 'I Corps': 20, 'VI Corps': 21, 'A. P. Hill': 19, Early: 8, Hood: 8 };
  const game = battle({ Sinclair: 'military-road-east' }, { side: 'confederate', turn: 16, lost }).play();
  expect(game.field.lost).toEqual({ union: 60, confederate: 35 });
  expect(conditionCounts(game.field)).toEqual({ union: 2, confederate: 3 });
  expect(game.state.result?.winner).toBe('confederate');
});
