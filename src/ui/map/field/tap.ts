import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance, type Point } from '../../../engine/plane';
import { distanceTo, inside, scaled } from '../shapes';
import type { FieldLayout } from './layout';
import type { Plan } from './plan';

/** Half of a 44 px target. */
const REACH = 22;

/** A mark, troops or their caption under the finger; else the ground there; else a seat near it. */
export function areaOnField(plan: Plan, layout: FieldLayout, point: Point): AreaId | null {
  const { seats, formations, captions, points, zoom } = layout;
  const on = [
    ...seats.filter((seat) => seat.mark && distance(seat.point, point) <= seat.radius + 2),
    ...formations.filter(({ signs, scale }) =>
      signs.some((sign) => distance(sign.point, point) <= (sign.width * scale) / 2),
    ),
    ...captions.flatMap(({ formation, box }) =>
      distanceTo(box, point) === 0 ? at(formations, formation) : [],
    ),
  ];
  const gapTo = (area: AreaId) => distance(at(points, area), point);
  const areas = [...points.keys()];
  const nearest = (some: AreaId[]) => best(some, (area) => -gapTo(area));
  return (
    on[0]?.area ??
    nearest(areas.filter((area) => inside(at(plan.grounds, area), scaled(point, 1 / zoom)))) ??
    nearest(areas.filter((area) => gapTo(area) <= REACH)) ??
    null
  );
}
