import { expect, it } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import type { Move } from '../../../../src/games/blocks/rules/actions';
import { holdsEnemy } from '../../../../src/games/blocks/rules/move-refusal';
import { oddsOfAttack, oddsOfBattle } from '../../../../src/games/blocks/rules/odds';
import { CAMPAIGNS } from './support/campaigns';
import { example } from './support/example';
import type { Sketch } from './support/sketch';

function oddsOn(confederate: Sketch['confederate'], leaders?: Sketch['leaders']) {
  const game = example({ union: { ford: 'II 12, V 12' }, confederate, leaders });
  // The set-up is published, so there is nothing to guess until the enemy has had time to move.
  game.pass(4);
  const move: Move = {
    type: 'move',
    path: [game.area('ford'), game.area('town')],
    orders: ['II', 'V'].map((block) => ({ block: game.id(block), order: 'march' })),
  };
  return oddsOfAttack(game.scenario, game.view('union'), move);
}

it('two corps against one are given the chance and the losses in the rulebook’s table', () => {
  const [worst, best] = oddsOn({ town: 'Hill 12' });
  expect(best).toEqual(worst);
  expect(worst.attackerWins).toBeCloseTo(0.91, 1);
  expect(worst.losses.union).toBeCloseTo(0.05 * 24, 0);
  expect(worst.losses.confederate).toBeCloseTo(0.23 * 12, 0);
});

it('a face-down block that may be a corps or a brigade gives a range', () => {
  const [worst, best] = oddsOn({ town: 'Hill 12', hill: 'Hoke 2' });
  expect(worst.losses.union).toBeGreaterThan(2 * best.losses.union);
  expect(worst.attackerWins).toBeLessThan(best.attackerWins);
});

it('the odds are the same when the enemy’s hidden blocks have changed places', () => {
  const game = example({ union: { ford: 'II 12' }, confederate: { town: 'Hill 12', hill: 'Hoke 2' } });
  game.pass(4);
  const move: Move = {
    type: 'move',
    path: [game.area('ford'), game.area('town')],
    orders: [{ block: game.id('II'), order: 'march' }],
  };
  const before = oddsOfAttack(game.scenario, game.view('union'), move);
  const [hill, hoke] = ['Hill', 'Hoke'].map((name) => game.state.blocks[game.id(name)]);
  [hill.area, hoke.area] = [hoke.area, hill.area];
  expect(oddsOfAttack(game.scenario, game.view('union'), move)).toEqual(before);
});

it('the help that Lee could send lowers the odds', () => {
  const confederate = { town: 'Hill 12', hill: 'Ewell 12' };
  const [alone] = oddsOn(confederate);
  const [helped] = oddsOn(confederate, [{ name: 'Lee', side: 'confederate', area: 'hill', reaction: 6 }]);
  expect(helped.attackerWins).toBeLessThan(alone.attackerWins - 0.3);
});

it.each(CAMPAIGNS)('every attack and round of a random game of $id has odds', ({ referee }) => {
  const chances: number[] = [];
  // Three turns at random may see no attack.
  for (let seed = 1; seed <= 9 && chances.length === 0; seed++)
    playOut(referee, seed, ({ view }, action) => {
      if (action.type === 'move' && holdsEnemy(view, action.path.at(-1)!))
        chances.push(...oddsOfAttack(referee.scenario, view, action).map(({ attackerWins }) => attackerWins));
      if (action.type === 'fight-on')
        chances.push(oddsOfBattle(referee.scenario, view, view.battle!.area).attackerWins);
    });
  expect(chances).not.toEqual([]);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
});
