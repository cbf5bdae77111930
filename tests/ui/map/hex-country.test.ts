import { describe, expect, test } from 'vitest';
import { sideBetween, sideIndex } from '../../../src/engine/hexes';
import { distance, type Line, type Point, step } from '../../../src/engine/plane';
import { between } from '../../../src/ui/map/hex/curves';
import { cornersOf, hexUnder, RADIUS, seatOf } from '../../../src/ui/map/hex/grid';
import { middleOf } from '../../../src/ui/map/hex/waters';
import { inside, pace } from '../../../src/ui/map/shapes';
import { HEX_MAPS, hexMapOf, shippedHexMap } from './hex-scenes';

const gapTo = (points: Line, point: Point) =>
  points.reduce((least, each) => Math.min(least, distance(each, point)), Infinity);

describe.each(HEX_MAPS)('%s', (id) => {
  const { map, hexes, country } = shippedHexMap(id);
  const seats = map.areas.map((_, hex) => seatOf(hexes, hex));
  const { rivers, shores } = country.waters();

  test('each river keeps to its hexsides, and leaves the middle of every hex dry', () => {
    const drawn = rivers.flatMap(({ line }) => line);
    const sides = hexes.rivers.flatMap((river) => river.sides);
    expect(Math.max(...sides.map((ends) => gapTo(drawn, middleOf(hexes, ends))))).toBeLessThan(6);
    const onMap = drawn.filter((point) => hexUnder(hexes, point) >= 0);
    expect(onMap.filter((point) => distance(point, seats[hexUnder(hexes, point)]) < 21)).toEqual([]);
  });

  test('a road or railroad is drawn over just the sides that have one', () => {
    const crossed = { rail: new Set<number>(), road: new Set<number>() };
    const sideOf = (a: number, b: number) => sideIndex(hexes, Math.min(a, b), Math.max(a, b));
    for (const { kind, line } of country.roads()) {
      const route = pace(line, 1).map((point) => hexUnder(hexes, point));
      route.slice(1).forEach((to, nth) => {
        if (to !== route[nth] && Math.min(to, route[nth]) >= 0)
          crossed[kind === 'rail' ? kind : 'road'].add(sideOf(route[nth], to));
      });
    }
    const having = (test: (side: ReturnType<typeof sideBetween>) => unknown) =>
      new Set(map.links.flatMap(({ ends }) => (test(sideBetween(hexes, ...ends)) ? sideOf(...ends) : [])));
    expect(crossed.rail).toEqual(having((side) => side?.rail));
    expect(crossed.road).toEqual(having((side) => side?.road && side.road !== 'rail'));
  });

  test('water, woods and mountains cover their own hexes and no others', () => {
    const rings = { water: shores, woods: country.woods(), mountain: country.mountains() };
    for (const [ground, outlines] of Object.entries(rings))
      expect(seats.filter((seat, hex) => inside(outlines, seat) !== (hexes.ground[hex] === ground))).toEqual(
        [],
      );
  });

  test('every mountain hex is hachured', () => {
    const hachured = new Set(
      country.hachures().flatMap((rows) => rows.map(({ line }) => hexUnder(hexes, line[0]))),
    );
    expect(seats.filter((_, hex) => hexes.ground[hex] === 'mountain' && !hachured.has(hex))).toEqual([]);
  });
});

test('a point belongs to the hex that is drawn round it, right up to its corners', () => {
  const { map, hexes } = shippedHexMap('monocacy');
  for (const hex of map.areas.keys()) {
    const seat = seatOf(hexes, hex);
    const found = cornersOf(seat).map((corner) => hexUnder(hexes, between(seat, corner, 0.98)));
    expect(new Set(found)).toEqual(new Set([hex]));
  }
  expect(hexUnder(hexes, step(seatOf(hexes, 0), Math.PI, 1.1 * RADIUS))).toBe(-1);
});

const BLANK = {
  id: 'own',
  title: 'Own',
  hexes: { columns: [0, 5], rows: [0, 4] },
  ground: Array(5).fill('......'),
};

test('a tributary ends on its river, though it is listed first', () => {
  const { country } = hexMapOf({
    ...BLANK,
    rivers: [
      { kind: 'creek', sides: '0101/0102 0102/0201 0201/0202' },
      { kind: 'major', sides: '0201/0301 0201/0302 0202/0302 0202/0303' },
    ],
  });
  const [river, creek] = country.waters().rivers;
  expect([river.kind, creek.kind]).toEqual(['major', 'creek']);
  expect(gapTo(river.line, creek.line.at(-1)!)).toBeLessThan(0.01);
});

test('a map with nothing on it, or with a road and a ridge of one hex, has no stray lines', () => {
  expect(hexMapOf(BLANK).country.hachures().flat()).toEqual([]);
  const { country } = hexMapOf({
    ...BLANK,
    roads: [{ hexes: '0202' }],
    ridges: [{ name: 'Knob', hexes: '0303' }],
  });
  expect(country.roads()).toEqual([]);
  expect(country.hachures().flat().length).toBeGreaterThan(0);
  expect(country.lettering(1).flatMap(({ spots }) => spots)).toEqual([]);
});
