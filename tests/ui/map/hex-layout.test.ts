import { describe, expect, test } from 'vitest';
import { shippedCampaigns } from '../../../src/campaign/catalogue';
import { type Grid, hexesWithin } from '../../../src/engine/hexes';
import { distance } from '../../../src/engine/plane';
import { marchReview } from '../../../src/games/daily-marches/ui/review';
import { frame } from '../../../src/ui/map/camera';
import { HEX_MARGINS } from '../../../src/ui/map/hex/focus';
import { PITCH, seatOf } from '../../../src/ui/map/hex/grid';
import { type HexLayout, layOutHexes } from '../../../src/ui/map/hex/layout';
import { shownHexes } from '../../../src/ui/map/hex/shown-hexes';
import { covered } from '../../../src/ui/map/layout/placement';
import { groundOf, listedAreas } from '../../../src/ui/map/notes';
import type { Mark, Scene } from '../../../src/ui/map/scene';
import { type Box, centreOf, overlap, scaled, shifted, square } from '../../../src/ui/map/shapes';
import type { Focus } from '../../../src/ui/map/shown-map';
import { played } from '../review/played';
import { counter, HEX_MAPS, hexMapOf, sceneOf, shippedHexMap } from './hex-scenes';
import { EVERYWHERE, measure } from './scenes';

const { map, hexes, country, hex } = shippedHexMap('monocacy');
const shown = shownHexes(map, hexes);
const layoutOf = (parts: Partial<Scene>, zoom = 1) =>
  layOutHexes(country, sceneOf(parts), zoom, EVERYWHERE, measure);

test.each([
  [1, 44],
  [0.74, 28],
  [0.4, 14],
  [0.1, 14],
])('at zoom %d a stack sits in the middle of its hex, %d px wide', (zoom, width) => {
  const [{ box }] = layoutOf({ stacks: [counter(hex('4317'))] }, zoom).stacks;
  expect([box.width, centreOf(box)]).toEqual([width, [0, 0]]);
});

test('a mark’s words are in the middle of an empty hex, and at the edge of a stack', () => {
  const marks = ['4317', '4318'].map((number): Mark => ({
    area: hex(number),
    kind: 'move',
    text: '83%',
    label: '',
  }));
  const { tags, stacks } = layoutOf({ stacks: [counter(hex('4317'))], marks });
  expect(overlap(tags[0].box, stacks[0].box)).toBeLessThan(100);
  expect(centreOf(tags[1].box)).toEqual([0, 0]);
});

test('an arrow’s last step lies over the stacks if it joins two, and the march before it under them', () => {
  const stacks = [counter(hex('4316'), 'confederate'), counter(hex('4317'))];
  const partsOf = (...numbers: string[]) => {
    const { arrows, thrusts } = layoutOf({ stacks, arrows: [{ path: numbers.map(hex), tone: 'attack' }] });
    return [arrows.map(({ arrow }) => arrow.path.length), thrusts.map(({ outline }) => outline.length > 3)];
  };
  expect(partsOf('4316', '4317')).toEqual([[], [true]]);
  expect(partsOf('4314', '4315', '4316', '4317')).toEqual([[3], [true]]);
  expect(partsOf('4319', '4318', '4317')).toEqual([[3], []]);
});

/** The stacks, prizes and names that touch another. */
function collisionsIn(grid: Grid, { zoom, stacks, names, prizes, lettering }: HexLayout) {
  const about = (area: number, box: Box) => [shifted(box, scaled(seatOf(grid, area), zoom))];
  const all = [
    ...stacks.map(({ stack, box }) => about(stack.area, box)),
    ...prizes.map(({ prize, box }) => about(prize.area, box)),
    ...names.map(({ area, box }) => about(area, box)),
    ...lettering.map(({ boxes }) => boxes),
  ];
  const touch = (a: Box[], b: Box[]) =>
    a !== b && a.some((one) => b.some((other) => overlap(one, other) > 0.01));
  return all.filter((a) => all.some((b) => touch(a, b)));
}

test.each(shippedCampaigns().filter(({ map }) => 'hexes' in map))(
  'as $campaign.id begins, no counter covers a name or a prize',
  ({ campaign }) => {
    const { scenario, frames } = played(campaign.id, 3);
    const scene = marchReview.sceneOf(scenario, frames[0], 'both');
    const { hexes, country } = shippedHexMap(scenario.map.id);
    const layout = layOutHexes(country, scene, 1, EVERYWHERE, measure);
    expect(layout.stacks.length).toBeGreaterThan(0);
    expect(collisionsIn(hexes, layout)).toEqual([]);
  },
);

test('in a crowd of counters, a name keeps off their corners, where the discs are', () => {
  const { scenario, frames } = played('rappahannock-1862', 3);
  const { hexes, country, hex } = shippedHexMap(scenario.map.id);
  const scene = { ...marchReview.sceneOf(scenario, frames[0], 'both'), named: [hex('4213')] };
  const { names, stacks } = layOutHexes(country, scene, 1, EVERYWHERE, measure);
  const discs = stacks.flatMap(({ stack, box }) =>
    [2, 40].map((across) => shifted(square([box.x + across, box.y], 5), seatOf(hexes, stack.area))),
  );
  const plain = names.filter(({ area }) => !scene.prizes.some((prize) => prize.area === area));
  expect(plain.length).toBeGreaterThan(5);
  expect(plain.filter(({ area, box }) => covered(shifted(box, seatOf(hexes, area)), discs) > 0)).toEqual([]);
});

