import { expect, test } from 'vitest';
import { growAreas } from '../../../tools/maps/areas';
import type { Sheet } from '../../../tools/maps/sheet';
import type { Line, Point } from '../../../src/engine/plane';
import { inside } from '../../../src/ui/map/shapes';

/** Two seats on open ground, with a river close by the western one. */
function grow(rank: number) {
  // prettier-ignore
  const sheet = {
    size: [200, 100],
    seats: [[40, 50], [160, 50]],
    land: [[[0, 0], [200, 0], [200, 100], [0, 100], [0, 0]]],
    rivers: [{ name: 'Run', rank, line: [[60, 0], [60, 100]] }],
    ridges: [],
    reach: 150,
    coarseness: 1,
  } as unknown as Sheet;
  const { shapes, borders } = growAreas(sheet);
  const ownerOf = (point: Point) =>
    shapes.findIndex(({ coordinates }) => inside(coordinates.flat() as Line[], point));
  const dotted = borders.flat().filter(([x, y]) => x > 20 && x < 180 && y > 10 && y < 90);
  return { ownerOf, dotted };
}

test('a river is a wall, the banks meet in midstream, and no border is dotted along it', () => {
  const { ownerOf, dotted } = grow(2);
  expect([56, 58.5, 62, 70].map((x) => ownerOf([x, 50]))).toEqual([0, 0, 1, 1]);
  expect(dotted).toEqual([]);
});

test('a minor stream is no wall', () => {
  const { ownerOf, dotted } = grow(3);
  expect([70, 130].map((x) => ownerOf([x, 50]))).toEqual([0, 1]);
  expect(dotted).not.toEqual([]);
});
