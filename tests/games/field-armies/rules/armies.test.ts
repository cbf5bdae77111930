import { describe, expect, it } from 'vitest';
import { NO_LUCK } from './support/assault';
import { example } from './support/example';
import { advance, appoint, consult, discard, march, roll, send, steam } from './support/orders';
import type { Sketch } from './support/sketch';

const HOST = 'A IIiica Grant(2,2) Ord(2) Reno(1)';

/** The Union has two markers on army A, and its boxes open. */
const consulting = (sketch: Sketch = {}) =>
  example({ ...sketch, union: { camp: HOST, ...sketch.union } })
    .withMarkers('A', 'A')
    .play(consult);

describe('an army', () => {
  it('shows the enemy its letter and its most senior commander, and hides its box (S)', () => {
    const [one, other] = ['A Ic Ord(4) Buell(1,3) Grant(2,1)', 'A iiiiAA Ord(4) Buell(1,3) Grant(2,1)'].map(
      (army) => example({ union: { camp: army }, confederate: { rear: 'E I' } }),
    );
    expect(one.leader('A')).toBe('Grant');
    expect(one.view('confederate')).toEqual(other.view('confederate'));
    expect(one.view('confederate').own?.boxes[one.id('A')]).toBeNull();
    expect(one.view('union').own?.boxes[one.id('A')]).toEqual(one.box('A'));
  });

  it('may be led by a junior if it has no senior (S)', () => {
    expect(example({ union: { camp: 'A II Reno(1) Wilson(2)' } }).leader('A')).toBe('Wilson');
  });

  it('is commanded by whichever of two equal seniors its owner picks (S), at no cost', () => {
    const game = consulting({ union: { camp: 'A II Bragg(1,2) Polk(1,1) Early(3)' } });
    expect(game.refusal(appoint('Early', 'A'))).toBe('outranked');
    game.play(appoint('Polk', 'A'));
    expect([game.leader('A'), game.sleigh('A').markers, game.moment.holder]).toEqual(['Polk', 2, 'union']);
    expect(game.play(march('A', 'ford', 'I Early')).leader('A')).toBe('Polk');
  });

  it('leaves the map with its last unit, and its commanders come back a turn later', () => {
    const game = example({ union: { camp: 'A i Pope(1,1)' }, confederate: { ford: 'E II' } });
    game.withMarkers('A').play(march('A', 'ford')).until('union reinforcements');
    expect([game.where('A'), game.waiting('union')]).toEqual([null, '']);
    expect(game.until('union reinforcements', 8).waiting('union')).toBe('Pope');
  });
});

describe('consulting', () => {
  it('takes the device for one activation', () => {
    const game = example({ union: { camp: HOST } }).withMarkers('A', 'A');
    expect(game.moment.holder).toBe('table');
    expect(game.refusal(march('A', 'ford', 'I Ord'))).toBe('needs-boxes');
    expect(game.refusal(appoint('Ord', 'A'))).toBe('needs-boxes');
    expect([game.play(consult).moment.holder, game.refusal(consult)]).toEqual(['union', 'not-now']);
    expect(game.play(discard('A')).moment.holder).toBe('table');
  });
});

