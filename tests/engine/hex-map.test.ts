import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/campaign/read';
import { validateMap } from '../../src/campaign/validate-map';
import { hexNumbered, sideBetween } from '../../src/engine/hexes';
import { mapInPlay } from '../../src/engine/map-in-play';
import { CampaignError, linesOf } from '../../src/engine/problem';

/** The manual's example, so that it stays a good one. */
const EXAMPLE = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync('docs/hex-maps.md', 'utf8'))![1]) as object;

function built(changes: object = {}) {
  const file = readMap({ ...EXAMPLE, ...changes });
  const map = mapInPlay(file, { links: [] });
  const problems = validateMap(file, [], map);
  if (problems.length > 0) throw new CampaignError(problems);
  const hexes = map.hexes!;
  const hex = (number: string) => hexNumbered(hexes, number);
  return { map, hexes, hex, side: (a: string, b: string) => sideBetween(hexes, hex(a), hex(b)) };
}

function faultsOf(changes: object): string[] {
  try {
    built(changes);
    return [];
  } catch (error) {
    if (error instanceof CampaignError) return linesOf(error.problems);
    throw error;
  }
}

describe('a hex map', () => {
  test('makes each hex an area, with its ground and its name', () => {
    const { map, hexes, hex } = built();
    expect(map.areas).toHaveLength(12);
    expect(map.areas[hex('0102')]).toMatchObject({ id: '0102', name: 'Milltown', rank: 1 });
    expect(map.areas[hex('0201')].name).toBe('hex 0201');
    expect(['0101', '0102', '0301', '0401'].map((number) => hexes.ground[hex(number)])).toEqual([
      'open',
      'town',
      'woods',
      'mountain',
    ]);
  });

  test('has the same hexside from both of its hexes, and none between hexes apart', () => {
    const { side } = built();
    const bridge = { river: 'minor', riverName: 'Mill River', crossing: 'bridge', road: 'pike' };
    expect([side('0202', '0302'), side('0302', '0202')]).toEqual([bridge, bridge]);
    expect(side('0101', '0102')).toEqual({});
    expect(side('0101', '0103')).toBeUndefined();
  });

  test.each([
    [['rail', 'pike', 'road'], { road: 'pike', rail: true }],
    [['road', 'rail'], { road: 'road', rail: true }],
    [['rail'], { road: 'rail', rail: true }],
  ])('takes the best of %j over one hexside', (kinds, expected) => {
    const { side } = built({ roads: kinds.map((kind) => ({ kind, hexes: '0101 0102' })) });
    expect(side('0101', '0102')).toEqual(expected);
  });

  test.each([
    ['creek', 'major'],
    ['major', 'creek'],
  ])('keeps the river where a %s and a %s share a hexside', (...kinds) => {
    const { side } = built({ rivers: kinds.map((kind) => ({ kind, sides: '0202/0302' })) });
    expect(side('0202', '0302')?.river).toBe('major');
  });

  test('lets a road over a creek with no crossing', () => {
    expect(faultsOf({ rivers: [{ kind: 'creek', sides: '0202/0302' }], crossings: [] })).toEqual([]);
  });

  test('reads a region as hexes and blocks, each hex once', () => {
    const { map } = built({ regions: { some: '0101 0402-0301 0302' } });
    const ids = map.regions.get('some')!.map((hex) => map.areas[hex].id);
    expect(ids).toEqual(['0101', '0301', '0302', '0401', '0402']);
  });
});

const bridge = { kind: 'bridge', between: ['0202', '0302'] };

test.each([
  [
    { hexes: { columns: [4, 1], rows: [1, 3] } },
    'map.hexes: the last column and row must be after the first',
  ],
  [{ hexes: { columns: [1, 60], rows: [1, 40] } }, 'map.hexes: a map has at most 2000 hexes'],
  [{ ground: ['....', '....'] }, 'map.ground: it has 2 lines for 3 rows'],
  [{ ground: ['....', '...', '....'] }, 'map.ground[1]: it has 3 letters for 4 columns'],
  [{ ground: ['....', '..x.', '....'] }, 'ground is . open, w woods, t town, m mountain or ~ water'],
  [{ ground: ['....', '...~', '....'] }, 'map.roads[0].hexes: it runs into water at 0402'],
  [{ places: [{ hex: '102', name: 'Milltown' }] }, 'a hex is four digits, such as "4317"'],
  [
    { places: [{ hex: '0502', name: 'Milltown' }] },
    'map.places[0].hex: hex 0502 is off the map, which is 0101 to 0403',
  ],
  [
    { places: ['A', 'B'].map((name) => ({ hex: '0102', name })) },
    'map.places[1].hex: 0102 has a name already',
  ],
  [{ roads: [{ hexes: '0101, 0102' }] }, 'it is written like "4317 4417 4418"'],
  [{ roads: [{ hexes: '0101 0103' }] }, 'map.roads[0].hexes: 0101 and 0103 do not touch'],
  [{ roads: [{ hexes: '0101 0100' }] }, 'map.roads[0].hexes: hex 0100 is off the map'],
  [
    { crossings: [] },
    'map.roads[0].hexes: it meets a river between 0202 and 0302, where there is no crossing',
  ],
  [
    { crossings: [bridge, { kind: 'ford', between: ['0101', '0102'] }] },
    'map.crossings[1].between: no river parts 0101 and 0102',
  ],
  [
    { crossings: [bridge, { kind: 'ford', between: ['0302', '0202'] }] },
    'map.crossings[1].between: 0302/0202 has a crossing already',
  ],
  [
    { rivers: [{ kind: 'minor', sides: '0201/0301 0202/0302' }] },
    'map.rivers[0].sides: it has a gap between 0201/0301 and 0202/0302',
  ],
  [
    { rivers: [{ kind: 'minor', sides: '0202/0302 0101/0301' }] },
    'map.rivers[0].sides: 0101 and 0301 do not touch',
  ],
  [{ ridges: [{ hexes: '0401 0403' }] }, 'map.ridges[0].hexes: 0401 and 0403 do not touch'],
  [{ regions: { east: '0301-0503' } }, 'map.regions.east: hex 0503 is off the map'],
])('%j is refused with one message', (changes, message) => {
  expect(faultsOf(changes)).toEqual([expect.stringContaining(message)]);
});

test('a campaign cannot crop a hex map', () => {
  expect(() => mapInPlay(readMap(EXAMPLE), { links: [], within: 'east-bank' })).toThrow(
    'within: it is only for a map of areas, and this one is of hexes',
  );
});
