import { describe, expect, it } from 'vitest';
import { assault, NO_LUCK } from './support/assault';
import { example } from './support/example';
import { lettersOf, unitIn } from './support/notation';
import { advance, commit, discard, march, removeUnit, roll, takeHits } from './support/orders';
import type { Sketch } from './support/sketch';

const GRANT = 'IIiiiCca Grant(2,2) Ord(2) Reno(1) Kearny(1)';

/** Both sides field their best, and have no luck. */
const fought = (attacker: string, defender: string, dice: number[], sketch?: Sketch) =>
  assault(attacker, defender, sketch)
    .until('reveal')
    .play(roll, ...NO_LUCK, ...dice);

describe('a battle', () => {
  it('begins when an army tries to enter an enemy’s area, and is settled before any other move (S)', () => {
    const game = example({ union: { camp: 'A II' }, confederate: { ford: 'E II', rear: 'F I' } });
    game.withMarkers(...'AAF').play(march('A', 'ford'));
    expect([game.asked, game.where('A'), game.holder('ford')]).toEqual([
      'union battlefield',
      'camp',
      'confederate',
    ]);
    expect(game.until('hits').refusal(discard('F'))).toBe('not-now');
    expect(game.until('activation').asked).toBe('confederate activation');
  });

  it('is called off by a resignation, and costs only the hits that have been taken', () => {
    const revealed = assault('II', 'CC').until('reveal').resign('union');
    expect([revealed.units('A'), revealed.units('E')]).toEqual(['II', 'CC']);

    const halfHit = fought('II', 'CC', [3, 3]).play(takeHits('I')).resign('union');
    expect([halfHit.units('A'), halfHit.units('E')]).toEqual(['Ii', 'CC']);
  });
});

describe('the span of command', () => {
  it.each([
    ['the commander’s CR, and that of SCR juniors (S)', 'Grant(2,3) Ord(2) Reno(1) Kearny(2)', 7],
    ['no more juniors than there are (S)', 'Johnston(3,3) Hood(2) Cleburne(2)', 7],
    ['nothing for another senior (S)', 'Bragg(1,2) Beauregard(1,2) Early(1)', 3],
    ['only his own CR for a junior in command', 'Wilson(2) Ord(2)', 2],
  ])('is %s', (_, planRunner, span) => {
    const game = assault(`IIIIIIIIII ${planRunner}`, 'II').until('reveal');
    expect(game.field('union').units).toHaveLength(span);
  });
});

describe('a battlefield', () => {
  it('is picked in secret, and both are revealed together with the rest of each box hidden (S)', () => {
    const game = assault(GRANT, 'IIc Lee(1,1) Hood(1) Early(1)');
    const before = game.view('confederate').board;
    expect(game.moment.holder).toBe('union');
    game.play(commit('iiiCa Ord Kearny', 'c'));
    expect([game.moment.holder, game.told('confederate')]).toEqual(['confederate', []]);
    expect(game.view('confederate').board).toEqual({ ...before, active: 'confederate' });

    game.play(commit('Ic Early', 'I'));
    const { fields } = game.view('table').board.battle ?? {};
    expect(game.told('table')).toEqual([{ type: 'revealed', side: null, fields }]);
    expect([fields?.union, fields?.confederate].map((field) => lettersOf(field?.units ?? []))).toEqual([
      'iiiCa',
      'Ic',
    ]);
    expect(fields?.confederate.commanders).toEqual(['Lee', 'Early'].map((name) => game.commander(name)));
  });

  it.each([
    ['IIiC Ord Reno', 'c', 'span-not-filled'],
    ['IIiiiC Ord Reno', 'c', 'beyond-span'],
    ['IIiiC Reno Kearny', 'c', 'beyond-span'],
    ['IIiiC Ord Reno Kearny', 'c', 'beyond-span'],
    ['IIiiC Ord Ord', 'c', 'not-yours'],
    ['IIiiC Grant Ord', 'c', 'not-yours'],
    ['IIIiC Ord Reno', 'c', 'not-yours'],
    ['IIiiC Ord Reno', 'C', 'not-yours'],
    ['IIiiC Ord Reno', undefined, 'needs-reserve'],
  ])('cannot be %s with %s in reserve: %s', (field, reserve, refusal) => {
    expect(assault(GRANT, 'II').refusal(commit(field, reserve))).toBe(refusal);
  });

  it('has every unit of a small army, and only the juniors that it needs', () => {
    const game = assault('Iic Grant(2,2) Ord(2) Reno(1)', 'II');
    expect(game.refusal(commit('Ii', 'c'))).toBe('span-not-filled');
    expect(game.until('reveal').field('union').commanders).toHaveLength(2);
  });

  it('comes preselected with the most value', () => {
    expect(lettersOf(assault('IIIIca Ord(3)', 'II').until('reveal').field('union').units)).toBe('Ica');
  });
});