describe.each(HEX_MAPS)('%s', (id) => {
  const { hexes, country } = shippedHexMap(id);

  test.each([0.74, 1])(
    'at zoom %d a surrounded objective keeps its name and prize, and no label is covered',
    (zoom) => {
      for (const objective of hexes.places.slice(0, 4)) {
        const scene = sceneOf({
          stacks: hexesWithin(hexes, objective, 1).map((area) => counter(area)),
          prizes: [{ area: objective, side: 'union', text: '10' }],
        });
        const layout = layOutHexes(country, scene, zoom, EVERYWHERE, measure);
        const { names, prizes } = layout;
        expect(collisionsIn(hexes, layout)).toEqual([]);
        expect(prizes).toHaveLength(1);
        const seat = scaled(seatOf(hexes, objective), zoom);
        expect(layout.ties.some(([, end]) => distance(end, seat) < (PITCH / 2) * zoom)).toBe(true);
        expect(names.map(({ area }) => area)).toContain(objective);
        expect(names.filter(({ area }) => !hexes.places.includes(area))).toEqual([]);
        expect(names.length).toBeGreaterThan(0.8 * hexes.places.length);
      }
    },
  );
});

test('a tap goes to the hex under the finger, even beside a mark, and off the map to none', () => {
  const layout = layoutOf({ marks: [{ area: hex('4317'), kind: 'attack', text: '+2', label: '' }] }, 0.5);
  const [x, y] = scaled(seatOf(hexes, hex('4317')), 0.5);
  const tapped = [14, 16, 900].map((down) => shown.areaAt(layout, [x, y + down], true));
  expect(tapped).toEqual([hex('4317'), hex('4318'), null]);
});

describe('the camera', () => {
  const size = { width: 360, height: 427 };
  const partOf = (focus: Partial<Focus>, zoom = 1, seen = -1) =>
    shown.partOf(
      { areas: [], centred: false, divisible: false, others: [], chief: [], ...focus },
      { size, zoom, inSight: (area) => area === seen },
    );
  const hexSizeFor = (areas: readonly number[]) =>
    PITCH *
    frame(
      areas.map((area) => shown.seats[area]),
      size,
      1,
      HEX_MARGINS,
    ).k;
  const far = ['3612', '4317', '5023'].map(hex);

  test('draws back for a march of three hexes each way, and for a longer one shows the part round the stack', () => {
    const [short, long] = [3, 7].map((radius) => hexesWithin(hexes, hex('4317'), radius));
    expect(partOf({ areas: short, chief: [hex('4317')] })).toHaveLength(short.length);
    const part = partOf({ areas: long, chief: [-1, hex('4317')] });
    expect(part).toEqual(expect.arrayContaining(short));
    expect(hexSizeFor(part)).toBeGreaterThanOrEqual(44);
  });

  test('keeps to the first of places that are far apart, or to the one in sight if they are a choice', () => {
    expect(partOf({ areas: [far[2], far[0]] })).toEqual([far[2]]);
    expect(partOf({ areas: far, divisible: true }, 1, far[1])).toEqual([far[1]]);
  });

  test('shows them all to a player who has drawn back', () => {
    expect(partOf({ areas: far }, 0.3)).toEqual(far);
  });
});

describe('in words', () => {
  const { map, hex } = hexMapOf({
    id: 'own',
    title: 'Own',
    hexes: { columns: [1, 4], rows: [1, 3] },
    ground: ['....', '.w..', '....'],
    places: [{ hex: '0102', name: 'Milltown' }],
    roads: [{ kind: 'pike', hexes: '0102 0202 0302' }],
    rivers: [{ kind: 'minor', name: 'Mill River', sides: '0202/0302 0202/0303' }],
    crossings: [{ kind: 'bridge', between: ['0202', '0302'] }],
  });

  test('a hex gives its ground, and the sides with a road, a river or a crossing', () => {
    expect(groundOf(map, sceneOf(), hex('0202'))).toEqual([
      'Woods',
      'Pike to the north-east and north-west',
      'Mill River (minor river) with a bridge to the north-east',
      'Mill River (minor river) with no crossing to the south-east',
    ]);
    const crossings = [
      { ends: [hex('0302'), hex('0202')] as const, closed: true, burnt: true },
      { ends: [hex('0202'), hex('0303')] as const, closed: false },
    ];
    expect(groundOf(map, sceneOf({ crossings }), hex('0202')).slice(2)).toEqual([
      'Mill River (minor river) with a destroyed bridge to the north-east',
      'Mill River (minor river) with a pontoon bridge to the south-east',
    ]);
  });

  test('the list has the hexes with something in them, and any other whose number is sought', () => {
    const titles = (sought: string) =>
      listedAreas(map, sceneOf({ stacks: [counter(hex('0401'))] }), sought).map(({ title }) => title);
    expect(titles('')).toEqual(['Milltown, hex 0102', 'Hex 0401']);
    expect(titles('0303')).toContain('Hex 0303');
  });
});
