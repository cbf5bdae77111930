import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Line } from '../../../engine/plane';
import { arrowOutline, spineAlong } from '../arrow';
import { type Camera, frame, keepWithin, reveal, windowOf } from '../camera';
import type { Measure } from '../layout/fonts';
import { placeNames } from '../layout/names';
import { drawArrow } from '../overlay/overlay';
import { roomInSketch, type Sketch, SKETCH_MARGINS } from '../overlay/sketch';
import { drawName } from '../overlay/words';
import { Pen } from '../paint/pen';
import type { Palette } from '../palette';
import { type Box, boxAround, centreOf, grown, holds, scaled, type Size, square } from '../shapes';
import type { Country } from './country';
import { between, curveThrough } from './curves';
import { COLUMN, FAR_ZOOM, seatOf, sheetOf } from './grid';
import { drawPlace } from './overlay';
import { paintCountry } from './paint/paint';

/** A sketch shows at least so much of the sheet from side to side. */
const LEAST_WIDTH = 13 * COLUMN;
/** A picture has one name for so much of its width. */
const WIDTH_A_NAME = 80;

/** The sheet fills the picture, even if the thrust must then come in from outside it to its `goal`. */
function cameraFor(sheet: Box, shown: Line, goal: Line, size: Size): Camera {
  const points = shown.length > 0 ? shown : [centreOf(sheet)];
  const fitted = frame(points, size, size.width / LEAST_WIDTH, SKETCH_MARGINS).k;
  const k = Math.max(fitted, size.width / sheet.width, size.height / sheet.height);
  const centred = frame([centreOf(boxAround(points))], size, k, SKETCH_MARGINS);
  return keepWithin(reveal(centred, goal, size, SKETCH_MARGINS), sheet, size);
}

/** One easy bend, since a path of hexes has corners that mean nothing. */
function bowOf(path: Line): Line {
  if (path.length < 3) return path;
  const [from, to] = [at(path, 0), lastOf(path)];
  return curveThrough([from, between(between(from, to), at(path, path.length >> 1), 0.4), to]);
}

export function drawHexSketch(
  country: Country,
  { areas, arrow, size, density }: Sketch,
  palette: Palette,
  measure: Measure,
): Pen {
  const { hexes, places } = country;
  const seatsOf = (some: readonly AreaId[]) => some.map((hex) => seatOf(hexes, hex));
  const path = seatsOf(arrow.path);
  const camera = cameraFor(sheetOf(hexes), [...seatsOf(areas), ...path], path.slice(-1), size);
  const [zoom, window] = [camera.k, windowOf(camera, size)];
  const pen = new Pen({ zoom, window, density, rough: zoom < FAR_ZOOM }, palette);
  paintCountry(pen, country);
  const spine = spineAlong(bowOf(path), zoom, 8);

  // A thrust may begin and end in open country, so the chief towns make up the number of names.
  const chief = [...places].sort(([, a], [, b]) => a.rank - b.rank).map(([hex]) => hex);
  const seats = unique([...areas.filter((hex) => places.has(hex)), ...chief])
    .map((area) => ({ area, point: scaled(seatOf(hexes, area), zoom), radius: 3, speck: false }))
    .filter(({ point }) => holds(grown(window, -5), point))
    .filter(({ area }, nth) => areas.includes(area) || nth + 1 <= size.width / WIDTH_A_NAME);
  const taken = seats.map(({ point, radius }) => square(point, radius));
  const room = roomInSketch({ seats, taken, arrows: spine, window, zoom, measure });
  const names = placeNames(places, seats, seats.length > 2 ? [] : seats.map(({ area }) => area), room);
  for (const { area } of names) drawPlace(pen, country, area);
  drawArrow(pen, [arrowOutline(spine, 5, 0.62)], arrow);
  for (const name of names)
    pen.about(scaled(seatOf(hexes, name.area), zoom), 1, () => drawName(pen, name, measure));
  return pen;
}
