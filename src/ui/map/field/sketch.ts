import { at } from '../../../engine/lists';
import { arrowOutline, arrowSpine } from '../arrow';
import { frame, keepWithin, windowOf } from '../camera';
import type { Measure } from '../layout/fonts';
import { placeNames } from '../layout/names';
import { drawArrow } from '../overlay/overlay';
import { roomInSketch, type Sketch, SKETCH_MARGINS } from '../overlay/sketch';
import { drawName } from '../overlay/words';
import { Pen } from '../paint/pen';
import type { Palette } from '../palette';
import { boxAround, centreOf, scaled } from '../shapes';
import type { Land } from './land';
import { paintField } from './paint';
import type { Plan } from './plan';

/** A sketch shows at least so much of the sheet from side to side. */
const LEAST_WIDTH = 520;

export function drawFieldSketch(
  plan: Plan,
  land: Land,
  { areas, arrow, size, density }: Sketch,
  palette: Palette,
  measure: Measure,
): Pen {
  const chosen = [...areas, ...arrow.path].map((area) => at(plan.seats, area));
  const shown = chosen.length > 0 ? chosen : plan.seats;
  const framed = frame(shown, size, size.width / LEAST_WIDTH, SKETCH_MARGINS);
  // The sheet fills the picture.
  const { sheet } = plan.whole;
  const k = Math.max(framed.k, size.width / sheet.width, size.height / sheet.height);
  const camera = keepWithin(frame([centreOf(boxAround(shown))], size, k, SKETCH_MARGINS), sheet, size);
  const [zoom, window] = [camera.k, windowOf(camera, size)];
  const pen = new Pen({ zoom, window, density }, palette);
  paintField(pen, plan, land, false);
  const arrows = arrowSpine(plan, arrow.path, zoom);
  drawArrow(pen, [arrowOutline(arrows, 0, 0.7)], arrow);
  const seats = areas.map((area) => ({
    area,
    point: scaled(at(plan.seats, area), zoom),
    radius: 3,
    speck: false,
  }));
  const room = roomInSketch({ seats, taken: [], arrows, window, zoom, measure });
  for (const name of placeNames(
    new Map(plan.map.areas.entries()),
    seats,
    areas.length > 2 ? [] : areas,
    room,
  ))
    pen.about(scaled(at(plan.seats, name.area), zoom), 1, () => drawName(pen, name, measure));
  return pen;
}
