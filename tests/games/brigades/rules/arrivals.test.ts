import { expect, test } from 'vitest';
import { divisionLeaderAt } from '../../../../src/games/brigades/rules/leaders';
import { areaName, arrivalId, battle, divisionId, SOUTH } from './support/battle';

const HILL = ['Rodes', 'Doles', 'Colquitt', 'Iverson'];

test('troops come in their turn with no roll, at the double quick, under an order given beforehand', () => {
  const game = battle({}, { turn: 3, arrivals: ['Whipple'] }).order('Whipple', 'move', 'deep-run');
  expect(game.play().where('Piatt')).toEqual([null]);
  game.play().play();
  expect(game.all('manoeuvre')).toEqual([]);
  expect(game.where('Piatt', 'Carroll', 'Whipple 1')).toEqual(['deep-run', 'deep-run', 'ferneyhoughs']);
});

test('they wait while the enemy holds their entry, and while there is no room', () => {
  const coming = (troops) => battle(troops, { ...SOUTH, turn: 2, arrivals: ['D. H. Hill'] }).play();
  expect(coming({ Phelps: 'hamiltons-crossing' }).all('arrives')).toEqual([]);
  const game = coming({ Hays: 'hamiltons-crossing' });
  expect(game.where(...HILL).filter((area) => area === null)).toHaveLength(1);
  game.play().order('Early', 'move', 'mine-road').play();
  expect(game.where(...HILL)).toEqual(HILL.map(() => 'hamiltons-crossing'));
});

test('the Confederacy may hold an arrival back until it has come', () => {
  const holding = (held: boolean) => ({ type: 'hold-back', arrival: arrivalId('D. H. Hill'), held }) as const;
  const game = battle({}, { ...SOUTH, turn: 2, arrivals: ['D. H. Hill'] });
  expect(game.act(holding(true)).play().where('Rodes')).toEqual([null]);
  expect(game.play().act(holding(false)).play().where('Rodes')).toEqual(['hamiltons-crossing']);
  expect(game.play().refusal(holding(true))).toBe('cannot-be-held');
});

test.each([
  ['Phelps', 'hamiltons-plain', 'massaponax-meadows'],
  ['Phelps', 'stage-road-south', null],
  ['Root', 'hamiltons-plain', null],
])('when %s moves to %s, Stuart is at %s in the next turn', (name, to, area) => {
  const game = battle({ [name]: 'pelhams-corner' }, { arrivals: ['Stuart'] }).order(name, 'move', to);
  expect(game.play().play().where('F. Lee')).toEqual([null]);
  expect(game.play().play().where('F. Lee')).toEqual([area]);
});

test('Anderson comes in the turn after the Sunken Road falls, and only then leads his division', () => {
  const game = battle({ Kimball: 'fair-ground', Perry: 'stansburys-hill' }, { arrivals: ['Anderson'] });
  const leader = () => areaName(divisionLeaderAt(game.field, divisionId('Anderson')));
  game.order('French', 'move', 'sunken-road').play().play();
  expect([game.where('Wilcox'), leader()]).toEqual([[null], null]);
  game.play().play();
  expect(game.all('arrives')).toHaveLength(4);
  expect(leader()).toBe('plank-road-west');
});

test.each([
  ['lansdowne-valley', 2],
  ['plank-road-west', 3],
])('a road off the field leads from the Mine Road to %s by turn %d', (to, turn) => {
  const game = battle({ Hoke: 'mine-road', Root: 'military-road-west' }, SOUTH).order('Early', 'move', to);
  while (game.play().state.turn <= turn) expect(game.where('Hoke')).toEqual([null]);
  expect(game.where('Hoke')).toEqual([to]);
});

test('an attack keeps to the field, since nobody can charge from off it', () => {
  const game = battle({ Hoke: 'mine-road', Root: 'lansdowne-valley' }, SOUTH);
  expect(game.order('Early', 'attack', 'lansdowne-valley').play().where('Hoke')).toEqual([
    'military-road-west',
  ]);
});
