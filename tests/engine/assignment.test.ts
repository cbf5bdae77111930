import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign, type Candidates, narrowed } from '../../src/engine/assignment';
import { sum } from '../../src/engine/lists';

const everyWay = ([first, ...rest]: Candidates): number[][] =>
  first
    ? everyWay(rest).flatMap((way) =>
        first.filter((piece) => !way.includes(piece)).map((piece) => [piece, ...way]),
      )
    : [[]];

const five = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 5, maxLength: 5 });

test('the cheapest way, and the pieces that each place can hold, are those that trying every way finds', () => {
  const places = five(fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }));
  fc.assert(
    fc.property(places, five(five(fc.integer({ min: -12, max: 12 }))), (candidates, costs) => {
      const ways = everyWay(candidates);
      const found = assign(candidates, (place, piece) => costs[place][piece]);
      if (ways.length === 0) return void expect([found, narrowed(candidates)]).toEqual([null, null]);
      const costOf = (way: number[]) => sum([...way.keys()], (place) => costs[place][way[place]]);
      expect(ways).toContainEqual(found);
      expect(costOf(found!)).toBe(Math.min(...ways.map(costOf)));
      expect(narrowed(candidates)).toEqual(
        candidates.map((pieces, place) => pieces.filter((piece) => ways.some((way) => way[place] === piece))),
      );
    }),
    { seed: 1863, numRuns: 300 },
  );
});
