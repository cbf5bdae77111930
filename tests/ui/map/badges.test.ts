import { describe, expect, test } from 'vitest';
import type { Side } from '../../../src/engine/side';
import { sleighForms } from '../../../src/games/field-armies/ui/sleighs';
import { seatBoxes } from '../../../src/ui/map/layout/towns';
import type { Badge, Stack } from '../../../src/ui/map/scene';
import { centreOf, holds, overlap, shifted } from '../../../src/ui/map/shapes';
import { areaTapped } from '../../../src/ui/map/tap';
import { area } from '../../maps/virginia';
import { projected, layoutOf } from './scenes';

const badge = (id: string, kind: Badge['kind']): Badge => ({
  area: area(id),
  side: 'confederate',
  kind,
  label: '',
});
const FACE = { letter: 'A', markers: 2, redoubt: true, unsupplied: true, selected: false };
const sleigh = (id: string, side: Side, commander: string): Stack => ({
  area: area(id),
  side,
  label: '',
  forms: sleighForms({ ...FACE, side, commander }),
});

const badges = [
  ...[badge('richmond', 'source'), badge('richmond', 'garrison')],
  ...[badge('petersburg', 'cut-depot'), badge('petersburg', 'garrison')],
  ...[badge('culpeper', 'depot'), badge('culpeper', 'garrison')],
];
const scene = {
  badges,
  stacks: [sleigh('richmond', 'confederate', 'Beauregard'), sleigh('culpeper', 'union', 'A. S. Johnston')],
  prizes: ['richmond', 'culpeper'].map((id) => ({ area: area(id), side: 'union' as const, text: '2' })),
};

describe.each([0.7, 1, 2])('at zoom %d', (zoom) => {
  const layout = layoutOf(scene, zoom);
  const { seats, stacks, names } = layout;
  const drawn = seats.flatMap(({ area, point, badges }) =>
    badges.map(({ box }) => ({ area, box: shifted(box, point) })),
  );

  test('every badge but a source stands clear of seats, prizes, stacks, names and other badges', () => {
    const everything = [
      ...seats.flatMap(seatBoxes),
      ...stacks.map(({ stack, box }) => shifted(box, seats[stack.area].point)),
      ...names.map(({ area, box }) => shifted(box, seats[area].point)),
    ];
    const itself = 1;
    expect(drawn.map(({ box }) => everything.filter((other) => overlap(box, other) > 0.01).length)).toEqual(
      new Array(5).fill(itself),
    );
  });

  test('a tap on a badge is a tap on its area', () => {
    for (const { area, box } of drawn) expect(areaTapped(projected, layout, centreOf(box))).toBe(area);
  });
});

test('a source makes its seat larger', () => {
  const radius = (all: Badge[]) => layoutOf({ badges: all }, 1).seats[area('orange')].radius;
  expect(radius([badge('orange', 'source')])).toBeGreaterThan(radius([]));
});

test('from far off a depot and its garrison are one sign, on the seat', () => {
  const signs = layoutOf(scene, 0.22).seats[area('culpeper')].badges;
  expect(signs).toMatchObject([{ kind: 'depot', manned: true }]);
  expect(holds(signs[0].box, [0, 0])).toBe(true);
});

test('badges stay put as a mark comes and goes', () => {
  const marks = [{ area: area('culpeper'), kind: 'move' as const, text: '1', label: '' }];
  const of = (parts: object) => layoutOf({ badges, ...parts }, 1).seats[area('culpeper')].badges;
  expect(of({ marks })).toEqual(of({}));
});

test('the forms of a sleigh narrow to a counter, and a longer name takes a longer block', () => {
  const widths = (name: string) => sleigh('orange', 'union', name).forms.map(({ width }) => width);
  expect(widths('Lee')).toEqual(widths('Lee').sort((a, b) => b - a));
  expect(widths('Beauregard')[0]).toBeGreaterThan(widths('Lee')[0]);
  expect(widths('A. S. Johnston')[0]).toBeLessThan(widths('Beauregard')[0]);
  expect(widths('')).toEqual(widths('Lee').slice(2));
});

test('from very far off a sleigh stands on its seat, and none is piled on another', () => {
  const stacks = ['staunton', 'richmond', 'petersburg'].map((id) => sleigh(id, 'union', 'Grant'));
  const layout = layoutOf({ stacks }, 0.12);
  const boxes = layout.stacks.map(({ stack, box }) => shifted(box, layout.seats[stack.area].point));
  expect(boxes.some((box) => holds(box, layout.seats[area('staunton')].point))).toBe(true);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b) > 0))).toEqual([]);
});
