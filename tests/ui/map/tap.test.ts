import { expect, test } from 'vitest';
import type { Point } from '../../../src/engine/plane';
import type { Mark } from '../../../src/ui/map/scene';
import { centreOf, shifted } from '../../../src/ui/map/shapes';
import { areaTapped } from '../../../src/ui/map/tap';
import { area, virginia } from '../../maps/virginia';
import { projected, CROWD, layoutOf } from './scenes';

const off = (id: string, dx: number, dy: number, zoom = 1): Point => {
  const [x, y] = projected.seats[area(id)];
  return [x * zoom + dx, y * zoom + dy];
};

test('among crowded stacks, every seat and every stack answers to its own area', () => {
  const layout = layoutOf({ stacks: CROWD }, 0.7);
  expect(layout.seats.map(({ point }) => areaTapped(projected, layout, point))).toEqual([
    ...virginia.areas.keys(),
  ]);
  for (const { stack, box } of layout.stacks) {
    const centre = centreOf(shifted(box, layout.seats[stack.area].point));
    expect(areaTapped(projected, layout, centre)).toBe(stack.area);
  }
});

test('a near miss goes to a mark before a nearer seat, but a hit on that seat does not', () => {
  const mark: Mark = { area: area('petersburg'), kind: 'move', text: '1', label: '' };
  const [plain, marked] = [layoutOf({}, 0.3), layoutOf({ marks: [mark] }, 0.3)];
  const miss = off('reams-station', -7, -2, 0.3);
  expect(areaTapped(projected, plain, miss)).toBe(area('reams-station'));
  expect(areaTapped(projected, marked, miss)).toBe(area('petersburg'));
  expect(areaTapped(projected, marked, off('reams-station', 0, 0, 0.3))).toBe(area('reams-station'));
});

test('open country is its area, and the open sea is nothing', () => {
  const layout = layoutOf({}, 1);
  expect(areaTapped(projected, layout, off('hicksford', -40, 50))).toBe(area('hicksford'));
  expect(areaTapped(projected, layout, off('fort-monroe', 90, -90))).toBeNull();
});
