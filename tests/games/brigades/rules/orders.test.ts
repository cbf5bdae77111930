import { expect, test } from 'vitest';
import type { Action } from '../../../../src/games/brigades/rules/actions';
import { corpsLeaderAt, divisionLeaderAt } from '../../../../src/games/brigades/rules/leaders';
import { areaId, areaName, arrivalId, battle, corpsId, divisionId, ordering, SOUTH } from './support/battle';

const orderOf = (game, name) => game.state.divisions[divisionId(name)].order;
const ride = (corps, division) =>
  ({ type: 'ride', corps: corpsId(corps), division: divisionId(division) }) as const;
const holdBack = (name) => ({ type: 'hold-back', arrival: arrivalId(name), held: true }) as const;
const PLAY_ON = { type: 'end', orders: [], playOn: true } as const;
const always = (face: number) => ({ roll: () => NaN, draw: () => face - 1 });

test('an order tells nothing, and stands from turn to turn', () => {
  const game = battle({ Phelps: 'smithfield' }).order('Doubleday', 'move', 'hamiltons-crossing');
  expect(game.events).toEqual([]);
  expect(game.play({ manoeuvre: { Phelps: 2 } }).where('Phelps')).toEqual(['pelhams-corner']);
  expect(game.play().play().where('Phelps')).toEqual(['hamiltons-crossing']);
});

test('a brigade’s own order lasts until its division has a new one', () => {
  const game = battle({ Phelps: 'smithfield', Rogers: 'smithfield' });
  game.order('Doubleday', 'move', 'mannsfield').order('Rogers', 'hold').play();
  expect(game.where('Phelps', 'Rogers')).toEqual(['mannsfield', 'smithfield']);
  expect(game.play().order('Doubleday', 'move', 'mannsfield').play().where('Rogers')).toEqual(['mannsfield']);
});

test('a move never charges, nor does a spent brigade', () => {
  const troops = { Kimball: 'fair-ground', Cobb: 'sunken-road' };
  expect(battle(troops).order('French', 'move', 'sunken-road').play().all('charge')).toEqual([]);
  const spent = battle({ ...troops, Kimball: ['millrace', { stands: 5 }] });
  expect(spent.order('French', 'attack', 'sunken-road').play().where('Kimball')).toEqual(['millrace']);
});

test('an attack becomes a move once its area is taken', () => {
  const game = battle({ Root: 'slaughter-pen', Lane: 'lanes-embankment' });
  game.order('Gibbon', 'attack', 'lanes-embankment').play({ charge: { 'lanes-embankment': [4, 5] } });
  expect(orderOf(game, 'Gibbon').type).toBe('attack');
  game.play().play({ charge: { 'lanes-embankment': [8, 4] } });
  expect(orderOf(game, 'Gibbon')).toEqual({ type: 'move', to: areaId('lanes-embankment') });
});

test('a rest goes back, though open ground in front is nearer, and becomes a hold', () => {
  const game = battle({ Pender: 'bernards-cabins', Root: 'lanes-embankment' }, SOUTH);
  expect(game.order('A. P. Hill', 'rest').play().where('Pender')).toEqual(['lansdowne-valley']);
  expect(orderOf(game, 'A. P. Hill')).toEqual({ type: 'hold' });
});

test('a division’s leader is with most of its stands, and a corps leader with the division that he is sent to', () => {
  const troops = { Kimball: 'depot', Palmer: 'west-town', 'J. Andrews': 'west-town', Zook: 'court-house' };
  const game = battle(troops, { corps: true });
  expect(areaName(divisionLeaderAt(game.field, divisionId('French')))).toBe('west-town');
  expect(areaName(corpsLeaderAt(game.field, corpsId('Couch')))).toBe('west-town');
  expect(areaName(corpsLeaderAt(game.act(ride('Couch', 'Hancock')).field, corpsId('Couch')))).toBe(
    'court-house',
  );
});

test.each<[Action, string]>([
  [ordering('McLaws', 'hold'), 'not-yours'],
  [ordering('Cobb', 'hold'), 'not-yours'],
  [holdBack('Stuart'), 'not-yours'],
  [
    { type: 'end', orders: [ordering('French', 'rest'), ordering('Early', 'rest')], playOn: false },
    'not-yours',
  ],
  [ordering('Whipple', 'hold'), 'lost'],
  [{ type: 'order', division: divisionId('French'), order: { type: 'move', to: 99 } }, 'no-such-area'],
  [ordering('Kimball', 'move', 'chatham'), 'no-way-there'],
  [ordering('Bayard', 'move', 'abatis'), 'no-way-there'],
  [ordering('union 1', 'move', 'upper-town'), 'fixed-guns'],
  [ordering('French 1', 'attack', 'sunken-road'), 'guns-cannot-charge'],
  [ordering('French 1', 'move', 'millrace'), 'guns-cannot-stand'],
  [ordering('French 1', 'move', 'ferneyhoughs'), 'out-of-reach'],
  [ride('Couch', 'Meade'), 'not-his-division'],
  [ride('Stoneman', 'Sickles'), 'not-on-the-field'],
  [holdBack('Sickles'), 'cannot-be-held'],
])('%j is refused as %s', (action, refusal) => {
  const troops = { Kimball: 'west-town', 'French 1': 'west-town', Bayard: 'depot', 'union 1': 'chatham' };
  expect(battle(troops, { lost: { Whipple: 20 } }).refusal(action)).toBe(refusal);
});

test('playing on skips a side’s questions until an arrival', () => {
  const game = battle({}, { arrivals: ['Robinson'] }).act(PLAY_ON);
  expect(game.state).toMatchObject({ turn: 1, side: 'confederate' });
  expect(game.act(PLAY_ON).state).toMatchObject({ turn: 3, side: 'confederate' });
  expect(game.play().state).toMatchObject({ turn: 4, side: 'union' });
});

test('playing on stops at a charge, at the loss of an area, and at the end', () => {
  const charging = battle({ Kimball: 'fair-ground', Cobb: 'sunken-road' });
  expect(charging.order('French', 'attack', 'sunken-road').act(PLAY_ON).state.playsOn.union).toBe(false);
  const shaken = battle({ Root: 'slaughter-pen', Lane: ['lanes-embankment', { stands: 6 }] });
  shaken.act(PLAY_ON, always(2)).act(PLAY_ON, always(2));
  expect(shaken.where('Lane')).not.toEqual(['lanes-embankment']);
  expect(shaken.state).toMatchObject({ turn: 2, side: 'union' });
  const quiet = battle({}).act(PLAY_ON).act(PLAY_ON);
  expect(quiet.all('half-turn')).toHaveLength(31);
  expect(quiet.refusal(PLAY_ON)).toBe('game-over');
});
