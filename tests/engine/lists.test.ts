import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ranked } from '../../src/engine/lists';

test('ranked puts the highest first, and leaves equals in their order', () => {
  const scoreOf = (number: number) => number >> 2;
  fc.assert(
    fc.property(fc.array(fc.nat(20)), (list) => {
      expect(ranked(list, scoreOf)).toEqual(list.toSorted((a, b) => scoreOf(b) - scoreOf(a)));
    }),
    { seed: 1864 },
  );
});
