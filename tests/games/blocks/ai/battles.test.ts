import { describe, expect, it } from 'vitest';
import { forecast } from '../../../../src/games/blocks/ai/forecast';
import { SeededDice, seedFrom } from '../../../../src/engine/dice';
import { type Example, example } from '../rules/support/example';
import { endOrders, fight, march } from '../rules/support/orders';
import { planFor } from './support';

/** Opens the battle with dice that all miss. */
function afterOneRound(game: Example, area: string) {
  const dice = Object.assign(new SeededDice(seedFrom(1)), { roll: () => 1 });
  game.state = game.referee.rules.apply(game.scenario, game.state, fight(area)(game), dice).state;
  return game;
}

const attack = (union: string, confederate: string, more = {}) => {
  const game = example({ union: { ford: union }, confederate: { town: confederate }, ...more });
  const names = union.split(', ').map((block) => block.split(' ')[0]);
  return afterOneRound(game.play(march(names.join(' '), 'town')).play(endOrders), 'town');
};

describe('in battle the general', () => {
  it('breaks off a lost attack, which a beginner presses', () => {
    const game = attack('II 8', 'Hill 12 entrenched, Ewell 12 entrenched');
    expect(planFor(game)).toEqual([{ type: 'withdraw' }]);
    expect(planFor(game, 'easy')).toEqual([{ type: 'fight-on' }]);
  });

  it('presses an attack that is going well', () => {
    expect(planFor(attack('II 12, V 12', 'Hill 8'))).toEqual([{ type: 'fight-on' }]);
  });

  it('gives up a field that he cannot hold, but never his capital', () => {
    const answer = (more: object) => {
      const game = attack('II 12, V 12, VI 12', 'Hill 7', more);
      return planFor(game.play(() => ({ type: 'fight-on' })))[0].type;
    };
    expect(answer({})).toBe('withdraw');
    expect(answer({ objectives: [{ area: 'town', suddenDeath: true }] })).toBe('fight-on');
  });

  it('stands when he would have to surrender if he left', () => {
    const game = attack('II 12, V 12, VI 12', 'Hill 7', { sources: { confederate: ['camp'] } });
    expect(planFor(game.play(() => ({ type: 'fight-on' })))).toEqual([{ type: 'fight-on' }]);
  });

  it('sends Lee’s reserve to the battle that matters', () => {
    const game = example({
      roads: 'ford-town-hill-mill-camp hill-rear',
      union: { ford: 'II 12', camp: 'V 12' },
      confederate: { town: 'Hill 6', mill: 'Ewell 6', hill: 'Longstreet 12' },
      leaders: [{ name: 'Lee', side: 'confederate', area: 'hill', rating: 9, reaction: 6 }],
      objectives: [{ area: 'mill', vp: 10 }],
    });
    game.play(march('II', 'town')).play(march('V', 'mill')).play(endOrders);
    expect(planFor(game)).toEqual([{ type: 'react', block: game.id('Longstreet'), area: game.area('mill') }]);
  });
});

// The rules' own figures, from their table of 40,000 battles a row.
it.each([
  { attack: [36, 3], defence: [36, 3], dug: 0, walls: 0, wins: 0.371 },
  { attack: [44, 4], defence: [32, 3], dug: 0, walls: 0, wins: 0.546 },
  { attack: [38, 4], defence: [27, 3], dug: 3, walls: 0, wins: 0.265 },
  { attack: [24, 2], defence: [12, 1], dug: 0, walls: 0, wins: 0.914 },
  { attack: [24, 2], defence: [12, 1], dug: 1, walls: 0, wins: 0.581 },
  { attack: [44, 4], defence: [6, 2], dug: 0, walls: 2, wins: 0.474 },
])(
  'forecasts $attack against $defence (SP, blocks) near $wins',
  ({ attack, defence: [sp, blocks], dug, walls, wins }) => {
    const found = forecast(
      attack[0],
      attack[1],
      0,
      { sp, blocks, dug, garrison: 0 },
      { walls, holdsOut: walls > 0 },
    );
    expect(Math.abs(found.wins - wins)).toBeLessThan(0.06);
  },
);
