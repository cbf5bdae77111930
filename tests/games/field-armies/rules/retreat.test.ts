import { describe, expect, it } from 'vitest';
import { assault, NO_LUCK } from './support/assault';
import { advance, march, pass, retreat, roll } from './support/orders';
import type { Sketch } from './support/sketch';

/** The armies fight for the town and take their hits. The Union's die is `lead` above the Confederacy's. */
function battle(lead: number, sketch: Sketch = {}, [attacker, defender] = ['IIII', 'IIII']) {
  const game = assault(attacker, defender, sketch).until('reveal');
  game.play(roll, ...NO_LUCK, 1 + Math.max(lead, 0), 1 + Math.max(-lead, 0));
  return game.whileAt('hits');
}

describe('a beaten defender', () => {
  it('retreats 2 areas after a margin above 3, and the attacker may advance (S)', () => {
    const game = battle(4);
    expect([game.asked, game.retreats]).toEqual(['confederate retreat', ['hill rear']]);
    expect(game.refusal(retreat('hill'))).toBe('no-route');
    expect(game.play(retreat('hill rear')).asked).toBe('union advance');
    expect([game.play(advance).where('A'), game.holder('town')]).toEqual(['town', 'union']);
  });

  it('ends 2 areas away if it can, and sidles only if it cannot', () => {
    expect(battle(4, { roads: 'camp-town-hill-rear town-wood-hill' }).retreats).toEqual(['hill rear']);
    expect(battle(4, { roads: 'camp-town-hill town-wood-hill' }).retreats).toEqual([
      'hill wood',
      'wood hill',
    ]);
  });

  it('keeps to friendly ground if it can', () => {
    const roads = 'camp-town-hill town-wood';
    expect(battle(3, { roads, holds: { union: 'wood' } }).retreats).toEqual(['hill']);
    expect(battle(3, { roads, holds: { union: 'wood hill' } }).retreats).toEqual(['hill', 'wood']);
  });

  it('retreats 1 after a smaller defeat, and the attacker need not advance', () => {
    const game = battle(3);
    expect(game.retreats).toEqual(['hill']);
    game.play(retreat('hill')).play(pass);
    expect([game.where('A'), game.holder('town')]).toEqual(['camp', 'confederate']);
  });

  it('never enters an area linked to an enemy army, and crosses rivers only at crossings (S)', () => {
    const roads = 'camp-town-flank-far camp-flank town-hill-wood-picket hill%ferry';
    const game = battle(4, { roads, river: 'ferry hill bank', union: { picket: 'B I' } });
    expect(game.retreats).toEqual(['hill ferry']);
  });

  it('loses its redoubt as it leaves (S)', () => {
    const game = battle(5, {}, ['IIII', 'IIII redoubt']);
    expect(game.play(retreat('hill')).sleigh('E').redoubt).toBe(false);
  });

  it('takes a hit for each area linked to the enemy, when it has no clean way', () => {
    const roads = 'camp-town-hill-rear camp-hill hill-wood-camp';
    const game = battle(4, { roads });
    expect([game.retreats, game.units('E')]).toEqual([['hill rear', 'hill wood'], 'iiii']);
    expect(game.play(retreat('hill rear')).units('E')).toBe('iii');
    expect(battle(4, { roads }).play(retreat('hill wood')).units('E')).toBe('ii');
    expect(game.told('union')).toContainEqual(expect.objectContaining({ cause: 'retreat', own: null }));
  });

  it('can be destroyed by those hits', () => {
    const game = battle(0, { roads: 'camp-town-hill-camp' }, ['I', 'ii Hood(1)']).play(retreat('hill'));
    expect([game.where('E'), game.asked]).toEqual([null, 'union advance']);
  });

  it('goes as far as it can, when no way is long enough', () => {
    expect(battle(4, { roads: 'camp-town-hill' }).retreats).toEqual(['hill']);
  });

  it('keeps to friendly ground then too', () => {
    const sketch = { roads: 'camp-town-hill town-wood', holds: { union: 'wood' } };
    expect(battle(4, sketch).retreats).toEqual(['hill']);
  });

  it('merges with a friendly army that it ends on, and brings its markers', () => {
    const game = assault('IIII', 'IIII', { confederate: { hill: 'F II Lee(3,3)' } }, 'E').until('reveal');
    game
      .play(roll, ...NO_LUCK, 2, 1)
      .until('retreat')
      .play(retreat('hill'));
    expect([game.where('E'), game.units('F'), game.sleigh('F').markers]).toEqual([null, 'IIIIIi', 1]);
  });

  it('may make an army of exactly 12', () => {
    const game = battle(1, { confederate: { hill: 'F IIIIIIII' } }).play(retreat('hill'));
    expect([game.where('E'), game.units('F').length]).toEqual([null, 12]);
  });

  it('goes one area further if the two are too large, and not back', () => {
    const game = battle(1, { confederate: { hill: 'F IIIIIIIII' } }).play(retreat('hill'));
    expect([game.asked, game.retreats]).toEqual(['confederate retreat', ['rear']]);
    game.play(retreat('rear'));
    expect([game.where('E'), game.where('F'), game.sleigh('E').passing]).toEqual(['rear', 'hill', false]);
  });

  it('merges up to 12 and loses the rest, if there is no further to go', () => {
    const game = battle(1, { roads: 'camp-town-hill', confederate: { hill: 'F IIIIIIIIII' } });
    game.play(retreat('hill'));
    expect([game.where('E'), game.units('F').length, game.asked]).toEqual([null, 12, 'union advance']);
    expect(game.event('merged')?.own).toEqual({ surplus: 2 });
  });

  it('loses the weakened first, whichever army they were in', () => {
    const game = battle(1, { roads: 'camp-town-hill', confederate: { hill: 'F iiiiiiiiii' } });
    expect(game.play(retreat('hill')).units('F')).toBe('IIIiiiiiiiii');
  });

  it.each<[string, Sketch]>([
    ['a dead end', { roads: 'camp-town' }],
    ['an enemy army', { union: { hill: 'B I' } }],
    ['an enemy garrison', { garrisons: { union: 'hill' } }],
    ['neutral Kentucky', { kentucky: 'hill', turn: 1 }],
    [
      'a river that a card bars',
      {
        roads: 'camp-town%hill',
        river: 'town hill',
        cards: [[{ effect: 'river-barred', side: 'confederate' }]],
      },
    ],
  ])('surrenders with only %s behind it', (_, sketch) => {
    const game = battle(1, sketch);
    expect(game.event('destroyed')).toMatchObject({ army: game.id('E'), surrendered: true });
    expect(game.play(advance).where('A')).toBe('town');
  });

  it('takes the areas that it retreats through', () => {
    const game = battle(4, { depots: { union: 'hill' } }).play(retreat('hill rear'));
    expect([game.holder('hill'), game.hasDepot('hill')]).toEqual(['confederate', false]);
  });
});

