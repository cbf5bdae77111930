import { geoDistance } from 'd3-geo';
import { describe, expect, test } from 'vitest';
import data from '../../campaigns/maps/theatre.json';
import { readMap } from '../../src/campaign/read';
import { distanceToSegment, segments } from '../../tools/maps/lines';
import { projectSheet } from '../../tools/maps/sheet';
import { readSource } from '../../tools/maps/source';
import { buildMap, distances, linkBetween, type GameMap } from '../../src/engine/map';
import { cropped } from '../../src/engine/map-in-play';
import { inside } from '../../src/ui/map/shapes';

const EARTH_KM = 6371;
const file = readMap(data);
const theatre = buildMap(file);
const sheet = projectSheet(readSource('campaigns/maps', 'theatre'));
const ids = file.areas.map(({ id }) => id);
const words = (text: string) => text.trim().split(/\s+/);
const sorted = (list: string[]) => [...list].sort();

function area(id: string, map = theatre): number {
  const index = map.areas.findIndex((each) => each.id === id);
  if (index < 0) throw new Error(`No area "${id}".`);
  return index;
}

const link = (from: string, to: string, map = theatre) => linkBetween(map, area(from, map), area(to, map));

/** The link of each step of a march, or undefined where there is none. */
function steps(march: string, map = theatre) {
  const stops = words(march);
  return stops.slice(1).map((to, index) => link(stops[index], to, map));
}

test('has 150 to 200 areas, each with a name of its own', () => {
  expect(ids.length).toBeGreaterThanOrEqual(150);
  expect(ids.length).toBeLessThanOrEqual(200);
  expect(new Set(file.areas.map(({ name }) => name)).size).toBe(ids.length);
});

test('has every city that is scored or is a source of supply', () => {
  const cities = `montgomery mobile selma little-rock helena fort-smith pensacola tallahassee jacksonville
    st-augustine fernandina atlanta savannah augusta macon-ga milledgeville columbus-ga new-orleans baton-rouge
    shreveport alexandria-la corinth vicksburg jackson-ms meridian grenada nashville memphis chattanooga
    knoxville jackson-tn st-louis jefferson-city rolla springfield-mo ironton new-madrid columbus-oh cincinnati
    dayton evansville indianapolis fort-wayne terre-haute chicago cairo springfield-il louisville frankfort
    lexington columbus-ky bowling-green cumberland-gap paducah philadelphia washington richmond`;
  expect(ids).toEqual(expect.arrayContaining(words(cities)));
});

test('has the seven permanent fortifications', () => {
  const forts = file.areas.filter(({ fortress }) => fortress > 0).map(({ id }) => id);
  expect(sorted(forts)).toEqual(
    words('atlanta charleston henry-donelson mobile richmond vicksburg washington'),
  );
});

test('moves no seat more than 30 km from its real place', () => {
  expect(file.areas.filter(({ at, seat }) => seat && geoDistance(at, seat) * EARTH_KM > 30)).toEqual([]);
});

test.each([
  ['selma', 'montgomery'],
  ['danville', 'greensboro'],
  ['clarendon', 'marion'],
  ['monroe', 'shreveport'],
  ['rolla', 'springfield-mo'],
])('leaves the gap in the railroad from %s to %s', (from, to) => {
  expect(link(from, to)).toBeDefined();
  expect(link(from, to)?.rail).toBeUndefined();
});

describe('its regions', () => {
  const {
    east,
    west,
    'trans-mississippi': beyond,
    coast,
    'mississippi-valley': valley,
    'western-theatre': westernTheatre,
    'twin-rivers': twinRivers,
    ...states
  } = file.regions;

  test('give the Twin Rivers twenty areas of the western theatre', () => {
    expect(twinRivers.filter((id) => westernTheatre.includes(id))).toHaveLength(20);
  });

  test('put each area in one state, and in one of three theatres', () => {
    expect(sorted(Object.values(states).flat())).toEqual(sorted(ids));
    expect(sorted([...east, ...west, ...beyond])).toEqual(sorted(ids));
  });

  test('put each seat in the state that is drawn there', () => {
    const strays = Object.entries(states).flatMap(([state, members]) => {
      const drawn = sheet.states.find(({ name }) => name.toLowerCase().replace(' ', '-') === state);
      return members.filter((id) => !inside(drawn?.rings ?? [], sheet.seats[area(id)]));
    });
    // The drawn borders are those of 1863, and the District is no region of its own.
    expect(strays.filter((id) => id !== 'washington' && id !== 'harpers-ferry')).toEqual([]);
  });

  test('meet at the Mississippi only by its crossings', () => {
    const across = file.links.filter(({ between: [a, b] }) => beyond.includes(a) !== beyond.includes(b));
    expect(across).toEqual(file.links.filter(({ river }) => river === 'Mississippi'));
    expect(across.length).toBeLessThan(10);
  });

  test('have every port on the coast but those of the Union', () => {
    const ports = theatre.ports.map((port) => ids[port]);
    expect(sorted(ports)).toEqual(
      sorted([...coast, ...words('philadelphia baltimore washington fort-monroe')]),
    );
  });

  test('keep the western theatre out of the east', () => {
    expect(westernTheatre).toEqual(expect.arrayContaining(words('chicago atlanta new-orleans')));
    expect(westernTheatre.filter((id) => states.virginia.includes(id))).toEqual([]);
  });

  test('make the Mississippi valley a map of its own, with no river cut in two', () => {
    const part = cropped(file, 'mississippi-valley');
    const corners = 'st-louis cincinnati springfield-mo chattanooga vicksburg selma shreveport';
    expect(valley).toEqual(expect.arrayContaining(words(corners)));
    expect(valley.length).toBeLessThan(70);
    expect(distances(buildMap(part), [0])).not.toContain(Infinity);
    expect(new Set(part.waterways.map(({ name }) => name)).size).toBe(part.waterways.length);
  });
});

