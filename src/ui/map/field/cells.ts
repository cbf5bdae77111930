// Each area's ground. Borders are drawn from the links, so that areas share one only if they are neighbours.
import { polygonArea } from 'd3-polygon';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';

import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { between } from '../hex/curves';
import { meanOf } from './geometry';

/** How far an area reaches where it has no neighbour. */
export const REACH = 78;
/** A wider gap among the links is a hole in the field. */
const MOST_AT_A_CORNER = 5;
const TURN = 2 * Math.PI;

/** The ground within reach of a seat that is nearer to it than to the others. */
function nearestTo(seat: Point, others: readonly Point[]): Line {
  const round = Array.from({ length: 20 }, (_, nth) => step(seat, (nth * TURN) / 20, REACH));
  return others.reduce((ring: Line, other) => {
    const beyond = (point: Point) => distance(point, seat) ** 2 - distance(point, other) ** 2;
    return ring.flatMap((point, index) => {
      const next = at(ring, (index + 1) % ring.length);
      const [here, there] = [beyond(point), beyond(next)];
      const cut = here * there < 0 ? [between(point, next, here / (here - there))] : [];
      return here <= 0 ? [point, ...cut] : cut;
    });
  }, round);
}

/** Rings through the middle of each link and the middle of each gap between links. No link over a river counts. */
export function cellsOf(map: GameMap, seats: readonly Point[], bankOf: (point: Point) => number): Line[] {
  const heading = (from: AreaId, to: AreaId) => bearing(at(seats, from), at(seats, to));
  const clockwise = map.exits.map((exits, area) =>
    exits
      .flatMap(({ to, link }) => (link.crosses === 'river' ? [] : to))
      .sort((a, b) => heading(area, a) - heading(area, b)),
  );
  /** Where the areas meet that lie round the gap to the right of a link. */
  function cornerAfter(from: AreaId, to: AreaId): Point | undefined {
    const round = [from, to];
    while (lastOf(round) !== from && round.length <= MOST_AT_A_CORNER) {
      const exits = at(clockwise, lastOf(round));
      round.push(exits.at(exits.indexOf(at(round, round.length - 2)) - 1) ?? from);
    }
    const ring = round.slice(1).map((area) => at(seats, area));
    return lastOf(round) === from && polygonArea(ring) < 0 ? meanOf(ring) : undefined;
  }
  const banks = seats.map(bankOf);
  return seats.map((seat, area) => {
    const rim = nearestTo(
      seat,
      seats.filter((other, nth) => other !== seat && banks[nth] === banks[area]),
    );
    const exits = at(clockwise, area);
    const ring = exits.flatMap((to, nth) => {
      const past = (angle: number) => (angle - heading(area, to) + TURN) % TURN;
      const gap = past(heading(area, at(exits, (nth + 1) % exits.length))) || TURN;
      const outer = rim
        .filter((point) => past(bearing(seat, point)) < gap)
        .sort((a, b) => past(bearing(seat, a)) - past(bearing(seat, b)));
      const corner = cornerAfter(area, to);
      return [between(seat, at(seats, to)), ...(corner ? [corner] : outer)];
    });
    return (exits.length > 0 ? ring : rim).map((corner) => {
      let point = corner;
      while (bankOf(point) !== banks[area] && distance(seat, point) > 1) point = between(seat, point, 0.98);
      return point;
    });
  });
}
