// Snaps a survey to the grid: rivers to hexsides, and all else to hexes.
import { polygonContains } from 'd3-polygon';
import { type Ends, type Ground, hexAt } from '../../../src/engine/hexes';
import { at, best, lastOf } from '../../../src/engine/lists';
import { distance, type Point } from '../../../src/engine/plane';
import { noise } from '../noise';
import { fitToEarth } from './fit';
import {
  centres,
  corners,
  cornersOf,
  GRID,
  HEXES,
  keyOf,
  middleOf,
  nearest,
  sideFrom,
  stepsOf,
  type Toll,
  wayBetween,
  withoutLoops,
} from './lattice';
import { type Survey, type Waypoint, type Waypoints, waypointsOf } from './source';

/** The width of a clump of woods, in hexes. */
const CLUMP = 4.5;
/** A road would sooner share another's way than run beside it, and goes round a mountain if it can. */
const TOLLS = { shared: 0.6, fresh: 1, mountain: 3 };

function locator({ places, sheets = {} }: Survey) {
  const onEarth = (text: string) => text.split(',').map(Number) as Point;
  function numbered(text: string) {
    const [, sheet = '', column, row] = /^([A-Z]?)(\d\d)(\d\d)$/.exec(text) ?? [];
    if (!column) throw new Error(`"${text}" is no place, crossing, hex or position.`);
    const [east, south] = sheets[sheet] ?? [0, 0];
    return hexAt(GRID, Number(column) + east, Number(row) + south);
  }
  const fit = fitToEarth(
    places.flatMap(([, , earth, hex]) =>
      hex ? { earth: onEarth(earth), grid: middleOf([numbered(hex)]) } : [],
    ),
  );
  function pointOf(waypoint: Waypoint): Point {
    const place = places.find(([name]) => name === waypoint);
    if (place) return pointOf(place[3] ?? place[2]);
    return waypoint.includes(',')
      ? fit.onGrid(onEarth(waypoint))
      : middleOf(waypoint.split('/').map(numbered));
  }
  const sideOf = (waypoint: Waypoint): Ends | undefined => {
    const [a, b] = waypoint.split('/');
    return a && b ? [numbered(a), numbered(b)] : undefined;
  };
  return { fit, pointOf, sideOf, hexOf: (waypoint: Waypoint) => nearest(centres, pointOf(waypoint)) };
}

type Locator = ReturnType<typeof locator>;

/** Joins stops of one node, or of two that are passed in whichever order is cheaper. */
function through(lattice: typeof centres, stops: (readonly number[])[], toll?: Toll): number[] {
  const orders = (stop: readonly number[]) =>
    stop.length > 1 ? [[...stop], stop.toReversed()] : [[...stop]];
  let ways = orders(at(stops, 0)).map((nodes) => ({ nodes, cost: 0 }));
  const cheapest = (choices: typeof ways) => best(choices, ({ cost }) => -cost) ?? at(choices, 0);
  for (const stop of stops.slice(1))
    ways = orders(stop).map((order) =>
      cheapest(
        ways.map(({ nodes, cost }) => {
          const leg = wayBetween(lattice, lastOf(nodes), at(order, 0), toll);
          return { nodes: [...nodes, ...leg.way, ...order.slice(1)], cost: cost + leg.cost };
        }),
      ),
    );
  return withoutLoops(cheapest(ways).nodes);
}

function snapRivers(survey: Survey, { pointOf, sideOf }: Locator) {
  const wet = new Map<string, number[]>();
  return survey.rivers.map(([kind, name, course]) => {
    const stops: number[][] = [];
    for (const waypoint of waypointsOf(course)) {
      const [side, joined] = [sideOf(waypoint), wet.get(waypoint)];
      if (joined) {
        const last = at(corners.points, at(lastOf(stops), 0));
        stops.push([best(joined, (corner) => -distance(last, at(corners.points, corner))) ?? at(joined, 0)]);
      } else stops.push(side ? cornersOf(side) : [nearest(corners, pointOf(waypoint))]);
    }
    const whole = through(corners, stops);
    const others = new Set([...wet.values()].flat());
    const mouth = whole.findIndex((corner, index) => index > 0 && others.has(corner));
    const run = mouth < 0 ? whole : whole.slice(0, mouth + 1);
    wet.set(name, [...(wet.get(name) ?? []), ...run]);
    return { kind, name, sides: stepsOf(run).map(([from, to]) => sideFrom(from, to)) };
  });
}

function coverGround(survey: Survey, { pointOf, hexOf }: Locator, crests: number[]): Ground[] {
  const growth = centres.points.map((point) => noise(point, CLUMP));
  const least = at(
    growth.toSorted((a, b) => b - a),
    Math.floor(survey.wooded * growth.length),
  );
  const ground = growth.map((each): Ground => (each > least ? 'woods' : 'open'));
  for (const [name] of survey.places) ground[hexOf(name)] = 'open';
  for (const [kind, , outline] of survey.tracts) {
    const polygon = waypointsOf(outline).map(pointOf);
    for (const hex of HEXES) if (polygonContains(polygon, at(centres.points, hex))) ground[hex] = kind;
  }
  for (const hex of crests) ground[hex] = 'mountain';
  for (const [kind, hexes] of Object.entries(survey.ground))
    for (const waypoint of waypointsOf(hexes)) ground[hexOf(waypoint)] = kind as Ground;
  return ground;
}

export function snapToGrid(survey: Survey) {
  const locate = locator(survey);
  const { fit, pointOf, hexOf } = locate;
  const rivers = snapRivers(survey, locate);
  const banks = rivers.flatMap(({ kind, sides }) => (kind === 'creek' ? [] : sides));
  const crossings = survey.crossings.map(([kind, name, near]) => {
    const point = pointOf(near);
    return { kind, name, ends: best(banks, (side) => -distance(middleOf(side), point)) ?? at(banks, 0) };
  });
  const stopsOf = (course: Waypoints) =>
    waypointsOf(course).map((each) => crossings.find(({ name }) => name === each)?.ends ?? [hexOf(each)]);
  const ridges = survey.ridges.map(([kind, name, crest]) => ({
    kind,
    name,
    hexes: through(centres, stopsOf(crest)),
  }));
  const ground = coverGround(
    survey,
    locate,
    ridges.flatMap(({ kind, hexes }) => (kind === 'mountain' ? hexes : [])),
  );

  const barred = new Set(banks.map(keyOf));
  for (const { ends } of crossings) barred.delete(keyOf(ends));
  const laid = new Set<string>();
  const toll: Toll = (from, to) => {
    const side = keyOf([from, to]);
    if (barred.has(side) || ground[to] === 'water') return Infinity;
    return TOLLS[laid.has(side) ? 'shared' : ground[to] === 'mountain' ? 'mountain' : 'fresh'];
  };
  const roads = survey.roads.map(([kind, name, course]) => {
    const hexes = through(centres, stopsOf(course), toll);
    if (kind !== 'rail') for (const step of stepsOf(hexes)) laid.add(keyOf(step));
    return { kind, name, hexes };
  });
  const places = survey.places.flatMap(([name, rank]) => (rank > 0 ? { name, rank, hex: hexOf(name) } : []));
  return { fit, ground, places, rivers, crossings, roads, ridges };
}

export type Country = ReturnType<typeof snapToGrid>;
