import { at, best } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { distance, type Point } from '../../engine/plane';
import { areaUnder, type ProjectedMap } from './projected-map';
import type { Layout } from './layout/layout';
import { type Box, distanceTo, scaled, shifted } from './shapes';

/** Half of a 44 px target. */
const REACH = 22;

/** The area that a finger meant, from a point on the zoomed sheet. */
export function areaTapped(projected: ProjectedMap, layout: Layout, point: Point): AreaId | null {
  return areaTouched(layout, point) ?? areaUnder(projected, scaled(point, 1 / layout.zoom));
}

/** The same, if it is on something that stands in the area, and not on bare ground. */
export function areaTouched(layout: Layout, point: Point): AreaId | undefined {
  const away = (area: AreaId, box: Box) => distanceTo(shifted(box, at(layout.seats, area).point), point);
  const seats = layout.seats.map((seat) => {
    const gap = distance(seat.point, point);
    const onBadge = seat.badges.some(({ box }) => away(seat.area, box) === 0);
    return { ...seat, gap, on: gap <= seat.radius, near: gap <= REACH, onBadge };
  });
  const marks = seats.filter(({ mark }) => mark);
  const stacks = layout.stacks.map(({ stack: { area }, box }) => {
    const gap = away(area, box);
    return {
      area,
      gap,
      on: gap === 0,
      near: gap <= Math.max(4, REACH - Math.min(box.width, box.height) / 2),
    };
  });
  const names = layout.names.map(({ area, box }) => ({ area, gap: away(area, box) }));

  // What lies right under the finger beats what is only near it, or a crowded seat could not be tapped.
  const choices: { area: AreaId; gap: number }[][] = [
    ...[marks, stacks, seats].map((targets) => targets.filter(({ on }) => on)),
    seats.filter(({ onBadge }) => onBadge),
    ...[marks, stacks, seats].map((targets) => targets.filter(({ near }) => near)),
    names.filter(({ gap }) => gap === 0),
  ];
  const likeliest = best(choices.find((targets) => targets.length > 0) ?? [], ({ gap }) => -gap);
  return likeliest?.area;
}
