import { geoDistance } from 'd3-geo';
import { expect, test } from 'vitest';
import { intersections } from '../../tools/maps/lines';
import { projectSheet } from '../../tools/maps/sheet';
import { readSource } from '../../tools/maps/source';
import { distances, linkBetween, neighbours } from '../../src/engine/map';
import { area, areas, virginia } from './virginia';

const EARTH_KM = 6371;
const idsOf = (list: readonly number[]) => list.map((each) => virginia.areas[each].id);

test('has 70 to 90 areas, with every place that the campaigns name', () => {
  expect(virginia.areas.length).toBeGreaterThanOrEqual(70);
  expect(virginia.areas.length).toBeLessThanOrEqual(90);
  const named = `washington baltimore harrisburg gettysburg harpers-ferry martinsburg winchester new-market
    staunton lynchburg warrenton manassas elk-run aquia-creek falmouth fredericksburg chancellorsville
    culpeper orange gordonsville stanardsville hanover richmond chesterfield petersburg malvern-hill
    bermuda-hundred city-point disputanta dinwiddie five-forks hicksford yorktown fort-monroe norfolk suffolk`;
  expect(virginia.areas.map(({ id }) => id)).toEqual(expect.arrayContaining(named.split(/\s+/)));
});

test('moves no seat more than 12 km from its real place', () => {
  const moved = virginia.areas.filter(({ at, seat }) => seat && geoDistance(at, seat) * EARTH_KM > 12);
  expect(moved).toEqual([]);
});

const MARCHES = {
  "Grant's sidle from the Rapidan to Petersburg": `culpeper chancellorsville spotsylvania bowling-green
    hanover-junction hanover cold-harbor white-house charles-city city-point petersburg`,
  "Lee's march down the Valley to Gettysburg": `fredericksburg chancellorsville culpeper sperryville
    front-royal winchester martinsburg hagerstown chambersburg gettysburg`,
  "Early's raid, and his way home": `lynchburg lexington staunton harrisonburg new-market woodstock strasburg
    winchester martinsburg sharpsburg frederick rockville washington rockville leesburg berryville`,
};

test.each(Object.entries(MARCHES))('%s can be made', (_, march) => {
  const stops = areas(march);
  const unreached = stops.slice(1).filter((stop, index) => !linkBetween(virginia, stops[index], stop));
  expect(idsOf(unreached)).toEqual([]);
});

test('has the four fortresses', () => {
  const fortresses = virginia.areas.filter(({ fortress }) => fortress > 0);
  expect(Object.fromEntries(fortresses.map(({ id, fortress }) => [id, fortress]))).toEqual({
    washington: 4,
    richmond: 3,
    petersburg: 2,
    'fort-monroe': 2,
  });
});

test('gives no landing at Petersburg, or at or beside Richmond', () => {
  const guarded = [...areas('richmond petersburg'), ...neighbours(virginia, area('richmond'))];
  expect(idsOf(guarded.filter((each) => virginia.ports.includes(each)))).toEqual([]);
});

test("keeps the Union's starting places four links from Richmond", () => {
  const far = distances(virginia, [area('richmond')]);
  const starts = areas('yorktown norfolk suffolk culpeper elk-run falmouth harpers-ferry');
  expect(idsOf(starts.filter((each) => far[each] < 4))).toEqual([]);
});

test('leaves room for a bridge from Bermuda Hundred to Malvern Hill', () => {
  const [from, to] = areas('bermuda-hundred malvern-hill');
  const { seats, routes } = projectSheet(readSource('campaigns/maps', 'virginia'));
  expect(linkBetween(virginia, from, to)).toBeUndefined();
  expect(routes.flatMap((route) => intersections([seats[from], seats[to]], route))).toEqual([]);
});

test.each([
  ['Virginia Central', 'richmond', 'hanover gordonsville charlottesville staunton'],
  ['Weldon', 'petersburg', 'hicksford'],
])('the %s runs unbroken from %s', (name, terminus, stops) => {
  const byRail = distances(virginia, [area(terminus)], ({ link }) => link.rail === name);
  expect(idsOf(areas(stops).filter((stop) => byRail[stop] === Infinity))).toEqual([]);
});

test('the only ways into the north cross the Potomac', () => {
  const north = virginia.regions.get('north-of-potomac') ?? [];
  const pennsylvania = virginia.regions.get('pennsylvania') ?? [];
  expect(pennsylvania).toContain(area('gettysburg'));
  const ways = virginia.links.filter(({ ends }) => north.includes(ends[0]) !== north.includes(ends[1]));
  expect(north).toEqual(expect.arrayContaining([area('washington'), ...pennsylvania]));
  expect(new Set(ways.map(({ river }) => river))).toEqual(new Set(['Potomac']));
});

test('the only ways into the Valley cross the Blue Ridge or the Potomac', () => {
  const valley = virginia.regions.get('valley') ?? [];
  const ways = virginia.links.filter(({ ends }) => valley.includes(ends[0]) !== valley.includes(ends[1]));
  expect(valley).toContain(area('winchester'));
  expect(ways.filter(({ river, mountain }) => river !== 'Potomac' && mountain !== 'Blue Ridge')).toEqual([]);
});
