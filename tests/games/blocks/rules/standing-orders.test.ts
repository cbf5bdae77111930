import { expect, it } from 'vitest';
import { orderFor } from '../../../../src/engine/standing-orders';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import type { Example } from './support/example';
import { fight, fightOn, noReaction, react, retreat, withdraw } from './support/orders';

function answer({ referee: { rules }, scenario, moment, referee }: Example, chosen = {}) {
  const view = referee.viewOfAsked(moment);
  return orderFor(rules, view, chosen, true)!.setting.answer(scenario, view, moment.decision!).action;
}

it.each([
  ['Ewell 7', 4, 3, {}, 'fight-on'],
  ['Ewell 6', 4, 2, {}, 'withdraw'],
  ['Ewell 6', 4, 2, { stand: '3-to-1' }, 'fight-on'],
  ['Ewell 4', 4, 2, { stand: '3-to-1' }, 'withdraw'],
  ['Ewell 4', 4, 2, { stand: 'never' }, 'fight-on'],
  ['Ewell 4 entrenched', 3, 3, {}, 'fight-on'],
  ['Ewell 3 entrenched', 3, 2, {}, 'withdraw'],
  ['Ewell 3, Guard garrison 1', 4, 2, {}, 'fight-on'],
])(
  'answers for %s against 12 SP, on %i dice to %i, under %o: %s',
  (defenders, attack, defence, chosen, type) => {
    const game = assault('II 12', defenders).play(fight('town'), fire(attack), fire(defence)).play(fightOn);
    expect(answer(game, chosen)).toEqual({ type });
  },
);

it('retreats to the strongest friends', () => {
  const sketch = {
    roads: 'camp-town-rear town-wood town-hill',
    confederate: { wood: 'Hood 4', hill: 'Hill 9' },
  };
  const game = assault('II 12', 'Ewell 12', sketch).play(fight('town'), fire(4), fire(4));
  game.play(fightOn).play(withdraw, fire(1));
  expect(answer(game)).toEqual(retreat('hill')(game));
});

it('sends the strongest block to help, unless told never to', () => {
  const game = assault('II 12', 'Ewell 12', {
    roads: 'camp-town-hill town-wood',
    leaders: [{ name: 'Lee', side: 'confederate', area: 'town', reaction: 6 }],
    confederate: { hill: 'Hill 7', wood: 'Hood 8' },
  });
  expect(answer(game)).toEqual(react('Hood', 'town')(game));
  expect(answer(game, { reaction: 'never' })).toEqual(noReaction(game));
});