describe('a split', () => {
  it('moves part of an army under a free sleigh, and the other markers stay behind (S)', () => {
    const game = consulting({ union: { camp: `${HOST} redoubt` } }).play(
      march('A', 'ford town', 'Iic Grant Reno'),
    );
    expect([game.where('A'), game.units('A'), game.leader('A')]).toEqual(['camp', 'Iia', 'Ord']);
    expect([game.where('B'), game.units('B'), game.leader('B')]).toEqual(['town', 'Iic', 'Grant']);
    expect([game.sleigh('A'), game.sleigh('B')]).toMatchObject([
      { markers: 1, redoubt: true },
      { markers: 0, redoubt: false, passing: false },
    ]);
  });

  it.each([
    ['II', 'needs-commander'],
    ['II Grant Ord Reno', 'needs-commander'],
    ['Ord', 'needs-unit'],
    ['IIiica Ord', 'needs-unit'],
    ['III Ord', 'not-yours'],
    ['I Ord Ord', 'not-yours'],
  ])('leaves each half a unit and a commander: not %s', (part, refusal) => {
    expect(consulting().refusal(march('A', 'ford', part))).toBe(refusal);
  });

  it.each([
    ['union', 'ABCDEFGHIJ'],
    ['confederate', 'ABCDEFGH'],
  ])('needs a free sleigh, and the %s has only %s (S)', (side, letters) => {
    const splitting = (inUse: string) => {
      const armies = [...inUse].map((letter) => [
        `at${letter.toLowerCase()}`,
        letter === 'A' ? HOST : `${letter} I`,
      ]);
      const roads = `ford-${armies.map(([area]) => area).join('-')}`;
      return example({ roads, [side]: Object.fromEntries(armies) })
        .withMarkers(`${side} A`)
        .play(consult)
        .refusal(march(`${side} A`, 'ford', 'I Ord'));
    };
    expect([splitting(letters.slice(0, -1)), splitting(letters)]).toEqual([null, 'no-free-sleigh']);
  });

  it('cannot attack on foot from its parent’s area', () => {
    const game = consulting({ confederate: { ford: 'E I' } });
    expect(game.refusal(march('A', 'ford', 'II Ord'))).toBe('attack-from-friend');
  });

  it('may attack by water, and rejoins its parent unless it lands', () => {
    const landing = (...dice: number[]) =>
      consulting({ river: 'camp hill', garrisons: { confederate: 'hill' } })
        .play(steam('A', 'hill', 'II Ord'))
        .until('reveal')
        .play(roll, ...NO_LUCK.slice(2), ...dice);
    const beaten = landing(1, 6).until('activation');
    expect([beaten.where('B'), beaten.units('A'), beaten.sleigh('A').markers]).toEqual([null, 'Iiiica', 1]);
    const landed = landing(6, 1).until('advance').play(advance);
    expect([landed.where('A'), landed.where('B')]).toEqual(['camp', 'hill']);
  });

  it('is as unsupplied as its parent', () => {
    const game = consulting({ sources: { union: '' } }).play(march('A', 'ford', 'i Ord'));
    expect(game.sleigh('B').supplied).toBe(false);
  });
});

describe('a merger', () => {
  it('joins an army to the one that it ends on, and frees its sleigh (S)', () => {
    const game = example({ union: { camp: HOST, ford: 'B IIIIII Pope(1,3) redoubt' } }).withMarkers(...'AAB');
    expect(game.refusal(march('A', 'ford'))).toBe('needs-boxes');
    game.play(consult).play(march('A', 'ford'));
    expect([game.where('A'), game.units('B'), game.leader('B')]).toEqual([null, 'IIIIIIIIiica', 'Grant']);
    expect(game.sleigh('B')).toMatchObject({ markers: 1, redoubt: true });
    expect(
      game
        .play(consult)
        .play(march('B', 'town', 'I Ord'))
        .where('C'),
    ).toBe('town');
  });

  it('makes no army of more than 12 units (S)', () => {
    const game = consulting({ union: { ford: 'B IIIIIII' } });
    expect(game.refusal(march('A', 'ford'))).toBe('too-many-units');
    expect(game.refusal(march('A', 'ford', 'IIiic Ord'))).toBeNull();
  });
});

describe('sending a commander', () => {
  const APART = { union: { rear: 'B II Pope(1,1)' }, confederate: { town: 'E I' } };

  it('costs a marker and 1 RP, at any distance, and the senior man takes command', () => {
    const game = consulting(APART).play(send('Grant', 'A', 'B'));
    expect([game.leader('A'), game.leader('B')]).toEqual(['Ord', 'Grant']);
    expect([game.rp.union, game.sleigh('A').markers]).toEqual([8, 1]);
  });

  it('needs that RP', () => {
    // Only a card that makes a way free keeps a side with no RP from discarding its markers.
    const cards = [[{ effect: 'way-cost', side: 'union', way: 'rail', by: -1 }]];
    const game = example({ union: { camp: HOST, ...APART.union }, cards, track: { union: { rp: 2 } } });
    game.withMarkers(...'AAAA').play(consult);
    expect(game.refusal(send('Ord', 'A', 'B'))).toBe('not-enough-rp');
  });

  it('does not tell the enemy who went', () => {
    const game = consulting(APART).play(send('Reno', 'A', 'B'));
    expect(game.told('confederate')).toEqual([{ type: 'sent', side: 'union', army: 0, to: 1, own: null }]);
  });

  it('goes between two friendly armies, and never leaves one without', () => {
    const game = consulting(APART);
    for (const order of [
      send('Ord', 'A', 'A'),
      send('Ord', 'A', 'E'),
      send('Ord', 'A', 'C'),
      send('Pope', 'A', 'B'),
    ]) {
      expect(game.refusal(order)).toBe('not-yours');
    }
    expect(game.refusal(send('Pope', 'B', 'A'))).toBe('no-marker');
    const alone = consulting({ union: { ...APART.union, camp: 'A II Ord(2)' } });
    expect(alone.refusal(send('Ord', 'A', 'B'))).toBe('needs-commander');
  });
});
