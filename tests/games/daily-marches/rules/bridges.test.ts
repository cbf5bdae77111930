import { describe, expect, it } from 'vitest';
import { example } from './support/example';
import { attack, burn, dig, halt, lay, lead, march, move } from './support/orders';
import { CAVALRY, confederate, crossed, leader, river, union, type Sketch } from './support/sketch';

type Pontoons = NonNullable<Sketch['sides']>['union']['pontoons'];

const allowed = (pontoons: Pontoons, bridges: [string, string][] = []) => ({
  sides: { union: { pontoons, bridges }, confederate: {} },
});
const ONE = allowed([{ river: 'major', most: 1 }]);
const weather = (kind: 'rain' | 'fog') => ({ weather: [{ turn: 1, kind }] });

/** The builder is on the north bank. */
const onTheBank = (more: Partial<Sketch> = {}) =>
  example({
    rivers: [river()],
    ...ONE,
    ...more,
    units: [union('builder', 5, '4417'), ...(more.units ?? [])],
  });

describe('a pontoon', () => {
  it('is ordered by day for nothing, and laid that night instead of digging', () => {
    const game = onTheBank().play(lay('builder', '4418'));
    expect([game.asked, game.bridges]).toEqual(['union initiative', []]);
    expect(game.night().bridges).toEqual(['pontoon 4417-4418']);
    expect(game.unit('builder').works).toBe('none');
    expect(game.play(march('builder'), 4).refusal(move('builder', '4418 4419'))).toBeNull();
  });

  it('is not laid if the order is withdrawn, or the unit tires', () => {
    expect(onTheBank().refusal(lay('builder', null))).toBe('not-offered');
    expect(onTheBank().play(lay('builder', '4418')).play(lay('builder', null)).night().bridges).toEqual([]);
    expect(onTheBank().play(lay('builder', '4418')).play(dig('builder')).night().bridges).toEqual([]);
  });

  it.each<[string, Partial<Sketch>]>([
    ['over a creek', { rivers: [river('creek')] }],
    ['over a river that the side has none for', { rivers: [river('minor')] }],
    ['where there is a bridge', crossed('bridge')],
    ['in rain', weather('rain')],
    ['before its day', allowed([{ river: 'any', most: 1, turn: 2 }])],
    ['on the last day', { turns: 1 }],
    ['beyond the limit', allowed([{ river: 'major', most: 1 }], [['4617', '4618']])],
    ['towards an enemy of strength 5', { units: [confederate('enemy', 5, '4418')] }],
  ])('is refused %s', (_, more) => {
    expect(onTheBank(more).refusal(lay('builder', '4418'))).toBe('not-offered');
  });

  it('is laid only by infantry at fatigue 0', () => {
    const game = onTheBank({
      units: [union('horse', 2, '4417', CAVALRY), union('tired', 5, '4417', { fatigue: 1 })],
    });
    expect(['horse', 'tired'].map((unit) => game.refusal(lay(unit, '4418')))).toEqual([
      'not-offered',
      'not-offered',
    ]);
  });

  it('is laid towards strength 4 whatever its works, and towards any in fog', () => {
    const weak = onTheBank({ units: [confederate('enemy', 4, '4418', { works: 'fort' })] });
    expect(weak.play(lay('builder', '4418')).night().bridges).toHaveLength(1);

    const foggy = onTheBank({ units: [confederate('enemy', 9, '4418')], ...weather('fog') });
    expect(foggy.play(lay('builder', '4418')).night().bridges).toHaveLength(1);
    expect(foggy.night().bridges, 'two days after the fog').toEqual([]);
  });

  it('is laid only once when two units have the last one', () => {
    const game = onTheBank({ units: [union('second', 5, '4617')] });
    expect(game.play(lay('builder', '4418')).play(lay('second', '4618')).night().bridges).toEqual([
      'pontoon 4417-4418',
    ]);
  });

  it('is lost at dawn if the night has brought the enemy back to strength 5', () => {
    const game = onTheBank({ units: [confederate('enemy', 5, '4418', { disorganised: true })] });
    game.play(lay('builder', '4418')).night();
    expect([game.told('bridged').length, game.bridges]).toEqual([1, []]);
  });

  const standing = (manpower: number) =>
    example({
      rivers: [river()],
      ...allowed([{ river: 'major', most: 1 }], [['4417', '4418']]),
      units: [
        confederate('first', manpower, '4419'),
        confederate('second', 1, '4419'),
        union('builder', 5, '4617'),
      ],
      leaders: [leader('early', 'confederate', 'first')],
    }).play(lead('early', 'first second'), 6);

  it('is destroyed as soon as enemy strength 5 stops at an end, and may then be laid again', () => {
    expect(standing(4).play(move('first', '4418')).bridges).toHaveLength(1);
    expect(standing(5).play(move('first', '4418-4416')).bridges).toHaveLength(1);
    const game = standing(5).play(move('first', '4418'));
    expect(game.refusal(move('second', '4418 4417'))).toBe('impassable');
    expect(game.play(halt).refusal(lay('builder', '4618'))).toBeNull();
  });
});

describe('a bridge', () => {
  it('is burnt by a march spent beside it, even in rain, and then carries no march and no zone', () => {
    const game = onTheBank({
      ...crossed('bridge'),
      ...weather('rain'),
      units: [confederate('enemy', 2, '4418')],
    });
    game.play(burn('builder', '4418'));
    expect([game.bridges, game.unit('builder').fatigue]).toEqual([['burnt 4417-4418'], 1]);
    game.play(march('enemy'), 6);
    expect([game.refusal(move('enemy', '4417')), game.refusal(attack('enemy', '4417'))]).toEqual([
      'impassable',
      'no-target',
    ]);
  });

  it('is mended as a pontoon is laid, without using one', () => {
    const game = onTheBank({ ...crossed('bridge'), units: [confederate('enemy', 2, '4418')] });
    game.set('builder', { manpower: 4 }).play(burn('builder', '4418')).play(lay('enemy', '4417')).night();
    expect([game.told('bridged')[0].mended, game.bridges]).toEqual([true, []]);
  });

  it('burns if it is a ferry, but not if it is a dam or a ford', () => {
    const verdicts = (['ferry', 'dam', 'ford'] as const).map((kind) =>
      onTheBank(crossed(kind)).refusal(burn('builder', '4418')),
    );
    expect(verdicts).toEqual([null, 'not-offered', 'not-offered']);
  });

  it('is not burnt twice by one leader’s units', () => {
    const game = onTheBank({
      ...crossed('bridge'),
      units: [union('second', 5, '4418')],
      leaders: [leader('wallace', 'union', 'builder')],
    });
    const works = [burn('builder', '4418'), burn('second', '4417')];
    expect(game.refusal(lead('wallace', '', { works }))).toBe('not-offered');
  });
});
