// The end of a turn: combat experience, reinforcements and garrisons.
import { describe, expect, it } from 'vitest';
import { always } from '../../scripted-dice';
import { shipped } from './support/campaigns';
import { Example, example } from './support/example';
import * as say from './support/orders';
import type { Sketch } from './support/sketch';

describe('combat experience', () => {
  const spring = (union: Sketch['union']) =>
    example({
      union,
      confederate: { rear: 'E i Hood(1)' },
      turn: 5,
      track: { union: { upgrades: 12, promotions: 3, infantry: 1 } },
    });

  it('comes each spring from turn 5, when it is 12 units a side (S)', () => {
    const springs = shipped('war-1861').campaign.track.filter((entry) => entry.union.upgrades > 0);
    expect(springs.map(({ turn }) => turn)).toEqual([5, 9, 13]);
    const game = new Example(shipped('war-1862'));
    // The cards on top of the deck, which an idle player would lay, include one that adds experience.
    game.play(say.lay(game.hand('union')[1])).play(say.lay(game.hand('confederate')[1]), always(3));
    const upgrades = game.endTurn().all('upgraded');
    expect(upgrades.map(({ side, units }) => `${side} ${units.length}`)).toEqual([
      'union 12',
      'confederate 12',
    ]);
    expect(game.all('promoted')).toHaveLength(5);
  });

  it('turns up to 12 weakened units to full strength, in any armies (S)', () => {
    const game = spring({ camp: 'A iiiiiiiiii', ford: 'B Icca' }).until('union upgrades');
    expect(game.refusal(say.upgrade({ A: 'iiiiiiiiii', B: 'cca' }))).toBe('bad-pick');
    for (const wrong of [{ B: 'I' }, { B: 'i' }, { B: 'aa' }, { C: 'i' }, { E: 'i' }] as Record<
      string,
      string
    >[]) {
      expect(game.refusal(say.upgrade(wrong))).toBe('not-yours');
    }
    game.play(say.upgrade({ A: 'iiiiiiiiii', B: 'ca' }));
    expect([game.units('A'), game.units('B')]).toEqual(['IIIIIIIIII', 'ICcA']);
    expect(game.told('confederate')).toEqual([]);
  });

  it('raises some commanders a level (S): three, by 1 CR each, to at most 4', () => {
    const game = spring({ camp: 'A II Grant(4,2) Ord(1) Reno(1) Kearny(1) Thomas(4)' }).until(
      'union promotions',
    );
    expect(game.refusal(say.promote('Grant Ord Reno Kearny'))).toBe('bad-pick');
    for (const wrong of ['Ord Ord', 'Thomas', 'Hood'])
      expect(game.refusal(say.promote(wrong))).toBe('not-yours');
    expect([game.span('A'), game.play(say.promote('Grant Ord Reno')).span('A')]).toEqual([9, 12]);
  });
});

