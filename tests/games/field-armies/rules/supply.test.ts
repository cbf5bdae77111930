import { describe, expect, it } from 'vitest';
import { depotBill } from '../../../../src/games/field-armies/rules/depots';
import { example } from './support/example';
import { depot, march, pass, passRest, removeDepot } from './support/orders';
import type { Sketch } from './support/sketch';

const LONG = 'a-b-c-d-e-f-g-h-i-j';
const HOME = { north: 'a', sources: { union: 'a' } };

describe('a new depot', () => {
  /** Why the Union, with its source at `a`, may not have one in that area, which it holds. */
  const refusalAt = (area: string, sketch: Sketch) =>
    example({ ...HOME, holds: { union: area }, cities: { [area]: 0 }, ...sketch })
      .until('union depots')
      .refusal(depot(area));

  it('is placed in turn, the higher total RP first, and a pass is final (S)', () => {
    const cities = { b: 0, c: 0, i: 0, j: 0 };
    const sketch = { roads: LONG, north: 'a b c', sources: { union: 'a', confederate: 'h' }, cities };
    const game = example({ ...sketch, track: { confederate: { rp: 11 } } }).until('depots');
    expect(game.asked).toBe('confederate depots');
    expect(game.play(depot('i')).asked).toBe('union depots');
    expect(game.play(pass).play(depot('j')).asked).toBe('confederate depots');
    expect(example(sketch).until('depots').asked).toBe('union depots');
  });

  it('goes in a friendly city, captured ones included (S)', () => {
    const game = example({ ...HOME, roads: LONG, holds: { union: 'b c' }, cities: { b: 0, d: 0 } });
    expect(game.until('depots').offeredAreas).toEqual(['b']);
    expect([...'acd'].map((area) => game.refusal(depot(area)))).toEqual([
      'has-depot',
      'not-a-city',
      'not-friendly',
    ]);
    expect(game.play(depot('b')).play(pass).refusal(depot('b'))).toBe('has-depot');
  });

  it('is linked to a source directly or through other depots (S)', () => {
    const game = example({ ...HOME, roads: LONG, holds: { union: 'e i' }, cities: { e: 0, i: 0 } });
    expect(game.until('depots').refusal(depot('i'))).toBe('not-linked');
    game.play(depot('e')).play(pass).play(depot('i'));
  });

  it('is not linked through a depot that is itself cut, or to a source in enemy hands', () => {
    expect(refusalAt('g', { roads: LONG, depots: { union: 'f' } })).toBe('not-linked');
    expect(refusalAt('b', { roads: LONG, holds: { union: 'b', confederate: 'a' } })).toBe('not-linked');
  });

  it('is linked over 4 areas by land, round enemy armies, garrisons and neutral Kentucky', () => {
    expect([...'ef'].map((area) => refusalAt(area, { roads: LONG }))).toEqual([null, 'not-linked']);
    for (const block of [
      { confederate: { b: 'E I' } },
      { garrisons: { confederate: 'b' } },
      { kentucky: 'b', turn: 1 },
    ]) {
      expect(refusalAt('c', { roads: LONG, ...block })).toBe('not-linked');
      expect(refusalAt('c', { roads: `${LONG} a-x-y-z-c`, ...block })).toBeNull();
    }
  });

  it('is linked by any run of friendly rail', () => {
    const roads = 'a=b=c=d=e=f=g=h';
    expect(refusalAt('h', { roads, north: 'a b c d e f g' })).toBeNull();
    expect(refusalAt('h', { roads, north: 'a b c e f g' })).toBe('not-linked');
  });

  it('is linked one way to a hop: no wagon meets a train without a depot', () => {
    const sketch = { roads: 'a=b=c=d=e=f-g', north: 'a b c d e f' };
    expect(refusalAt('g', sketch)).toBe('not-linked');
    expect(refusalAt('g', { ...sketch, depots: { union: 'f' } })).toBeNull();
  });

  it('is linked by any run of river that passes no enemy army, city or fortification', () => {
    const sketch = { roads: 'a-x', river: 'a b c d e f g' };
    expect(refusalAt('g', sketch)).toBeNull();
    for (const block of [
      { confederate: { d: 'E I' } },
      { garrisons: { confederate: 'd' } },
      { forts: 'd' },
      { cities: { d: 1, g: 0 } },
    ]) {
      expect(refusalAt('g', { ...sketch, ...block })).toBe('not-linked');
    }
    expect(refusalAt('g', { ...sketch, forts: 'd', north: 'a d' })).toBeNull();
  });

  it('is billed as linked in a Union port, though every source is lost', () => {
    const ports = { ports: 'bay', cities: { bay: 0 }, depots: { union: 'bay' } };
    const game = example({ ...HOME, ...ports, roads: 'a-x', holds: { union: 'bay', confederate: 'a' } });
    expect(depotBill(game.scenario, game.board, 'union')).toMatchObject({ linked: 1, cut: 0 });
  });

  it('is linked by sea in a Union port, but not in a Confederate one', () => {
    const sketch = { roads: 'a-x', ports: 'bay cove', cities: { bay: 0, cove: 0 } };
    expect(refusalAt('bay', sketch)).toBeNull();
    expect(
      example({ ...HOME, ...sketch })
        .until('confederate depots')
        .refusal(depot('cove')),
    ).toBe('not-linked');
  });
});

