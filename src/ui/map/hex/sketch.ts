import type { AreaId } from '../../../engine/map';
import { arrowOutline, spineAlong } from '../arrow';
import { frame, keepWithin, windowOf } from '../camera';
import type { Measure } from '../layout/fonts';
import { placeNames } from '../layout/names';
import { drawArrow } from '../overlay/overlay';
import { type Sketch, SKETCH_MARGINS } from '../overlay/sketch';
import { drawName } from '../overlay/words';
import { Pen } from '../paint/pen';
import type { Palette } from '../palette';
import { centreOf, grown, scaled, square } from '../shapes';
import type { Country } from './country';
import { COLUMN, seatOf, sheetOf } from './grid';
import { drawPlace } from './overlay';
import { paintCountry } from './paint/paint';

/** A sketch shows at least so much of the sheet from side to side. */
const LEAST_WIDTH = 13 * COLUMN;

export function drawHexSketch(
  country: Country,
  { areas, arrow, size, density }: Sketch,
  palette: Palette,
  measure: Measure,
): Pen {
  const { hexes, places } = country;
  const sheet = sheetOf(hexes);
  const seatsOf = (some: readonly AreaId[]) => some.map((hex) => seatOf(hexes, hex));
  const shown = seatsOf([...areas, ...arrow.path]);
  const camera = keepWithin(
    frame(shown.length > 0 ? shown : [centreOf(sheet)], size, size.width / LEAST_WIDTH, SKETCH_MARGINS),
    sheet,
    size,
  );
  const [zoom, window] = [camera.k, windowOf(camera, size)];
  const pen = new Pen({ zoom, window, density }, palette);
  paintCountry(pen, country);

  const spine = spineAlong(seatsOf(arrow.path), zoom, Math.ceil(30 * zoom));
  drawArrow(pen, [arrowOutline(spine, 5, 0.62)], arrow);
  const named = areas.filter((hex) => places.has(hex));
  const seats = named.map((area) => ({
    area,
    point: scaled(seatOf(hexes, area), zoom),
    radius: 3,
    speck: false,
  }));
  for (const hex of named) drawPlace(pen, country, hex);
  const room = {
    seats,
    occupied: new Set<AreaId>(),
    taken: seats.map(({ point, radius }) => square(point, radius)),
    roads: [],
    crossings: [],
    arrows: spine,
    window: grown(window, -5),
    zoom,
    measure,
  };
  for (const name of placeNames(places, seats, named.length > 2 ? [] : named, room))
    pen.about(scaled(seatOf(hexes, name.area), zoom), 1, () => drawName(pen, name, measure));
  return pen;
}
