import { describe, expect, it } from 'vitest';
import { example } from './support/example';
import { advance, consult, discard, discardAll, march, rail, roll, sail, steam } from './support/orders';
import { NO_LUCK } from './support/assault';
import type { Sketch } from './support/sketch';

/** Army A stands at `a` with one marker, and 9 RP left. */
const ready = (sketch: Sketch, army = 'A II') =>
  example({ ...sketch, union: { a: army, ...sketch.union } }).withMarkers('A');

describe('markers', () => {
  const FRONT = { roads: 'a-b-c x-y-z', union: { a: 'A II' }, confederate: { x: 'E II' } };

  it('are used or discarded one at a time, in turn (S)', () => {
    const game = example(FRONT).withMarkers(...'AAAAE');
    expect(game.play(discard('A')).asked).toBe('confederate activation');
    expect(game.play(march('E', 'y')).asked).toBe('union activation');
    expect(game.play(discard('A')).asked).toBe('union activation');
    expect(game.sleigh('A').markers).toBe(2);
    expect(game.play(discardAll).board.phase).toBe('reinforcements');
  });

  it('are needed to move, and only one’s own', () => {
    const game = example({ ...FRONT, union: { a: 'A II', b: 'B II' } }).withMarkers('A', 'E');
    expect(game.refusal(march('B', 'c'))).toBe('no-marker');
    expect(game.refusal(discard('B'))).toBe('no-marker');
    expect(game.refusal(march('E', 'y'))).toBe('not-yours');
  });

  it('never go along with a moving army, and are lost if nothing stays (S)', () => {
    const game = example(FRONT)
      .withMarkers(...'AAAE')
      .play(march('A', 'b'));
    expect(game.sleigh('A').markers).toBe(0);
  });

  it('go along with an army that combat moves (S)', () => {
    const game = example({ roads: 'a-b-c-d', union: { a: 'A IIII' }, confederate: { b: 'E IIII' } });
    game
      .withMarkers(...'AAE')
      .play(march('A', 'b'))
      .until('reveal')
      .play(roll, ...NO_LUCK, 6, 1);
    game.until('advance').play(advance);
    expect([game.sleigh('A'), game.sleigh('E')]).toMatchObject([
      { area: game.area('b'), markers: 1 },
      { area: game.area('d'), markers: 1 },
    ]);
  });

  it('are lost by an army that marches before it attacks', () => {
    const game = example({ roads: 'a-b-c-d', union: { a: 'A II' }, confederate: { c: 'E II' } });
    expect(
      game
        .withMarkers(...'AA')
        .play(march('A', 'b c'))
        .sleigh('A').markers,
    ).toBe(0);
  });
});

describe('a march', () => {
  it('costs 1 RP an area, the combat area included (S)', () => {
    const game = ready({ roads: 'a-b~c-d', confederate: { d: 'E I' } }).play(march('A', 'b c d'));
    expect([game.rp.union, game.where('A'), game.board.step]).toEqual([6, 'c', 'battlefield']);
  });

  it('costs 2 over a mountain, and no more than is left', () => {
    const game = ready({ roads: 'a^b^c^d^e-f-g' });
    expect(game.refusal(march('A', 'b c d e f g'))).toBe('not-enough-rp');
    expect(game.play(march('A', 'b c d e f')).rp.union).toBe(0);
  });

  it('cannot cross a navigable river where there is no crossing (S)', () => {
    expect(ready({ roads: 'a-b x-y', river: 'a x' }).refusal(march('A', 'x'))).toBe('no-route');
  });

  it('follows links from where the army stands, and never doubles back', () => {
    const game = ready({ roads: 'a-b-c' });
    for (const route of ['', 'c', 'b a', 'b c b']) expect(game.refusal(march('A', route))).toBe('no-route');
    expect(game.refusal(() => ({ type: 'move', army: 0, way: 'foot', path: [1, 2] }))).toBe('no-route');
    expect(game.refusal(() => ({ type: 'move', army: 0, way: 'foot', path: [0, 99] }))).toBe('no-route');
  });

  it('takes every area that it passes through', () => {
    const game = ready({ roads: 'a-b-c-d', cities: { b: 1 } }).play(march('A', 'b c'));
    expect([...'bcd'].map((area) => game.holder(area))).toEqual(['union', 'union', 'confederate']);
    expect(game.all('captured')).toMatchObject([{ area: game.area('b') }]);
  });

  it('stops next to an enemy army, or attacks an army there', () => {
    const roads = 'a-b-c b-x b-y b-fort';
    const game = ready({ roads, confederate: { x: 'E I', y: 'F I' }, garrisons: { confederate: 'fort' } });
    expect(['b', 'b x', 'b y', 'b c', 'b fort'].map((route) => game.refusal(march('A', route)))).toEqual([
      ...[null, null, null],
      ...['must-stop', 'must-stop'],
    ]);
  });

  it('may leave an enemy army’s side', () => {
    ready({ roads: 'x-a-b-c', confederate: { x: 'E I' } }).play(march('A', 'b c'));
  });

  it('is not stopped by an army over an unbridged river (S), or by a garrison next door', () => {
    const sketch = { roads: 'a-b-c b-fort', river: 'b x', garrisons: { confederate: 'fort' } };
    ready({ ...sketch, confederate: { x: 'E I' } }).play(march('A', 'b c'));
  });

  it('never passes through the enemy', () => {
    const game = ready({ roads: 'a-b-c', garrisons: { confederate: 'b' } });
    expect(game.refusal(march('A', 'b c'))).toBe('enemy-in-the-way');
  });

  it('passes through a friendly army, but does not attack from its area', () => {
    const game = ready({ roads: 'a-b-c b-fort', union: { b: 'B II' }, garrisons: { confederate: 'fort' } });
    expect(game.refusal(march('A', 'b fort'))).toBe('attack-from-friend');
    expect([game.play(march('A', 'b c')).where('A'), game.where('B')]).toEqual(['c', 'b']);
  });
});