describe('fortune', () => {
  const picked = () => assault('IICa Ord(3)', 'IIc Hood(2)').play(commit('IIC', 'a')).play(commit('Ic', 'I'));

  it('adds the named unit from the box on a good roll (S)', () => {
    const game = picked().play(roll, 5, 3, 6, 1, 3, 3);
    expect([game.field('union').units, game.field('confederate').units].map(lettersOf)).toEqual([
      'IICa',
      'IIc',
    ]);
  });

  it('lets the opponent remove a unit on a bad roll (S), and it goes back to its box unhurt', () => {
    const game = picked().play(roll, 3, 5, 3, 3);
    expect([game.asked, game.moment.holder]).toEqual(['confederate fortune', 'table']);
    expect(game.refusal(removeUnit('a'))).toBe('bad-pick');
    game.play(removeUnit('C'), 3, 3);
    expect([lettersOf(game.field('union').units), game.units('A')]).toEqual(['II', 'Ca']);
  });

  it('can be bad for both', () => {
    const game = picked().play(roll, 1, 6, 1, 3).play(removeUnit('C'));
    expect(game.play(removeUnit('I'), 3, 3).event('fortune')?.fortune.unit).toBe(unitIn('I'));
  });

  it('does nothing on a difference of 1', () => {
    const game = picked().play(roll, 4, 3, 3, 4, 3, 3);
    expect(game.all('fortune')).toMatchObject([{ fortune: { luck: null } }, { fortune: { luck: null } }]);
  });

  it('adds nothing from an empty box, and never removes a last unit', () => {
    const game = assault('II', 'Ic Hood(1)').until('reveal').play(roll, 6, 1, 1, 6, 3, 3);
    expect([game.field('union').units, game.field('confederate').units].map(lettersOf)).toEqual(['II', 'I']);
  });
});

describe('value', () => {
  it('is 2 for a full-strength unit, 1 for a weakened one, and a die (S)', () => {
    const game = fought('IIIi', 'ii', [2, 5]);
    expect(game.terms('union')).toEqual({ full: 6, weakened: 1, die: 2 });
    expect(game.event('fought')?.values).toEqual({ union: 9, confederate: 7 });
  });

  it('gains 4 for three arms and 2 for infantry with artillery (S), or any two', () => {
    const bonus = (units: string) => fought(units, 'II', [3, 3]).terms('union').arms;
    expect(['ica', 'Ia', 'ic', 'Ca', 'Cc'].map(bonus)).toEqual([4, 2, 2, 2, undefined]);
  });

  it('gains 4 for a redoubt and 4 for a river crossing, for the defender only (S)', () => {
    const game = fought('II redoubt', 'II redoubt', [3, 3], { roads: 'base-camp~town' });
    expect(game.terms('union')).toEqual({ full: 4, die: 3 });
    expect(game.terms('confederate')).toEqual({ full: 4, redoubt: 4, crossing: 4, die: 3 });
  });

  it('gains 4 for a fortification in place of a redoubt, and 2 for a mountain', () => {
    const game = fought('II', 'II redoubt', [3, 3], { roads: 'base-camp^town', forts: 'town' });
    expect(game.terms('confederate')).toEqual({ full: 4, fortification: 4, mountain: 2, die: 3 });
  });
});

describe('gunboats', () => {
  const defence = (sketch: Sketch) =>
    example({ confederate: { ford: 'E II' }, union: { camp: 'A I' }, cities: { camp: 0 }, ...sketch })
      .withMarkers('E')
      .play(march('E', 'camp'))
      .until('reveal')
      .play(roll, ...NO_LUCK, 3, 3)
      .terms('union').gunboats;
  const garrisons = { union: 'camp' };

  it('add 7 where the Union has a garrison in a port or on a navigable river', () => {
    expect([defence({ garrisons, ports: 'camp' }), defence({ garrisons, river: 'camp bend' })]).toEqual([
      7, 7,
    ]);
  });

  it('add nothing inland, to an army with no garrison, or to the Confederacy', () => {
    expect([defence({ garrisons }), defence({ ports: 'camp' })]).toEqual([undefined, undefined]);
    const held = fought('II', 'II', [3, 3], { garrisons: { confederate: 'town' }, ports: 'town' });
    expect(held.terms('confederate')).toEqual({ full: 6, die: 3 });
  });
});

