import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import shipped from '../../../campaigns/maps/fredericksburg-field.json';
import { AreaMapFile } from '../../../src/engine/map-file';
import { mapInPlay } from '../../../src/engine/map-in-play';
import { bearing, distance } from '../../../src/engine/plane';
import { formUp } from '../../../src/ui/map/field/formation';
import { turnOf } from '../../../src/ui/map/field/geometry';
import { landOf } from '../../../src/ui/map/field/land';
import { layOutField } from '../../../src/ui/map/field/layout';
import { linesOf } from '../../../src/ui/map/field/lines';
import { planOf } from '../../../src/ui/map/field/plan';
import { areaOnField } from '../../../src/ui/map/field/tap';
import { between } from '../../../src/ui/map/hex/curves';
import { groundOf, notesByArea } from '../../../src/ui/map/notes';
import { centreOf, inside, overlap, scaled, shifted } from '../../../src/ui/map/shapes';
import { intersections } from '../../../tools/maps/lines';
import { EVERYWHERE, measure } from './scenes';

const planFor = (edits = {}, within?: string) =>
  planOf(mapInPlay(v.parse(AreaMapFile, { ...shipped, ...edits }), { links: [], within }));

const plan = planFor();
const idOf = (id) => plan.map.areas.findIndex((area) => area.id === id);
const troopsIn = (area, side, brigades = 3, batteries = 2) => ({
  area,
  side,
  label: `Troops in ${area}`,
  text: 'Division',
  brigades: Array.from({ length: brigades }, (_, nth) => ({
    id: `${side} ${area} ${nth}`,
    stands: 9,
    full: 11,
  })),
  batteries: Array.from({ length: batteries }, (_, nth) => ({ id: `${side} ${area} gun ${nth}` })),
});
const sceneOf = (battle, marks = []) => ({
  ...{ control: [], stacks: [], prizes: [], arrows: [], hatched: [], named: [], focus: [] },
  marks,
  battle,
});

describe.each([
  ['with its scenery', plan],
  ['with nothing but areas and links', planFor({ field: {} })],
])('a battlefield %s', (_, { map, seats, grounds, ...rest }) => {
  const lines = linesOf({ map, seats, grounds, ...rest });
  const linksWhere = (test) => map.links.filter(test).map(({ between }) => between.join());
  const cutBy =
    (some) =>
    ({ ends }) =>
      some.some(
        (line) =>
          intersections(
            line,
            ends.map((end) => seats[end]),
          ).length > 0,
      );
  const areasWith = (points) =>
    map.areas.filter((_, area) => points.some((point) => inside(grounds[area], point)));

  test('has each seat in its own ground and no other', () => {
    expect(seats.map((seat) => areasWith([seat]))).toEqual(map.areas.map((area) => [area]));
  });

  test('gives neighbours on one bank a border', () => {
    const meet = ([a, b]) =>
      grounds[a][0].some((point) => grounds[b][0].some((other) => distance(point, other) < 0.01));
    expect(linksWhere(({ ends, crosses }) => crosses !== 'river' && !meet(ends))).toEqual([]);
  });

  test('has its river across just the links that cross one, and water across those with a stream', () => {
    expect(linksWhere(cutBy(lines.rivers))).toEqual(linksWhere(({ crosses }) => crosses === 'river'));
    const wet = cutBy([...lines.streams, ...lines.canals]);
    expect(linksWhere((link) => link.crosses === 'stream' && !wet(link))).toEqual([]);
  });

  test('marks each barrier between its two areas', () => {
    const barred = ({ ends }) =>
      lines.barriers.flat().some((point) => distance(point, between(seats[ends[0]], seats[ends[1]])) < 2);
    expect(lines.barriers).not.toEqual([]);
    expect(linksWhere(barred)).toEqual(linksWhere(({ crosses }) => crosses === 'barrier'));
  });

  test('draws each kind of ground in every area that has it', () => {
    const land = landOf({ map, seats, grounds, ...rest }, lines);
    const drawn = {
      ...{ woods: land.trees, swamp: land.tufts, abatis: land.felled, town: land.houses.flat() },
      ...{ wall: land.walls.flat(), 'sunken-road': land.sunken.flat(), embankment: land.embankments.flat() },
      ...{ ditch: land.canals.flat(), ravine: land.ravines.flat(), 'hedged-road': land.hedges.flat() },
      ...{ works: land.works.flat(), pits: land.pits.flat() },
      heights: land.hachures.flat().flatMap(({ line }) => line),
    };
    const missing = map.areas.flatMap(({ id, ground = [] }, area) =>
      ground
        .filter((each) => !drawn[each].some((point) => inside(grounds[area], point)))
        .map((each) => `${each} in ${id}`),
    );
    expect(missing).toEqual([]);
  });
});