describe('a beaten attacker', () => {
  it('stays where it is, with its redoubt, and may attack again', () => {
    const game = battle(-3, {}, ['IIII redoubt', 'IIII']);
    expect([game.where('A'), game.sleigh('A').redoubt]).toEqual(['camp', true]);
    game.play(march('A', 'town'));
  });

  it('retreats 1 after a significant defeat, and the defender stays', () => {
    const game = battle(-4);
    expect([game.asked, game.retreats]).toEqual(['union retreat', ['base']]);
    game.play(retreat('base'));
    expect([game.asked, game.where('E'), game.sleigh('A').markers]).toEqual(['union activation', 'town', 1]);
  });

  it('surrenders if it must retreat and cannot', () => {
    expect(battle(-4, { roads: 'camp-town' }).where('A')).toBeNull();
  });

  it('may still enter an area that is left empty', () => {
    const game = assault('IIIII Grant(1,4) Ord(1)', 'iica redoubt', { roads: 'base-camp^town' }).until(
      'reveal',
    );
    game.play(roll, ...NO_LUCK, 1, 5).whileAt('hits');
    expect([game.event('fought')?.winner, game.where('E')]).toEqual(['confederate', null]);
    expect(game.play(advance).where('A')).toBe('town');
  });
});

it('lets the attacker advance after a tie that leaves the area empty', () => {
  const game = battle(-1, {}, ['I', 'i']);
  expect(game.event('fought')?.winner).toBeNull();
  expect(game.play(advance).where('A')).toBe('town');
});
