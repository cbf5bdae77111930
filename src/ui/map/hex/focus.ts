import type { Grid } from '../../../engine/hexes';
import type { AreaId } from '../../../engine/map';
import { distance, type Point } from '../../../engine/plane';
import { frame, type Margins, PLAYING_ZOOM } from '../camera';
import { boxAround } from '../shapes';
import type { Focus, Sight } from '../shown-map';
import { PITCH, seatOf } from './grid';

/** The camera draws back no further than this of its own accord, so that a finger can hit a hex. */
export const LEAST_ZOOM = 44 / PITCH;

/** Half a hex at the sides, and the buttons too above and below. */
export const HEX_MARGINS: Margins = { side: 30, top: 72, bottom: 78 };

/** As many of the hexes in focus as fit on the screen, nearest to the one that matters most. */
export function partInFocus(grid: Grid, { areas, divisible, chief }: Focus, { size, zoom, inSight }: Sight) {
  // It is not worth shrinking every counter to see more places to choose from.
  const least = Math.min(zoom, divisible ? PLAYING_ZOOM : LEAST_ZOOM);
  const seen = divisible ? areas.find(inSight) : undefined;
  const first = seen ?? chief.find((hex) => areas.includes(hex)) ?? areas[0];
  if (first === undefined) return [];

  const centre = seatOf(grid, first);
  const away = (hex: AreaId) => distance(centre, seatOf(grid, hex));
  let corners: Point[] = [centre];
  return areas
    .toSorted((a, b) => away(a) - away(b))
    .filter((hex) => {
      const { x, y, width, height } = boxAround([...corners, seatOf(grid, hex)]);
      const wider: Point[] = [
        [x, y],
        [x + width, y + height],
      ];
      const fits = frame(wider, size, least, HEX_MARGINS).k >= least;
      if (fits) corners = wider;
      return fits;
    });
}
