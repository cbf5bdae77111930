import { describe, expect, test } from 'vitest';
import type { Layout } from '../../../src/ui/map/layout/layout';
import { seatBoxes } from '../../../src/ui/map/layout/towns';
import type { Mark } from '../../../src/ui/map/scene';
import { distanceTo, encloses, overlap, shifted } from '../../../src/ui/map/shapes';
import { area, areas, virginia } from '../../maps/virginia';
import { projected, CROWD, layoutOf, stack } from './scenes';

const marks = areas('orange fredericksburg spotsylvania petersburg charles-city').map((each): Mark => ({
  area: each,
  kind: 'attack',
  text: '1',
  label: '',
}));
const named = areas('chancellorsville bermuda-hundred');

function placed({ seats, stacks, names }: Layout) {
  const on = (kind: string, each: number, box: Layout['names'][number]['box']) => ({
    what: `${kind} of ${virginia.areas[each].id}`,
    area: each,
    box: shifted(box, seats[each].point),
  });
  return {
    seats: seats.flatMap((seat) => seatBoxes(seat).map((box) => ({ ...on('seat', seat.area, box), box }))),
    stacks: stacks.map(({ stack, box }) => on('stack', stack.area, box)),
    names: names.map(({ area, box }) => on('name', area, box)),
  };
}

type Placed = ReturnType<typeof placed>['names'];
const collisions = (these: Placed, those: Placed) =>
  these.flatMap((a) =>
    those.filter((b) => a !== b && overlap(a.box, b.box) > 0.01).map((b) => [a.what, b.what]),
  );

describe.each([0.22, 0.45, 0.7, 1, 2])('at zoom %d', (zoom) => {
  const layout = layoutOf({ stacks: CROWD, marks, named }, zoom);
  const { seats, stacks, names } = placed(layout);

  test('every stack is drawn, and every name that matters', () => {
    expect(stacks).toHaveLength(CROWD.length);
    expect(names.map((name) => name.area)).toEqual(expect.arrayContaining(named));
  });

  test('no name covers anything', () => {
    expect(collisions(names, [...seats, ...stacks, ...names])).toEqual([]);
  });
});

test.each([0.7, 1, 2])('at zoom %d each stack covers nothing, and is nearest to its own seat', (zoom) => {
  const layout = layoutOf({ stacks: CROWD, marks, named }, zoom);
  const { seats, stacks } = placed(layout);
  expect(collisions(stacks, [...seats, ...stacks])).toEqual([]);
  for (const { area, box, what } of stacks) {
    const gaps = layout.seats.map(({ point }) => distanceTo(box, point));
    expect(gaps.indexOf(Math.min(...gaps)), what).toBe(area);
  }
});

test('a stack takes its largest form where there is room, and its smallest from far off', () => {
  const army = stack('culpeper', 'union', 5);
  expect(layoutOf({ stacks: [army] }, 1).stacks[0].form).toBe(army.forms[0]);
  expect(layoutOf({ stacks: [army] }, 0.22).stacks[0].form).toBe(army.forms[2]);
});

test('every area is named at playing zoom, and minor ones are dropped from far off', () => {
  expect(layoutOf({}, 1).names).toHaveLength(virginia.areas.length);
  const far = layoutOf({}, 0.22).names.map((name) => name.area);
  expect(far).toContain(area('richmond'));
  expect(far).not.toContain(area('beaver-dam'));
});

test('the name of a seat at the edge of the screen stays on it', () => {
  const [x, y] = projected.seats[area('hicksford')];
  for (const left of [x - 20, x - 370]) {
    const window = { x: left, y: y - 200, width: 390, height: 400 };
    const name = placed(layoutOf({}, 1, window)).names.find((each) => each.area === area('hicksford'));
    expect(name && encloses(window, name.box)).toBe(true);
  }
});
