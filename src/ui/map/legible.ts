import { at, best } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { distance } from '../../engine/plane';
import { frame, PLAYING_ZOOM } from './camera';
import type { ProjectedMap } from './projected-map';
import type { Size } from './shapes';

/** Seats that are nearer on the screen than this leave no room for their names, and a finger may miss. */
export const LEGIBLE_GAP = 36;

interface Wishes {
  /** The zoom that the player chose. If he has drawn back, he wants to see more. */
  zoom?: number;
  inSight?: (area: AreaId) => boolean;
  /** Other areas that are worth what room is left. */
  others?: readonly AreaId[];
}

/** As many of the areas as can be shown together and still be read and tapped, round one in sight if any is. */
export function legiblePart(
  { seats, nearestGap }: Pick<ProjectedMap, 'seats' | 'nearestGap'>,
  areas: readonly AreaId[],
  size: Size,
  { zoom = PLAYING_ZOOM, inSight = () => false, others = [] }: Wishes,
): readonly AreaId[] {
  function fits(group: readonly AreaId[]): boolean {
    const gap = Math.min(...group.map((area) => at(nearestGap, area)));
    const points = group.map((area) => at(seats, area));
    return frame(points, size, zoom).k >= Math.min(zoom, LEGIBLE_GAP / gap);
  }
  /** The group, with as many of `more` as fit, nearest first. */
  function joined(group: readonly AreaId[], more: readonly AreaId[]): readonly AreaId[] {
    const away = (area: AreaId) => distance(at(seats, area), at(seats, at(group, 0)));
    return more
      .toSorted((a, b) => away(a) - away(b))
      .reduce(
        (sofar, area) => (!sofar.includes(area) && fits([...sofar, area]) ? [...sofar, area] : sofar),
        group,
      );
  }
  if (areas.length === 0 || fits(areas)) return areas;
  const seen = areas.filter(inSight);
  const groups = (seen.length > 0 ? seen : areas).map((first) => joined([first], areas));
  return joined(best(groups, ({ length }) => length) ?? areas, others);
}
