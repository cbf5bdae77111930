// The lines of a battlefield: its scenery, and whatever its areas and links call for that the scenery does not show.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Ground, Scenery } from '../../../engine/map-file';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { between, curveThrough, wandered } from '../hex/curves';
import { grown, holds, inside, pace } from '../shapes';
import { headingTo, meanOf, offset, partsOf, QUARTER, turnOf } from './geometry';
import type { Plan } from './plan';

/** How far before its seat a wall or a work stands, to be clear of the troops. */
export const FRONT = 28;

export function linesOf({ scenery, whole: { map, sheet, seats, cells, fronts } }: Plan) {
  const near = grown(sheet, 400);
  const given = (kind: Scenery) =>
    scenery
      .filter((each) => each.kind === kind)
      .flatMap(({ line }) => partsOf(curveThrough(line), (point) => holds(near, point)));
  const winding = (line: Line) => line.map((point) => wandered(wandered(point, 4, 26), 1.4, 8));
  const having = (...grounds: Ground[]) =>
    map.areas.flatMap(({ ground }, area) => (ground?.some((each) => grounds.includes(each)) ? area : []));
  const within = (area: AreaId) => (point: Point) => inside([at(cells, area)], point);
  const passes = (lines: Line[], place: Point, reach: number) =>
    lines.some((line) => line.some((point) => distance(point, place) < reach));

  const plain = seats.filter((_, area) => !having('heights', 'woods').includes(area));
  /** Without `faces`, an area looks towards the low and open ground. */
  function frontOf(area: AreaId): number {
    const towards = plain.filter((seat) => seat !== seats[area]);
    return fronts[area] ?? (towards.length > 0 ? headingTo(at(seats, area), towards, 1) : QUARTER);
  }
  const across = (middle: Point, heading: number, half: number) =>
    pace([step(middle, heading - QUARTER, half), step(middle, heading + QUARTER, half)], 3);
  const before = (area: AreaId, half = 42) =>
    across(step(at(seats, area), frontOf(area), FRONT), frontOf(area), half);
  /** The parts of these lines in each area with the ground, or else a line along its front. */
  const through = (lines: Line[], ...grounds: Ground[]) =>
    having(...grounds).flatMap((area) => {
      const parts = lines.flatMap((line) => partsOf(line, within(area)));
      return parts.length > 0 ? parts : [before(area)];
    });
  const lacking = (lines: Line[], ground: Ground) =>
    having(ground).flatMap((area) => (lines.flat().some(within(area)) ? [] : [before(area, 52)]));
  /** Across each link that crosses such a thing, unless one of these lines does. From its foot, a bluff runs left to right. */
  const crossed = (lines: Line[], what: 'stream' | 'bluff') =>
    map.links.flatMap(({ ends, crosses }) => {
      const [a, b] = [at(seats, ends[0]), at(seats, ends[1])];
      const shown = pace([between(a, b, 0.15), between(a, b, 0.85)], 4).some((point) =>
        passes(lines, point, 5),
      );
      return crosses === what && !shown ? [across(between(a, b), bearing(a, b), 44)] : [];
    });

  /** A road bends to meet the one that runs most nearly straight on. */
  function onwards(from: AreaId, to: AreaId): Line {
    const bend = (next: Point) =>
      Math.abs(turnOf(bearing(at(seats, from), at(seats, to)), bearing(at(seats, to), next)));
    const ways = at(map.exits, to).flatMap((exit) => (exit.link.road ? [at(seats, exit.to)] : []));
    const next = best(ways, (way) => -bend(way));
    return next && bend(next) < 1.3 ? [next] : [];
  }
  const [highways, town] = [given('road'), having('town')];
  const lanes = map.links.flatMap(({ ends: [from, to], road }) => {
    const [a, b] = [at(seats, from), at(seats, to)];
    const shown = highways.some((line) => passes([line], a, FRONT) && passes([line], b, FRONT));
    if (!road || shown || (town.includes(from) && town.includes(to))) return [];
    const curve = curveThrough([...onwards(to, from), a, b, ...onwards(from, to)]);
    const indexOf = (end: Point) => curve.findIndex((point) => distance(point, end) < 0.01);
    return [curve.slice(indexOf(a), indexOf(b) + 1).map((point) => wandered(point, 2.5, 40))];
  });

  /** The border that two neighbours share, or a short line between them if that is a mere point. */
  function borderOf([a, b]: readonly [AreaId, AreaId]): Line {
    const middle = between(at(seats, a), at(seats, b));
    const ring = at(cells, a);
    const index = ring.findIndex((point) => distance(point, middle) < 0.01);
    const heading = bearing(at(seats, a), at(seats, b));
    const [left, right] = [-1, 1].map((way) => {
      const corner = index < 0 ? undefined : ring.at((index + way) % ring.length);
      return corner && distance(corner, middle) > 8 ? corner : step(middle, heading + way * QUARTER, 30);
    });
    return pace([left ?? middle, middle, right ?? middle], 3);
  }

  const roads = [...highways, ...lanes];
  const [brooks, canals, walls, bluffs] = [given('stream'), given('canal'), given('wall'), given('bluff')];
  const streams = [...brooks, ...crossed([...brooks, ...canals], 'stream'), ...lacking(brooks, 'ravine')].map(
    winding,
  );
  /** Just behind a wall, on the side of the nearest seat. */
  const behind = (wall: Line) =>
    best([offset(wall, 6), offset(wall, -6)], (line) =>
      Math.max(...seats.map((seat) => -distance(seat, meanOf(line)))),
    ) ?? wall;
  const rails = given('railroad');
  return {
    rivers: given('river'),
    streams,
    canals: [...canals, ...lacking(canals, 'ditch')],
    roads,
    rails,
    pontoons: given('pontoon'),
    barriers: map.links.flatMap(({ ends, crosses }) => (crosses === 'barrier' ? [borderOf(ends)] : [])),
    walls: [...walls, ...lacking(walls, 'wall'), ...lacking(walls, 'sunken-road')],
    bluffs: [...bluffs, ...crossed(bluffs, 'bluff')].map(winding),
    sunken: through(walls, 'sunken-road').map(behind),
    ravines: through(streams, 'ravine'),
    embankments: through(rails, 'embankment'),
    hedges: through(roads, 'hedged-road'),
    works: having('works').map((area) => before(area, 33)),
    pits: having('pits').map((area) => before(area, 24)),
  };
}

export type Lines = ReturnType<typeof linesOf>;
