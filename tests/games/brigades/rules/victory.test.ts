import { expect, test } from 'vitest';
import { conditionCounts, footholdsOf, verdictOf } from '../../../../src/games/brigades/rules/victory';
import { areaName, battle, scenario, termsOf } from './support/battle';

test('a key position is the Union’s while a brigade stands in any part of it, and earns a foothold each half turn', () => {
  const game = battle({ Root: 'lanes-embankment', 'Gibbon 1': 'lanes-embankment' });
  game.order('Gibbon', 'move', 'military-road-west').play().play();
  expect(game.state.keys[1]).toMatchObject({ holder: 'union', lostBy: 'confederate', footholds: 2 });
  expect(areaName(game.state.keys[1].furthest.union)).toBe('military-road-west');
  expect(game.order('Gibbon', 'move', 'military-road-east').play().all('key')).toEqual([]);

  game.play().order('Gibbon', 'move', 'boggy-wood').order('Gibbon 1', 'hold').play();
  expect(game.state.keys[1]).toMatchObject({ holder: 'confederate', lostBy: 'union' });
  expect(footholdsOf(game.state)).toBe(4);
  game.play().order('Gibbon', 'move', 'drainage-ditch').play();
  expect(termsOf(game.manoeuvreOf('Root').roll)['key-lost']).toBe(-1);
});

test('batteries count against their command, and reserve guns only against the army', () => {
  const { field } = battle({}, { lost: { Whipple: 5 } });
  const destroyed = (id: number) => {
    const game = battle({}, { lost: { Whipple: 5, Early: 5 } });
    game.state.units[id].stands = 0;
    return conditionCounts(game.field).confederate;
  };
  const guns = scenario.units.filter(({ arm, side }) => arm === 'guns' && side === 'union');
  expect(conditionCounts(field)).toEqual({ union: 0, confederate: 3 });
  expect(destroyed(guns.find(({ command }) => scenario.commands[command!]?.name === 'Whipple')!.id)).toBe(4);
  expect(destroyed(guns.find(({ command }) => command === null)!.id)).toBe(3);
});

const [AHEAD, LEVEL] = [{ Ransom: 6, Stuart: 6 }, { Ransom: 6 }];

const WRECKED = Object.fromEntries(
  scenario.commands.filter(({ side }) => side === 'union').map(({ name, threshold }) => [name, threshold]),
);

test.each([
  [AHEAD, 0, 'union', 'decisive'],
  [LEVEL, 1, 'union', 'substantive'],
  [{}, 2, 'union', 'substantive'],
  [{}, 1, 'union', 'marginal'],
  [LEVEL, 0, 'confederate', 'marginal'],
  [{}, 0.5, 'confederate', 'marginal'],
  [WRECKED, 0.5, 'confederate', 'substantive'],
  [{}, 0.25, 'confederate', 'substantive'],
  [{}, 0, 'confederate', 'decisive'],
])('with losses of %j and %d times its footholds, the verdict is %s, %s', (lost, share, winner, level) => {
  const game = battle({}, { lost });
  game.state.keys[0].footholds = share * scenario.campaign.footholds;
  expect(verdictOf(game.field)).toEqual({ winner, level });
});
