import { expect, it } from 'vitest';
import type { Move } from '../../../../src/games/blocks/rules/actions';
import { capOf, prospectsOf, whyNot, withdrawalCost } from '../../../../src/games/blocks/rules/prospects';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, march, pair } from './support/orders';

const crossing = () =>
  example({
    roads: 'camp-ford-bank~town-rear-mill bank-hill-town',
    union: { camp: 'II 12', bank: 'V 12, VI 12, Wilson cavalry 3' },
    confederate: { town: 'III 12 entrenched' },
  });

it('warns a paired attack of its pace, the river and the trenches, for 1 CAP', () => {
  const game = crossing();
  const move = pair('V VI', 'town')(game) as Move;
  expect(capOf(game.view('union'), move)).toBe(1);
  expect(prospectsOf(game.scenario, game.view('union'), move)).toEqual([
    { kind: 'paired', blocks: game.ids('V VI') },
    { kind: 'crossing', over: { kind: 'river', name: 'Run' } },
    { kind: 'trenches' },
  ]);
});

it('warns a long march of stragglers, and of having to join the blocks that came another way', () => {
  const game = crossing().play(march('V', 'hill town'));
  expect(prospectsOf(game.scenario, game.view('union'), march('II', 'ford bank town')(game) as Move)).toEqual(
    expect.arrayContaining([
      { kind: 'stragglers', blocks: 1 },
      { kind: 'apart', needs: [1, 2, 3] },
    ]),
  );
});

it.each([
  ['II', 'rear', 'too-far'],
  ['V', 'rear', 'enemy-in-the-way'],
  ['Wilson', 'town', 'cavalry-cannot-attack'],
])('says why %s cannot go to the %s', (block, area, reason) => {
  const game = crossing();
  expect(whyNot(game.scenario, game.view('union'), [game.block(block)], game.area(area))).toBe(reason);
});

it('tells each side what a withdrawal would cost', () => {
  const game = assault('II 3, V 3, VI 3', 'III 3, Guard garrison 2').play(fight('town'), fire(3), fire(2));
  const cost = (side: 'union' | 'confederate') => withdrawalCost(game.scenario, game.view('table'), side);
  expect(cost('union')).toEqual({ pursuit: 2, surrenders: null });
  expect(cost('confederate')).toEqual({ pursuit: 3, surrenders: 'garrisons' });
});
