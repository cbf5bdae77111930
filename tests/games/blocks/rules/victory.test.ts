import { describe, expect, it } from 'vitest';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { endOrders, fight, march, shift, withdraw } from './support/orders';

describe('losses', () => {
  it('score 1 VP for each 3 SP, counted over the game', () => {
    const game = assault('II 12', 'Ewell 12')
      .play(fight('town'), fire(4, 2), fire(4, 2))
      .play(withdraw, fire(1));
    expect(game.vp).toEqual({ union: 0, confederate: 0 });
    game.play(march('Ewell', 'camp')).pass().play(fight('camp'), fire(4), fire(4)).play(withdraw, fire(1, 1));
    expect(game.vp).toEqual({ union: 1, confederate: 0 });
  });
});

describe('an objective', () => {
  const contested = (objective: object) =>
    example({
      turns: 3,
      objectives: [{ area: 'town', ...objective }],
      union: { ford: 'II 12' },
      confederate: { hill: 'Ewell 12' },
    });

  it('scores once, at the end, for the side that did not start with it', () => {
    expect(contested({ vp: 2.5 }).play(shift('II', 'town')).pass(6).vp).toEqual({
      union: 2.5,
      confederate: 0,
    });
    expect(contested({ vp: 2.5 }).pass(6).vp).toEqual({ union: 0, confederate: 0 });
  });

  it('scores nothing if it is taken back', () => {
    const game = contested({ vp: 2 }).play(shift('II', 'town')).pass(2).play(shift('II', 'ford')).pass();
    expect(game.play(shift('Ewell', 'town')).pass(3).vp).toEqual({ union: 0, confederate: 0 });
  });

  it('marked "each turn" scores when both sides have played, and not again at the end (S)', () => {
    const game = contested({ vp: 1, eachTurn: true }).play(shift('II', 'town'));
    expect([game.pass().vp.union, game.pass().vp.union, game.pass(4).vp.union]).toEqual([0, 1, 3]);
    expect(game.asked).toBe('nobody over');
  });

  it('marked "each turn" keeps what it has earned when it is taken back', () => {
    const game = contested({ vp: 1, eachTurn: true })
      .play(shift('II', 'town'))
      .pass(2)
      .play(shift('II', 'ford'));
    expect(game.pass().play(shift('Ewell', 'town')).pass(3).vp).toEqual({ union: 1, confederate: 0 });
  });
});

describe('sudden death', () => {
  const objectives = [{ area: 'town', suddenDeath: true }];

  it('ends the game at once, decisively, whatever the score', () => {
    const game = example({
      objectives,
      victory: { par: 50, substantive: 4, decisive: 8 },
      union: { ford: 'II 12' },
    });
    game.play(shift('II', 'town'));
    expect([game.state.result, game.moment.decision]).toEqual([{ winner: 'union', level: 'decisive' }, null]);
    expect(game.refusal(endOrders)).toBe('not-now');
  });

  it('can fall to the Confederacy, with a battle still unfought', () => {
    const game = example({
      objectives,
      first: 'confederate',
      union: { town: 'Guard garrison 1', camp: 'II 12' },
      confederate: { ford: 'Ewell 12, Hood 8' },
    });
    game
      .play(march('Ewell', 'town'))
      .play(march('Hood', 'camp'))
      .pass()
      .play(fight('town'), fire(4, 1), fire(1));
    expect([game.state.result, game.asked]).toEqual([
      { winner: 'confederate', level: 'decisive' },
      'nobody over',
    ]);
  });
});

describe('the result', () => {
  it.each([
    [8, 'union', 'decisive'],
    [7.5, 'union', 'substantive'],
    [4, 'union', 'substantive'],
    [3.5, 'union', 'marginal'],
    [0.5, 'union', 'marginal'],
    [0, 'confederate', 'marginal'],
    [-3.5, 'confederate', 'marginal'],
    [-4, 'confederate', 'substantive'],
    [-7.5, 'confederate', 'substantive'],
    [-8, 'confederate', 'decisive'],
  ])('of a lead %d over par is a %s %s victory', (margin, winner, level) => {
    const game = example({
      turns: 1,
      victory: { par: 2, substantive: 4, decisive: 8 },
      objectives: [
        { area: 'ford', vp: 12 + margin },
        { area: 'mill', vp: 10 },
      ],
      unionHolds: ['mill'],
      union: { camp: 'II 12' },
      confederate: { rear: 'Ewell 12' },
    });
    game.play(shift('II', 'ford')).pass().play(shift('Ewell', 'mill'));
    expect(game.state.result).toBeNull();
    expect(game.pass().view('table').result).toEqual({ winner, level });
  });
});
