import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { arrowOutline, arrowSpine } from '../arrow';
import type { ProjectedMap } from '../projected-map';
import { frame, keepWithin, type Margins, windowOf } from '../camera';
import { type NameRoom, placeNames } from '../layout/names';
import { placeSeats, seatBoxes } from '../layout/towns';
import type { Measure } from '../layout/fonts';
import { paint } from '../paint/paint';
import { Pen } from '../paint/pen';
import type { Palette } from '../palette';
import type { Arrow } from '../scene';
import { boxAround, grown, type Size } from '../shapes';
import { drawArrow } from './overlay';
import { drawSeat } from './symbols';
import { drawName } from './words';

/** A still picture of part of a map. */
export interface Sketch {
  areas: readonly AreaId[];
  arrow: Pick<Arrow, 'path' | 'tone'>;
  size: Size;
  density: number;
}

export const SKETCH_MARGINS: Margins = { side: 40, top: 18, bottom: 18 };
const CLOSEST = 0.5;
const SHORTEST_ARROW = 24;

/** A sketch has no pieces, and its names keep clear of its edges. */
export const roomInSketch = (room: Omit<NameRoom, 'occupied' | 'roads' | 'crossings'>): NameRoom => ({
  ...room,
  occupied: new Set(),
  roads: [],
  crossings: [],
  window: grown(room.window, -5),
});

export function drawSketch(
  projected: ProjectedMap,
  { areas, arrow, size, density }: Sketch,
  palette: Palette,
  measure: Measure,
): Pen {
  const shown = unique([...areas, ...arrow.path]).map((area) => at(projected.seats, area));
  const sheet = projected.terrain?.sheet ?? projected.bounds;
  const camera = keepWithin(
    frame(shown.length > 0 ? shown : projected.seats, size, CLOSEST, SKETCH_MARGINS),
    sheet,
    size,
  );
  const [zoom, window] = [camera.k, windowOf(camera, size)];
  const pen = new Pen({ zoom, window, density }, palette);
  paint(pen, projected);

  const all = placeSeats(projected, { marks: [], prizes: [] }, zoom).map((seat) => ({
    ...seat,
    anchor: undefined,
  }));
  const seats = areas.map((area) => at(all, area));
  const route = arrowSpine(projected, arrow.path, zoom);
  const { width, height } = boxAround(route);
  const spine = Math.hypot(width, height) < SHORTEST_ARROW ? [] : route;
  drawArrow(pen, [arrowOutline(spine, 6, 0.62)], arrow);
  for (const seat of seats)
    pen.about(seat.point, 1, () => drawSeat(pen, at(projected.map.areas, seat.area), seat, null));

  const room = roomInSketch({ seats, taken: seats.flatMap(seatBoxes), arrows: spine, window, zoom, measure });
  const places = new Map(projected.map.areas.entries());
  // Among several places, a name with no room by its own dot is better left out.
  for (const name of placeNames(places, seats, areas.length > 2 ? [] : areas, room))
    pen.about(at(all, name.area).point, 1, () => drawName(pen, name, measure));
  return pen;
}