describe('hits', () => {
  const taken = (attacker: string, defender: string, dice: number[]) => {
    const game = fought(attacker, defender, dice);
    return [game.field('union').hits, game.field('confederate').hits];
  };

  it('are the margin for the loser, and half that, rounded down, for the winner (S)', () => {
    expect(taken('IIII', 'IIII', [6, 1])).toEqual([2, 5]);
    expect(taken('IIII', 'IIII', [2, 4])).toEqual([2, 1]);
    expect(taken('IIII', 'IIII', [2, 1])).toEqual([0, 1]);
  });

  it('stop at what the loser’s battlefield can take, and only those dealt are halved (S)', () => {
    expect(taken('IIII', 'Iiiiii Hood(2)', [6, 1])).toEqual([1, 3]);
  });

  it('are at most one for each unit of a winner with fewer than 4', () => {
    expect(taken('III', 'III', [6, 1])).toEqual([1, 3]);
  });

  it('are one each on a tie, and the defender holds', () => {
    const game = fought('II', 'II', [3, 3]).until('activation');
    expect([game.units('A'), game.units('E'), game.where('A'), game.where('E')]).toEqual([
      'Ii',
      'Ii',
      'camp',
      'town',
    ]);
  });

  it('weaken a full-strength unit or eliminate a weakened one, as the owner picks (S)', () => {
    const after = (hits: string) => fought('IIia', 'IIII', [3, 5]).play(takeHits(hits)).units('A');
    expect(['II', 'I!', 'ia', 'Ia'].map(after)).toEqual(['iiia', 'Iia', 'II', 'Iii']);
  });

  it('fall only on the battlefield, as many as are due, and no more than a unit can take', () => {
    const game = fought('IIia Ord(3)', 'IIII', [3, 4]);
    expect([lettersOf(game.field('union').units), game.field('union').hits]).toEqual(['IIa', 2]);
    for (const hits of ['I', 'IIa', 'Ii', 'a!']) expect(game.refusal(takeHits(hits))).toBe('bad-pick');
  });

  it('leave a note of what was seen, and count the units lost', () => {
    const game = fought('IIia Ord(3)', 'IIII', [3, 4]).play(takeHits('Ia'));
    expect(lettersOf(game.sleigh('A').seen?.units ?? [])).toBe('Ii');
    expect(game.board.losses).toEqual({ union: 1, confederate: 0 });
  });
});

describe('a garrison', () => {
  const HELD = { garrisons: { confederate: 'town' } };
  const stormed = (attacker: string, dice: number[], sketch?: Sketch) =>
    assault(attacker, null, { ...HELD, ...sketch })
      .until('reveal')
      .play(roll, 3, 3, ...dice);

  it('fights alone with one unit, no pick and no fortune', () => {
    const game = assault('II', null, { ...HELD, forts: 'town' }).play(commit('II'));
    expect(game.asked).toBe('union reveal');
    expect(game.play(roll, 3, 3, 3, 3).terms('confederate')).toEqual({ full: 2, fortification: 4, die: 3 });
  });

  it('surrenders if it loses, however narrowly', () => {
    const game = stormed('II', [1, 2]);
    expect([game.event('garrison-surrendered')?.side, game.garrison('town')]).toEqual(['confederate', null]);
    expect(game.play(advance).holder('town')).toBe('union');
    expect(game.board.losses.confederate).toBe(1);
  });

  it('is weakened by a tie, and holds', () => {
    const game = stormed('I', [3, 3]);
    expect([game.garrison('town'), game.asked]).toEqual(['i', 'union activation']);
  });

  it('joins an army’s battlefield outside its span, and can take its hits', () => {
    const game = fought('II', 'CC Hood(1)', [5, 3], HELD);
    expect(game.terms('confederate')).toEqual({ full: 4, arms: 2, die: 3 });
    game.play(takeHits('I')).play(takeHits('I'));
    expect([game.garrison('town'), game.units('E')]).toEqual(['i', 'CC']);
  });

  it('surrenders if the army retreats', () => {
    const game = fought('II', 'I', [4, 3], HELD).until('advance');
    expect([game.garrison('town'), game.where('E')]).toEqual([null, 'hill']);
  });
});