test('the ridge is at the top, and there is room for troops at every seat', () => {
  expect(plan.seats[idOf('maryes-heights')][1]).toBeLessThan(plan.seats[idOf('court-house')][1] - 250);
  expect(Math.min(...plan.nearestGap)).toBeGreaterThan(75);
});

test('part of a battlefield has the same ground as in the whole, on a smaller sheet', () => {
  const part = planFor({}, 'prospect-hill');
  expect(part.grounds).toEqual(part.map.areas.map(({ id }) => plan.grounds[idOf(id)]));
  expect(part.bounds.width).toBeLessThan(0.7 * plan.bounds.width);
});

describe('troops', () => {
  const [here, there, aside] = ['slaughter-pen', 'bernards-cabins', 'smithfield'].map(idOf);
  const foe = troopsIn(there, 'confederate');
  const off = (heading, to) => Math.abs(turnOf(heading, bearing(plan.seats[here], plan.seats[to])));

  test('face the enemy, unless they are turned to an area', () => {
    expect(off(formUp(plan, [troopsIn(here, 'union'), foe], 1)[0].heading, there)).toBeLessThan(0.01);
    expect(
      off(formUp(plan, [{ ...troopsIn(here, 'union'), facing: aside }, foe], 1)[0].heading, aside),
    ).toBeLessThan(0.01);
  });

  test('stand with the guns in front, and then the first two brigades abreast', () => {
    const [{ signs }] = formUp(plan, [troopsIn(here, 'union', 4, 1), foe], 1);
    const [gun, ...bars] = signs.map(({ point }) => distance(point, plan.seats[there]));
    expect(gun).toBeLessThan(bars[0]);
    expect(bars[0]).toBeCloseTo(bars[1]);
    expect(bars[2]).toBeGreaterThan(bars[0] + 9);
  });

  test.each([0.5, 1, 2])(
    'at zoom %s, on a full field, answer to a tap, and no name covers a caption',
    (zoom) => {
      const troops = plan.seats.map((_, area) => troopsIn(area, area % 2 ? 'union' : 'confederate'));
      const marks = [here, there].map((area) => ({ area, kind: 'attack', text: '2', label: '' }));
      const layout = layOutField(plan, linesOf(plan), sceneOf({ troops }, marks), zoom, EVERYWHERE, measure);
      const targets = [
        ...layout.formations.flatMap(({ area, signs }) => signs.map(({ point }) => ({ area, point }))),
        ...layout.captions.map(({ formation, box }) => ({
          area: troops[formation].area,
          point: centreOf(box),
        })),
        ...marks.map(({ area }) => layout.seats[area]),
      ];
      expect(targets.filter(({ area, point }) => areaOnField(plan, layout, point) !== area)).toEqual([]);
      const names = layout.names.map(({ area, box }) => shifted(box, layout.points[area]));
      expect(layout.captions.length).toBeGreaterThan(24);
      expect(layout.captions.filter(({ box }) => names.some((name) => overlap(name, box) > 0))).toEqual([]);
    },
  );

  test.each([0.5, 0.7, 1])('at zoom %s, push no lesser name on to a neighbour’s ground', (zoom) => {
    const troops = plan.seats.flatMap((_, area) => (area % 2 ? troopsIn(area, 'union', 2, 1) : []));
    const { names, points } = layOutField(
      plan,
      linesOf(plan),
      sceneOf({ troops }),
      zoom,
      EVERYWHERE,
      measure,
    );
    const lesser = names.filter(({ area }) => plan.map.areas[area].rank > 1);
    const strays = lesser.filter(
      ({ area, box }) => !inside(plan.grounds[area], scaled(centreOf(shifted(box, points[area])), 1 / zoom)),
    );
    expect(lesser.length).toBeGreaterThan(12);
    expect(strays.map(({ lines }) => lines.join(' '))).toEqual([]);
  });

  test('are read out with the keys, the washes and the ground', () => {
    const scene = sceneOf({
      troops: [foe],
      keys: [{ area: there, holder: null, label: 'A key position' }],
      washes: [
        { area: there, tone: 'attack', strength: 1, label: 'Under fire' },
        { area: here, tone: 'union', strength: 1 },
      ],
    });
    expect([...notesByArea(scene)]).toEqual([[there, [foe.label, 'A key position', 'Under fire']]]);
    expect(groundOf(plan.map, scene, idOf('willis-hill')).join('. ')).toMatch(
      /^Ground: heights, pits\. .*Lee's Hill \(road, stream\)/,
    );
  });
});
