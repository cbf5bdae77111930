import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillPick, fitsPick, holderOf } from '../../src/engine/decision';
import { drawFrom } from '../../src/engine/dice';
import { diceFrom } from '../games/random-games';

const bounds = {
  pool: [
    { id: 4, least: 1, most: 2 },
    { id: 7, least: 0, most: 3 },
  ],
  least: 2,
  most: 4,
};

it.each([
  ['the fewest', [7, 4], true],
  ['the most', [4, 7, 4, 7], true],
  ['too few', [4], false],
  ['too many', [4, 4, 7, 7, 7], false],
  ['too few of one', [7, 7], false],
  ['too many of one', [4, 4, 4], false],
  ['a thing outside the pool', [4, 5], false],
])('judges a pick of %s', (_, picked, fits) => {
  expect(fitsPick(bounds, picked)).toBe(fits);
});

it('fills a pick with what the pool demands, and then from whatever has room', () => {
  expect(fillPick(bounds, 2, (open) => open[open.length - 1])).toEqual([4, 7]);
  expect(fillPick(bounds, 4, (open) => open[0])).toEqual([4, 4, 7, 7]);
});

it('fills any pick legally, however it chooses', () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(3))), fc.nat(), (ranges, seed) => {
    const dice = diceFrom(seed);
    const pool = ranges.map(([least, more], id) => ({ id, least, most: least + more }));
    const count = pool.reduce((total, { least, most }) => total + least + dice.draw(most - least + 1), 0);
    const exact = { pool, least: count, most: count };
    expect(
      fitsPick(
        exact,
        fillPick(exact, count, (open) => drawFrom(dice, open)),
      ),
    ).toBe(true);
  });
  fc.assert(property, { seed: 1864 });
});

it('hands the device to a side only for a secret decision', () => {
  const decision = (secret: boolean) => ({ side: 'union' as const, secret, choices: [] });
  expect([decision(true), decision(false), null].map(holderOf)).toEqual(['union', 'table', 'table']);
});