describe('the bill for depots', () => {
  const holding = (depots: string, rp = 10) =>
    example({
      ...HOME,
      union: { a: 'A I' },
      roads: `${LONG} x y z`,
      depots: { union: depots },
      track: { union: { rp } },
    });

  it.each([
    ['b', 1],
    ['b c', 1],
    ['b c d', 2],
    ['x y', 2],
    ['b x', 2],
    ['b c d x', 3],
  ])('is half an RP each, or 1 if cut, rounded up (S): %s cost %i', (depots, rp) => {
    expect(10 - holding(depots).until('markers').rp.union).toBe(rp);
  });

  it('follows the removals, which the side with more RP makes first', () => {
    const depots = { union: 'b', confederate: 'j' };
    const game = example({ ...HOME, roads: LONG, depots, track: { confederate: { rp: 11 } } });
    expect(game.until('removal').asked).toBe('confederate removal');
    expect(game.play(pass).asked).toBe('union removal');
  });

  it('leaves out a depot that is removed first (S)', () => {
    const game = holding('b x').until('union removal');
    expect(game.refusal(removeDepot('c'))).toBe('no-depot');
    expect(game.play(removeDepot('x')).play(pass).rp.union).toBe(9);
  });

  it('makes a player who cannot pay remove depots until he can, even if he passed the rest', () => {
    const game = holding('b x y z', 2).until('union redoubts').play(passRest).until('union removal');
    expect(game.refusal(pass)).toBe('cannot-pay');
    expect(game.play(removeDepot('x')).refusal(pass)).toBe('cannot-pay');
    expect(game.play(removeDepot('y')).event('depots-paid')).toMatchObject({ linked: 1, cut: 1, rp: 2 });
  });

  it('leaves out a depot that was lost with its city', () => {
    const game = example({ union: { camp: 'A II' }, depots: { confederate: 'ford' } }).withMarkers('A');
    game.play(march('A', 'ford town'));
    expect(game.event('depot-removed')).toMatchObject({ side: 'confederate', lost: true });
    expect(game.hasDepot('ford')).toBe(false);
  });
});

describe('an army', () => {
  const checked = (area: string, sketch: Sketch = {}, units = 'II') =>
    example({ ...HOME, roads: LONG, union: { [area]: `A ${units}` }, ...sketch }).until('markers');
  const isSupplied = (area: string, sketch?: Sketch) => checked(area, sketch).sleigh('A').supplied;

  it('is supplied in autumn with at most 3 areas between it and a depot (S)', () => {
    const depots = { union: 'c' };
    expect([isSupplied('g', { depots }), isSupplied('h', { depots })]).toEqual([true, false]);
  });

  it('is supplied by a source as by a depot, and with only 1 area between in winter', () => {
    expect([isSupplied('e', { turn: 5 }), isSupplied('f', { turn: 5 })]).toEqual([true, false]);
    expect([isSupplied('c', { turn: 8 }), isSupplied('d', { turn: 8 })]).toEqual([true, false]);
  });

  it('is supplied by a depot whose link is cut, but not by the enemy’s or by a lost source', () => {
    expect(isSupplied('j', { depots: { union: 'h' } })).toBe(true);
    expect(isSupplied('j', { depots: { confederate: 'h' } })).toBe(false);
    expect(isSupplied('b', { holds: { confederate: 'a' } })).toBe(false);
  });

  it('draws nothing past an enemy army or garrison, or through neutral Kentucky', () => {
    expect(isSupplied('c', { confederate: { b: 'E I' } })).toBe(false);
    expect(isSupplied('c', { garrisons: { confederate: 'b' } })).toBe(false);
    expect(isSupplied('c', { kentucky: 'b', turn: 1 })).toBe(false);
  });

  it.each([
    [3, 1],
    [7, 1],
    [8, 2],
    [12, 3],
  ])('of %i units takes %i hits when unsupplied', (units, hits) => {
    expect(checked('j', {}, 'I'.repeat(units)).units('A')).toBe('I'.repeat(units - hits) + 'i'.repeat(hits));
  });

  it('loses a step before a unit, and a spare unit before the last of an arm', () => {
    expect([checked('j', {}, 'iiC').units('A'), checked('j', {}, 'icca').units('A')]).toEqual(['iic', 'ica']);
  });

  it('tells only its owner how many hits it took', () => {
    const game = checked('j', {}, 'IIIIIIII');
    const told = (['union', 'confederate', 'table'] as const).map((viewer) =>
      game.told(viewer).find(({ type }) => type === 'attrition'),
    );
    expect(told).toMatchObject([{ own: { hits: 2 } }, { own: null }, { own: null }]);
  });

  it('can starve to nothing, which opens no road that turn', () => {
    const sketch = { roads: 'a-b-c-d', north: 'a', sources: { union: 'a', confederate: 'd' } };
    const game = example({ ...sketch, union: { c: 'A i' }, confederate: { b: 'E II' } }).until('markers');
    expect([game.where('A'), game.units('E')]).toEqual([null, 'Ii']);
  });
});
