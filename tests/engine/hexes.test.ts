import { expect, test } from 'vitest';
import {
  centreOf,
  type Grid,
  hexDistance,
  hexesWithin,
  hexNumbered,
  NOWHERE,
  numberOf,
  sixAround,
} from '../../src/engine/hexes';
import { distance } from '../../src/engine/plane';

const grid: Grid = { left: 41, top: 15, width: 6, height: 5 };
const around = (number: string) =>
  sixAround(grid, hexNumbered(grid, number)).map((hex) => (hex === NOWHERE ? '-' : numberOf(grid, hex)));

test('even columns sit half a hex south, and neighbours go clockwise from the north', () => {
  expect(around('4317')).toEqual(['4316', '4416', '4417', '4318', '4217', '4216']);
  expect(around('4417')).toEqual(['4416', '4517', '4518', '4418', '4318', '4317']);
});

test('beyond the edge is nowhere', () => {
  expect(around('4115')).toEqual(['-', '-', '4215', '4116', '-', '-']);
  expect(['4015', '4715', '4114', '4120'].map((number) => hexNumbered(grid, number))).toEqual(
    Array(4).fill(NOWHERE),
  );
});

test('a number keeps its leading nought', () => {
  expect(numberOf({ left: 1, top: 2, width: 3, height: 3 }, 0)).toBe('0102');
});

test.each([41, 42])('distance is the fewest steps, and a step is 1 long, from column %i', (left) => {
  const each = { ...grid, left };
  for (let from = 0; from < each.width * each.height; from++) {
    const steps = new Map([[from, 0]]);
    for (const [hex, far] of steps)
      for (const to of sixAround(each, hex)) if (to !== NOWHERE && !steps.has(to)) steps.set(to, far + 1);
    expect([...steps.keys()].map((to) => hexDistance(each, from, to))).toEqual([...steps.values()]);
    for (const [to, far] of steps)
      if (far === 1) expect(distance(centreOf(each, from), centreOf(each, to))).toBeCloseTo(1);
  }
});

test('a radius takes in its centre, and stops at the edge', () => {
  expect(hexesWithin(grid, hexNumbered(grid, '4317'), 2)).toHaveLength(19);
  expect(hexesWithin(grid, hexNumbered(grid, '4115'), 1)).toHaveLength(3);
});