describe('a move by rail', () => {
  const LINE = { roads: 'a=b=c=d=e=f-g', north: 'a b c d e f g' };

  it('costs 1 RP for each 4 links or part', () => {
    const cost = (route: string) => ready(LINE).play(rail('A', route)).event('moved')?.rp;
    expect(['b', 'b c d e', 'b c d e f'].map(cost)).toEqual([1, 1, 2]);
  });

  it('keeps to the railroad and to friendly areas, and so cannot attack', () => {
    expect(ready(LINE).refusal(rail('A', 'b c d e f g'))).toBe('no-route');
    expect(ready({ ...LINE, north: 'a b' }).refusal(rail('A', 'b c'))).toBe('not-friendly');
    expect(ready({ ...LINE, confederate: { b: 'E I' } }).refusal(rail('A', 'b'))).toBe('not-friendly');
  });

  it('stops next to an enemy army', () => {
    const game = ready({ ...LINE, roads: `${LINE.roads} c-x`, confederate: { x: 'E I' } });
    expect([game.refusal(rail('A', 'b c')), game.refusal(rail('A', 'b c d'))]).toEqual([null, 'must-stop']);
  });
});

describe('a move by river', () => {
  const RIVER = { roads: 'a-x c-y-z', river: 'a b c d e f' };

  it('costs 1 RP for each 4 reaches or part, and takes only its landing', () => {
    expect(ready(RIVER).play(steam('A', 'b c d e')).rp.union).toBe(8);
    const game = ready(RIVER).play(steam('A', 'b c d e f'));
    expect([game.rp.union, game.holder('e'), game.holder('f')]).toEqual([7, 'confederate', 'union']);
  });

  it('keeps to the river', () => {
    for (const route of ['x', 'c', 'b c y']) expect(ready(RIVER).refusal(steam('A', route))).toBe('no-route');
  });

  it.each([{ confederate: { c: 'E I' } }, { garrisons: { confederate: 'c' } }, { forts: 'c' }])(
    'may end at %j, and never passes it',
    (block) => {
      const game = ready({ ...RIVER, ...block });
      expect(game.refusal(steam('A', 'b c d'))).toBe('enemy-in-the-way');
      game.play(steam('A', 'b c'));
    },
  );

  it('attacks as over a crossing, and keeps its place until it advances', () => {
    const game = ready({ ...RIVER, confederate: { c: 'E II' } }, 'A IIICA Grant(2,4) Ord(1)');
    game.play(steam('A', 'b c')).until('advance');
    expect([game.terms('confederate').crossing, game.where('A')]).toEqual([4, 'a']);
    expect(game.play(advance).where('A')).toBe('c');
  });
});

describe('a move by sea', () => {
  const COAST = { roads: 'a-b cove-y-z', ports: 'a bay cove' };

  it('costs 3 RP from port to port, and needs the boxes', () => {
    const game = ready(COAST, 'A IIII');
    expect(game.refusal(sail('A', 'bay'))).toBe('needs-boxes');
    expect(game.refusal(sail('A', 'bay'), 'union')).toBe('needs-boxes');
    game.play(consult);
    expect([game.refusal(sail('A', 'b')), game.refusal(sail('A', 'bay cove'))]).toEqual([
      'no-route',
      'no-route',
    ]);
    expect([game.play(sail('A', 'bay')).rp.union, game.holder('bay')]).toEqual([6, 'union']);
  });

  it('starts from a port', () => {
    expect(
      ready({ ...COAST, ports: 'bay' })
        .play(consult)
        .refusal(sail('A', 'bay')),
    ).toBe('no-route');
  });

  it('carries at most 4 units', () => {
    const game = ready(COAST, 'A IIIII Grant(2,2) Ord(2)').play(consult);
    expect(game.refusal(sail('A', 'bay'))).toBe('too-many-to-sail');
    expect(game.play(sail('A', 'bay', 'IIII Ord')).where('B')).toBe('bay');
  });

  it('is the Union’s alone', () => {
    const game = example({ ...COAST, confederate: { cove: 'E I' } })
      .withMarkers('E')
      .play(consult);
    expect(game.refusal(sail('E', 'bay'))).toBe('way-closed');
  });

  it('attacks as over a crossing, and a beaten army is back where it embarked, without its redoubt', () => {
    const game = ready({ ...COAST, confederate: { cove: 'E IIII' } }, 'A IIII redoubt').play(consult);
    game.play(sail('A', 'cove')).until('reinforcements');
    expect(game.event('fought')).toMatchObject({ values: { union: 11, confederate: 15 }, significant: true });
    expect([game.where('A'), game.sleigh('A').redoubt]).toEqual(['a', false]);
  });
});