describe('its waterways', () => {
  const kmFrom = (name: string, id: string) => {
    const seat = sheet.seats[area(id)];
    const course = sheet.rivers.filter((river) => river.name === name).flatMap(({ line }) => segments(line));
    const away = Math.min(...course.map(([a, b]) => distanceToSegment(...seat, a, b)));
    return (
      (away / sheet.projection.scale) * EARTH_KM * Math.cos((file.areas[area(id)].at[1] * Math.PI) / 180)
    );
  };

  // These lie below the end of the river's line: on its estuary, or on the river that it joins.
  const below = ['Red port-hudson', 'James fort-monroe', 'James norfolk', 'Potomac fredericksburg'];

  test.each(file.waterways)('land within 35 km of the $name', ({ name, areas }) => {
    expect(areas.filter((id) => kmFrom(name, id) > 35 && !below.includes(`${name} ${id}`))).toEqual([]);
  });

  test('are the rivers that are drawn widest', () => {
    expect(new Set(sheet.rivers.filter(({ rank }) => rank === 1).map(({ name }) => name))).toEqual(
      theatre.navigable,
    );
  });

  test.each([
    ['columbus-ky', 'cairo', 'memphis'],
    ['memphis', 'cairo', 'helena'],
    ['vicksburg', 'memphis', 'new-orleans'],
    ['port-hudson', 'new-orleans', 'shreveport'],
    ['henry-donelson', 'cairo', 'nashville'],
    ['henry-donelson', 'cairo', 'shiloh'],
  ])('are closed by %s from %s to %s', (fort, from, to) => {
    const sails = (closed?: number) => {
      const reached = new Set([area(from)]);
      for (const landing of reached) {
        if (landing !== closed) theatre.reaches[landing].forEach((next) => reached.add(next));
      }
      return reached.has(area(to));
    };
    expect([sails(), sails(area(fort))]).toEqual([true, false]);
  });
});

describe.each<[string, GameMap]>([
  ['the whole map', theatre],
  ['the Mississippi valley', buildMap(cropped(file, 'mississippi-valley'))],
])('the worked example, on %s', (_, map) => {
  const level = (march: string) => steps(march, map).every((step) => step && !step.mountain);
  const linksAmong = (some: string, others: string) =>
    words(some).flatMap((from) => words(others).flatMap((to) => link(from, to, map) ?? []));

  test('marches A down the west bank in four links, unstopped until the last', () => {
    expect(level('cairo new-madrid osceola marion memphis')).toBe(true);
    const westBank = distances(map, [area('cairo', map)], ({ to }) =>
      [...file.regions['trans-mississippi'], 'memphis'].includes(map.areas[to].id),
    );
    expect(westBank[area('memphis', map)]).toBe(4);
    expect(linksAmong('new-madrid osceola', 'columbus-ky memphis')).toEqual([]);
    expect(link('marion', 'memphis', map)?.river).toBe('Mississippi');
  });

  test('has a navigable river between Cairo and Columbus', () => {
    expect([...map.navigable]).toContain(link('cairo', 'columbus-ky', map)?.river);
  });

  test('marches H on Memphis by two open links', () => {
    expect(level('columbus-ky jackson-tn memphis')).toBe(true);
    expect(steps('columbus-ky jackson-tn memphis', map).filter((step) => step?.river)).toEqual([]);
    expect(linksAmong('jackson-tn', 'marion bowling-green')).toEqual([]);
  });

  test('lets E retreat to Corinth clear of the enemy', () => {
    expect(level('memphis grand-junction corinth')).toBe(true);
    expect(linksAmong('grand-junction corinth', 'marion little-rock bowling-green')).toEqual([]);
  });

  test('marches D to Memphis in three links, unstopped', () => {
    expect(level('little-rock clarendon marion memphis')).toBe(true);
    expect(linksAmong('clarendon marion', 'corinth jackson-tn')).toEqual([]);
  });

  test('links the Union depots to their sources', () => {
    expect(distances(map, [area('springfield-mo', map)])[area('little-rock', map)]).toBeLessThanOrEqual(4);
    expect(level('springfield-mo rolla st-louis')).toBe(true);
    for (const line of [
      'cairo carbondale centralia st-louis',
      'bowling-green munfordville louisville seymour cincinnati',
    ])
      expect(steps(line, map).every((step) => step?.rail)).toBe(true);
  });
});