describe('reinforcements', () => {
  const DUE = { track: { union: { infantry: 2, artillery: 1 } }, arrivals: { union: 'Grant(2,2)' } };
  const mustering = (sketch: Sketch) =>
    example({ ...DUE, union: { camp: 'A II' }, ...sketch }).until('union reinforcements');

  it('arrive by the turn track (S), the units weakened, and are placed in secret', () => {
    const game = mustering({ union: { camp: 'A II', ford: 'B I Buell(3,1)' } });
    expect([game.waiting('union'), game.moment.holder]).toEqual(['iia Grant', 'union']);
    const before = game.view('confederate');
    game.play(say.reinforce({ A: 'ia', B: 'i' })).play(say.assign('Grant', 'B'));
    expect([game.units('A'), game.units('B'), game.planRunner('B')]).toEqual([
      'IIia',
      'Ii',
      ['Buell', 'Grant'],
    ]);
    expect([game.view('confederate'), game.told('confederate')]).toEqual([before, []]);
  });

  it('must be placed if there is room, though commanders may wait', () => {
    const game = mustering({});
    expect(game.refusal(say.reinforce({ A: 'c' }))).toBe('not-yours');
    expect(game.play(say.reinforce({ A: 'ii' })).refusal(say.pass)).toBe('units-to-place');
    game.play(say.reinforce({ A: 'a' })).play(say.pass);
    expect(game.until('union reinforcements').waiting('union')).toBe('iia Grant');
  });

  it('wait when they find no room', () => {
    const game = mustering({ union: { camp: 'A IIIIIIIIIII' } });
    expect(game.refusal(say.reinforce({ A: 'ii' }))).toBe('too-many-units');
    game.play(say.reinforce({ A: 'a' })).play(say.pass);
    expect(game.until('union reinforcements').waiting('union')).toBe('iiiia Grant');
  });

  it.each([
    ['marched out of supply', 'mill', 'rear'],
    ['marched back into supply', 'rear', 'mill'],
  ])('do not reach an army that has %s', (_, from, to) => {
    const game = example({ ...DUE, north: 'camp', sources: { union: 'camp' }, union: { [from]: 'A II' } });
    game.withMarkers('A').play(say.march('A', to)).until('union reinforcements');
    expect(game.refusal(say.reinforce({ A: 'i' }))).toBe('unsupplied');
    expect(game.refusal(say.assign('Grant', 'A'))).toBe('unsupplied');
    expect(game.refusal(say.pass)).toBeNull();
  });

  it('may form a new army in a linked home city', () => {
    const cities = { ford: 0, town: 0, hill: 0, rear: 0 };
    const holds = { union: 'town', confederate: 'hill' };
    const game = mustering({ north: 'camp ford hill mill rear', cities, holds });
    expect(game.offeredAreas).toEqual(['chicago', 'ford']);
    expect(
      ['camp', 'town', 'hill', 'mill', 'rear'].map((area) => game.refusal(say.raise(area, 'i Grant'))),
    ).toEqual(['has-army', 'not-home', 'not-friendly', 'not-a-city', 'not-linked']);
    expect(game.refusal(say.raise('ford', 'Grant'))).toBe('needs-unit');
    game.play(say.raise('ford', 'ia Grant'));
    expect([game.where('B'), game.units('B'), game.waiting('union')]).toEqual(['ford', 'ia', 'i']);
  });

  it('form none of more than 12 units (S)', () => {
    const track = { union: { infantry: 12, cavalry: 1 } };
    const game = mustering({ north: 'camp ford', cities: { ford: 0 }, track });
    expect(game.refusal(say.raise('ford', 'iiiiiiiiiiiic Grant'))).toBe('too-many-units');
    expect(game.refusal(say.raise('ford', 'iiiiiiiiiiii Grant'))).toBeNull();
  });

  it('form none without a free sleigh (S)', () => {
    const union = Object.fromEntries(
      [...'ABCDEFGHIJ'].map((letter) => [letter.toLowerCase(), `${letter} I`]),
    );
    const game = mustering({ roads: 'a-b-c-d-e-f-g-h-i-j', union });
    expect(game.refusal(say.raise('chicago', 'i Grant'))).toBe('no-free-sleigh');
  });

  it('form one under a stand-in only if no commander waits', () => {
    const game = mustering({ north: 'camp ford', cities: { ford: 0 } });
    expect(game.refusal(say.raise('ford', 'i'))).toBe('needs-commander');
    expect(game.play(say.assign('Grant', 'A')).play(say.raise('ford', 'i')).leader('B')).toBe('Stand-in');
  });

  it('do not come on the last turn', () => {
    const game = example({ ...DUE, union: { camp: 'A II' }, turns: 1 }).endTurn();
    expect([game.event('arrived'), game.units('A'), game.asked]).toEqual([undefined, 'II', 'nobody over']);
  });
});

describe('garrisons', () => {
  const ABROAD = { north: 'camp', sources: { union: 'camp' }, cities: { ford: 2 } };
  const ending = (union: Sketch['union'], sketch?: Sketch) =>
    example({ ...ABROAD, union, ...sketch }).until('union garrisons');

  it('are one infantry unit left by an army in a captured city (S)', () => {
    const game = ending({ ford: 'A IiC' });
    expect(game.refusal(say.garrison('A', 'C'))).toBe('needs-infantry');
    game.play(say.garrison('A', 'i'));
    expect([game.garrison('ford'), game.units('A')]).toEqual(['i', 'IC']);
    expect(game.refusal(say.garrison('A', 'I'))).toBe('has-garrison');
  });

  it('may be left in a home city too, but not outside a city or by an army’s last unit', () => {
    const game = ending({ camp: 'A II', ford: 'B I', town: 'C II' });
    expect([...'ABC'].map((army) => game.refusal(say.garrison(army, 'I')))).toEqual([
      null,
      'needs-unit',
      'not-a-city',
    ]);
    expect(game.refusal(say.garrison('A', 'i'))).toBe('needs-infantry');
  });

  it('may be taken back by an army with room', () => {
    const game = ending({ camp: 'A c', ford: 'B IIIIIIIIIIII' }, { garrisons: { union: 'camp ford' } });
    expect(game.refusal(say.recall('B'))).toBe('too-many-units');
    expect([game.play(say.recall('A')).units('A'), game.garrison('camp')]).toEqual(['Ic', null]);
    expect(game.refusal(say.recall('A'))).toBe('no-garrison');
  });
});
