import { expect, test } from 'vitest';
import { buildMap } from '../../../src/engine/map';
import { cropped } from '../../../src/engine/map-in-play';
import type { AreaMapFile } from '../../../src/engine/map-file';
import { distance } from '../../../src/engine/plane';
import { arrowOutline, arrowSpine } from '../../../src/ui/map/arrow';
import { roadBetween } from '../../../src/ui/map/projected-map';
import { holds } from '../../../src/ui/map/shapes';
import { area, areas, virginiaFile } from '../../maps/virginia';
import { projected } from './scenes';
import { engraved } from '../../maps/engraved';

const edited = (changes: Partial<AreaMapFile>) => engraved(buildMap({ ...virginiaFile, ...changes }));

test('geometry is matched by id, whatever the order of the areas or of the ends of a link', () => {
  const turned = edited({
    areas: [...virginiaFile.areas].reverse(),
    links: virginiaFile.links.map((link) => ({ ...link, between: [link.between[1], link.between[0]] })),
  });
  expect(turned.grounds).toEqual([...projected.grounds].reverse());
  expect(turned.courses.map(({ line }) => [...line].reverse())).toEqual(
    projected.courses.map(({ line }) => line),
  );
});

test('a link that a campaign adds is drawn straight, with its bridge', () => {
  const bridged = edited({ links: [{ between: ['bermuda-hundred', 'malvern-hill'], river: 'James' }] });
  expect(bridged.courses[0].line).toEqual(
    areas('bermuda-hundred malvern-hill').map((each) => projected.seats[each]),
  );
  expect(bridged.courses[0].bridge).toBeDefined();
});

test('a moved seat takes its links with it, and gives up ground that it has left', () => {
  const moved = edited({
    areas: virginiaFile.areas.map((each) =>
      each.id === 'hicksford' ? { ...each, seat: [-78.5, 36.1] } : each,
    ),
  });
  const [from, to] = areas('hicksford stony-creek');
  expect(roadBetween(moved, from, to)?.[0]).toEqual(moved.seats[from]);
  expect(moved.grounds[from]).toEqual([]);
  expect(holds(moved.bounds, moved.seats[from])).toBe(true);
});

test('a map with no geometry is drawn plain, at the same playable scale', () => {
  const plain = edited({ id: 'homemade' });
  expect(plain.terrain).toBeUndefined();
  expect(plain.nearestGap[area('petersburg')]).toBeCloseTo(projected.nearestGap[area('petersburg')], 1);
});

test('a map whose seats all lie on one spot still has finite bounds', () => {
  const heap = edited({ id: 'heap', areas: virginiaFile.areas.map((each) => ({ ...each, seat: [0, 0] })) });
  expect(Object.values(heap.bounds).every(Number.isFinite)).toBe(true);
  expect(arrowOutline(arrowSpine(heap, areas('culpeper orange'), 1), 10)).toEqual([]);
});

test.each(['culpeper chancellorsville spotsylvania', 'norfolk white-house'])(
  'an arrow along %s starts on its seat and stops just short of the last',
  (ids) => {
    const path = areas(ids);
    const outline = arrowOutline(arrowSpine(projected, path, 1), 15);
    const gap = (each: number) => Math.min(...outline.map((point) => distance(point, projected.seats[each])));
    expect(gap(path[0])).toBeLessThan(3);
    expect(Math.abs(gap(path[path.length - 1]) - 15)).toBeLessThan(3);
  },
);

test('a part of a map is bounded by its own areas, and the rest is out of play and unnamed', () => {
  const part = ['culpeper', 'orange', 'chancellorsville', 'fredericksburg'];
  const small = edited(cropped({ ...virginiaFile, regions: { part } }, 'part'));
  const spots = ({ lettering }: typeof projected) => lettering.flatMap((name) => name.spots).length;
  expect(small.seats.every((seat) => holds(small.bounds, seat))).toBe(true);
  expect(holds(small.bounds, projected.seats[area('petersburg')])).toBe(false);
  expect(small.outOfPlay).toHaveLength(virginiaFile.areas.length - part.length);
  expect(projected.outOfPlay).toEqual([]);
  expect(spots(small)).toBeLessThan(spots(projected));
});
