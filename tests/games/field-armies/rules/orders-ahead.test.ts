import { expect, it } from 'vitest';
import { ahead, frontMarker } from '../../../../src/games/field-armies/rules/orders-ahead';
import { example } from './support/example';
import { discardAll, march, marker } from './support/orders';

const facing = () =>
  example({
    roads: 'depot-camp-ford-town-rear',
    union: { camp: 'A IIII', depot: 'B II' },
    confederate: { rear: 'E IIII' },
  });

it('drafts an attack up to the battle, with no die rolled and no answer from the enemy', () => {
  const game = facing().withMarkers('A', 'B', 'E');
  const { state, order } = ahead.draft(game.scenario, game.state, march('A', 'ford town rear')(game));
  expect(order).toMatchObject({ attacks: true });
  expect(state.board).toMatchObject({ active: 'union', step: 'activation', battle: null });
  expect(state.board.sleighs[game.id('A')]?.area).toBe(game.area('town'));
});

it('drops a march to a place that the enemy has reached first, and goes on to the next order', () => {
  const game = facing().withMarkers('A', 'B', 'B', 'E');
  const orders = [march('A', 'ford town'), march('B', 'camp')].map(
    (said) => ahead.draft(game.scenario, game.state, said(game)).order!,
  );
  const follow = (left = orders) => ahead.follow(game.scenario, game.view('union'), left);
  expect(follow()).toMatchObject({ action: orders[0].action, used: 1 });

  game.play(() => ({ type: 'discard', army: game.id('B') })).play(march('E', 'town'));
  game.play(() => ({ type: 'consult' }));
  expect(follow()).toMatchObject({ action: orders[1].action, used: 2 });
  expect(follow().words).toMatch(/^No longer possible: army A to/);
  expect(follow([]).action).toEqual(discardAll(game));
});

it('puts the first marker on the army nearest the enemy', () => {
  const game = facing().until('union markers');
  expect(frontMarker(game.scenario, game.board).action).toEqual(marker('A')(game));
});
