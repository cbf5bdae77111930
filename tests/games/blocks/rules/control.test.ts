import { expect, it } from 'vitest';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, march, shift } from './support/orders';

const PRIZES = [
  ['an objective', { objectives: [{ area: 'ford', vp: 2 }] }],
  ['a fortress', { fortresses: { ford: 2 } }],
] as const;

it.each(['II 12', 'II cavalry 3'])('gives an ordinary area to a block that passes or stops: %s', (block) => {
  const game = example({ union: { camp: block } }).play(march('II', 'ford town'));
  expect(['camp', 'ford', 'town', 'hill'].map((area) => game.holder(area))).toEqual([
    'union',
    'union',
    'union',
    'confederate',
  ]);
});

it('gives an area to the last side through it, for all to see', () => {
  const game = example({ union: { ford: 'II 12' }, confederate: { hill: 'Ewell 12' } });
  game
    .play(march('II', 'town'))
    .pass(2)
    .play(march('II', 'ford camp'))
    .pass()
    .play(march('Ewell', 'town ford'));
  expect(game.holder('town')).toBe('confederate');
  expect(game.view('union').control).toEqual(game.state.control);
  expect(game.view('table').control).toEqual(game.state.control);
});

it.each(PRIZES)('gives %s only to infantry that stops there', (_, prize) => {
  const game = example({
    union: { camp: 'II 12, V 12, Wilson cavalry 3, Sheridan battle-cavalry' },
    ...prize,
  });
  game.play(march('II', 'ford town')).play(march('Wilson Sheridan', 'ford'));
  expect(game.holder('ford')).toBe('confederate');
  expect(game.play(shift('V', 'ford')).holder('ford')).toBe('union');
});

it.each(PRIZES)('counts infantry as stopped in %s once it gives up the rest of its march', (_, prize) => {
  const game = example({ union: { camp: 'II 12' }, confederate: { ford: 'Imboden cavalry 2' }, ...prize });
  expect(game.play(march('II', 'ford'), 6).holder('ford')).toBe('confederate');
  expect(game.pass().holder('ford')).toBe('union');
});

it('does not give an objective to battle cavalry that wins it', () => {
  const game = assault('Sheridan battle-cavalry', 'Jones 1', { objectives: [{ area: 'town', vp: 2 }] });
  game.play(fight('town'), fire(1, 1), fire(1));
  expect(game.where('Sheridan Jones')).toBe('town lost');
  expect(game.holder('town')).toBe('confederate');
});

it('leaves an attacked area with its defender until the battle is won', () => {
  const game = assault('II 12', 'Jones 1');
  expect(game.holder('town')).toBe('confederate');
  expect(game.play(fight('town'), fire(4, 1), fire(1)).holder('town')).toBe('union');
});
