import { polygonContains } from 'd3-polygon';
import { at, best, lastOf, sum } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import type { Scenery } from '../../../engine/map-file';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { between, wandered } from '../hex/curves';
import { plainProjection, project, projectMap, seatsOf } from '../projected-map';
import { boxAround, grown, pace } from '../shapes';
import { cellsOf, REACH } from './cells';
import { headingTo, meanOf, QUARTER } from './geometry';

/** From the outermost seats to the edge of the sheet. */
const MARGIN = REACH + 14;

/** One river between the ends of all the links that cross one, which runs on for a `span` each way. */
function riverOf({ links }: GameMap, seats: readonly Point[], span: number): Line[] {
  const pairs = links.flatMap(({ ends: [a, b], crosses }) =>
    crosses === 'river' ? [[at(seats, a), at(seats, b)] as const] : [],
  );
  if (pairs.length === 0) return [];
  const middles = pairs.map((pair) => wandered(between(...pair), 4, 110));
  const first = best(middles, (point) => distance(point, meanOf(middles))) ?? at(middles, 0);
  const last = lastOf(middles.sort((a, b) => distance(first, a) - distance(first, b)));
  const way = first === last ? bearing(...at(pairs, 0)) + QUARTER : bearing(first, last);
  /** As straight on as will keep clear of the seats. */
  function onFrom(end: Point, straight: number): Line {
    const course = (turn: number) => pace([end, step(end, straight + turn, span)], 50).slice(1);
    const room = (line: Line) =>
      Math.min(REACH, ...seats.map((seat) => Math.min(...line.map((point) => distance(seat, point)))));
    const turns = Array.from({ length: 17 }, (_, nth) => (nth - 8) * 0.15);
    return course(best(turns, (turn) => room(course(turn)) - 12 * Math.abs(turn)) ?? 0).map((point) =>
      wandered(point, 16, 110),
    );
  }
  return [[...onFrom(first, way + Math.PI).reverse(), ...middles, ...onFrom(last, way)]];
}

/** A battlefield on its sheet. `whole` has the areas that a campaign leaves out too, for they are still drawn. */
export function planOf(map: GameMap) {
  const whole = map.whole ?? map;
  const projection = plainProjection(whole);
  const seats = seatsOf(whole, projection);
  const sheet = grown(boxAround(seats), MARGIN);
  const span = sheet.width + sheet.height;

  const given = (whole.field?.scenery ?? []).map((each) => ({
    ...each,
    line: each.line.map((place) => project(projection, place)),
  }));
  const scenery: { kind: Scenery; name?: string; line: Line }[] = given.some(({ kind }) => kind === 'river')
    ? given
    : [...given, ...riverOf(whole, seats, span).map((line) => ({ kind: 'river' as const, line }))];
  const banks = scenery.flatMap(({ kind, line }) => {
    const ends = [lastOf(line), at(line, 0)] as const;
    const inland = ends.map((end) => step(end, bearing(...ends) + QUARTER, 2 * span));
    return kind === 'river' ? [[...line, ...inland]] : [];
  });
  /** Points between the same rivers have the same number. */
  const bankOf = (point: Point) =>
    sum(banks, (bank) => (polygonContains(bank, point) ? 2 ** banks.indexOf(bank) : 0));
  const cells = cellsOf(whole, seats, bankOf);

  const inWhole = (id: string) => whole.areas.findIndex((area) => area.id === id);
  /** The way that each area's wall or embankment looks. */
  const fronts = whole.areas.map(({ faces = [] }, area) => {
    const faced = faces.flatMap((id) => (inWhole(id) < 0 ? [] : [at(seats, inWhole(id))]));
    return faced.length > 0 ? headingTo(at(seats, area), faced) : undefined;
  });
  const played: AreaId[] = map.areas.map(({ id }) => inWhole(id));
  const projected = projectMap(map, undefined);
  return {
    ...projected,
    bounds: grown(boxAround(projected.seats), MARGIN),
    grounds: played.map((area) => [[...at(cells, area), at(at(cells, area), 0)]]),
    fronts: played.map((area) => fronts[area]),
    scenery,
    whole: { map: whole, sheet, seats, cells, fronts, bankOf },
  };
}

export type Plan = ReturnType<typeof planOf>;
