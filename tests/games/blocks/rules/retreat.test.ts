import { describe, expect, it } from 'vitest';
import { withdrawalCost } from '../../../../src/games/blocks/rules/prospects';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, fightOn, march, retreat, withdraw } from './support/orders';

/** II Corps and Ewell fight a round without loss, and it is Ewell's turn to choose. */
const standing = (sketch: object) =>
  assault('II 12', 'Ewell 12', sketch).play(fight('town'), fire(4), fire(4)).play(fightOn);

describe('pursuit fire', () => {
  it('is one die for each block in line, hitting on a 6', () => {
    const game = assault('A 3, B 3, C 3, D 3, E 3, F 3, G 3', 'Ewell 12').play(
      fight('town'),
      fire(6),
      fire(4),
    );
    expect(game.play(fightOn).play(withdraw, fire(6, 2)).sp('Ewell')).toEqual([10]);
  });

  it('comes from garrisons too, but not from cavalry that cannot fight', () => {
    const game = assault('II 12', 'Ewell 3, Guard garrison 3, Hampton cavalry 3').play(
      fight('town'),
      fire(4),
      fire(2),
    );
    expect(game.play(withdraw, fire(2, 2)).sp('II')).toEqual([10]);
  });
});

describe('an attacker’s retreat', () => {
  it('is one link, the last that it came by', () => {
    const game = example({ union: { camp: 'II 12' }, confederate: { town: 'Ewell 12 entrenched' } });
    game.play(march('II', 'ford town')).pass().play(fight('town'), fire(3), fire(5)).play(withdraw, fire(1));
    expect([game.where('II'), game.holder('town'), game.block('Ewell').entrenched]).toEqual([
      'ford',
      'confederate',
      true,
    ]);
  });
});

describe('a defender’s retreat', () => {
  it('goes where he chooses, but not to the enemy, his objectives or where the attack came from', () => {
    const game = standing({
      roads: 'camp-town-rear town-wood town-hill town-mill town-farm',
      union: { hill: 'Wilson cavalry 3' },
      unionHolds: ['wood', 'mill'],
      objectives: [
        { area: 'mill', vp: 1 },
        { area: 'farm', vp: 1 },
      ],
    }).play(withdraw, fire(1));
    expect([game.asked, game.offeredAreas]).toEqual(['confederate retreat', ['farm', 'rear', 'wood']]);
    expect(game.refusal(retreat('camp'))).toBe('not-offered');
    expect([game.play(retreat('wood')).where('Ewell'), game.holder('wood')]).toEqual(['wood', 'confederate']);
  });

  it('avoids an area that another of this turn’s attacks came from', () => {
    const game = example({
      roads: 'camp-town-rear town-wood-hill',
      union: { camp: 'II 12', wood: 'V 12' },
      confederate: { town: 'Ewell 12', hill: 'Hood 8' },
    });
    game.play(march('II', 'town')).play(march('V', 'hill')).pass().play(fight('town'), fire(4), fire(4));
    expect(game.play(fightOn).play(withdraw, fire(1)).where('Ewell')).toBe('rear');
  });

  it('takes every block, and leaves the trenches behind', () => {
    const game = assault('II 12', 'Ewell 3 entrenched, Hood 3').play(fight('town'), fire(3), fire(3));
    game.play(fightOn).play(withdraw, fire(1));
    expect([game.where('Ewell Hood'), game.block('Ewell').entrenched]).toEqual(['rear rear', false]);
  });

  it('surrenders the garrisons, before pursuit fire', () => {
    const game = assault('II 12', 'Ewell 3, Guard garrison 6').play(fight('town'), fire(4), fire(3));
    game.play(fightOn).play(withdraw, fire(1, 1));
    expect([game.where('Ewell Guard'), game.sp('Ewell'), game.state.losses.confederate]).toEqual([
      'rear lost',
      [2],
      7,
    ]);
  });
});

describe('a defender who is cut off', () => {
  it('takes pursuit fire twice, and goes to a friendly area within two links', () => {
    const game = standing({ roads: 'far-wood-camp-town' }).play(withdraw, fire(1, 1), fire(1, 1));
    expect([game.where('Ewell'), game.sp('Ewell')]).toEqual(['wood', [10]]);
  });

  it('takes it even at nightfall', () => {
    const quiet = [fire(4), fire(2)];
    const game = assault('II 12', 'Ewell 6', { roads: 'wood-camp-town' }).play(fight('town'), ...quiet);
    expect(
      game
        .nextRound(...quiet)
        .nextRound(...quiet, fire(1, 1), fire(1, 1))
        .sp('Ewell'),
    ).toEqual([4]);
  });

  it('surrenders if there is none', () => {
    const game = standing({ roads: 'far-wood-camp-town', unionHolds: ['wood'] }).play(withdraw);
    expect([game.where('Ewell'), game.vp.union, game.holder('town')]).toEqual(['lost', 4, 'union']);
  });

  it('may not slip through enemy blocks', () => {
    const game = example({
      roads: 'wood-camp-town',
      union: { camp: 'II 12, V 12' },
      confederate: { town: 'Ewell 12' },
    });
    game.play(march('II', 'town')).pass().play(fight('town'), fire(4), fire(4));
    expect(game.play(fightOn).play(withdraw).where('Ewell')).toBe('lost');
  });

  it('may not take the way back of attackers whose battle is still to come', () => {
    // V Corps passes through the fort without taking it, so the fort is still friendly to Ewell.
    const game = example({
      roads: 'town-camp-fort-hill',
      fortresses: { fort: 1 },
      union: { camp: 'II 12, V 12' },
      confederate: { town: 'Ewell 12', hill: 'Hood 8' },
    });
    game.play(march('II', 'town')).play(march('V', 'fort hill')).pass().play(fight('town'), fire(4), fire(4));
    expect(game.play(fightOn).play(withdraw).where('Ewell')).toBe('lost');
  });
});

describe('defenders with no line of supply', () => {
  const SUPPLY_ROLL = 1;
  /** The depot lies behind the Union's camp. Nobody is hit in the first round, and it is Ewell's turn to choose. */
  const cutOff = (attackers: string, dice: number, sources = ['depot']) =>
    assault(attackers, 'Ewell 4', { roads: 'depot-camp-town-rear', sources: { confederate: sources } })
      .play(fight('town'), fire(dice), fire(2))
      .play(fightOn);

  it('surrender if they give way at three to one, and are warned of it', () => {
    const game = cutOff('II 12', 4);
    expect(withdrawalCost(game.scenario, game.view('table'), 'confederate').surrenders).toBe('all');
    expect(game.play(withdraw).state.losses.confederate).toBe(4);
    expect(game.holder('town')).toBe('union');
  });

  it('get away from smaller odds', () => {
    expect(cutOff('II 11', 4).play(withdraw, fire(1), SUPPLY_ROLL).where('Ewell')).toBe('rear');
  });

  it('are not stranded next to supply, or on a source', () => {
    expect(cutOff('II 12', 4, ['rear']).play(withdraw, fire(1)).where('Ewell')).toBe('rear');
    expect(cutOff('II 12', 4, ['town']).play(withdraw, fire(1), SUPPLY_ROLL).where('Ewell')).toBe('rear');
  });
});
