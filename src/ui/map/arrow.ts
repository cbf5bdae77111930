import { lastOf } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { bearing, type Line, step } from '../../engine/plane';
import type { ProjectedMap } from './projected-map';
import { legOf, stepsOf } from './route';
import { eased, pace, scaled } from './shapes';
import type { Water } from './water-route';

const STRIDE = 3;
/** In strides: the length of a dash and of the gap after it. */
const DASH = { on: 4, off: 2 };

/** The line that an arrow follows on the zoomed sheet, eased round the seats that it passes. */
export function arrowSpine(projected: ProjectedMap, path: readonly AreaId[], zoom: number, by?: Water): Line {
  const course = stepsOf(path).flatMap(([from, to]) => legOf(projected, from, to, by));
  // Eased any more from far off, a voyage would cut across the capes.
  return spineAlong(course, zoom, by ? 3 : Math.ceil(3 / zoom));
}

/** A course on the zoomed sheet, with each bend eased over `span` strides either way. */
export function spineAlong(course: Line, zoom: number, span: number): Line {
  const points = course.map((point) => scaled(point, zoom));
  return eased(pace(points, STRIDE), span);
}

/** An arrow as a row of dashes and a head, each a closed outline. */
export function dashedOutlines(spine: Line, clearance: number, weight = 1): Line[] {
  const neck = Math.max(0, spine.length - Math.ceil(clearance / STRIDE) - 9);
  const period = DASH.on + DASH.off;
  const dashes = Array.from({ length: Math.floor(neck / period) }, (_, index) => {
    const dash = spine.slice(neck - (index + 1) * period, neck - index * period - DASH.off + 1);
    const flank = (turn: number) =>
      dash.map((point, place) =>
        step(point, bearing(dash[place - 1] ?? point, dash[place + 1] ?? point) + turn, 2.2 * weight),
      );
    return [...flank(-Math.PI / 2), ...flank(Math.PI / 2).reverse()];
  });
  return [...dashes, arrowOutline(spine.slice(neck), clearance, 1.1 * weight)];
}

/** A shaft that swells from its tail to a barbed head, which stops `clearance` short of the spine's end. */
export function arrowOutline(spine: Line, clearance: number, weight = 1): Line {
  const spared = Math.min(Math.ceil(clearance / STRIDE), Math.floor(spine.length * 0.4));
  const body = spine.slice(0, spine.length - spared);
  if (body.length < 3) return [];
  const size = weight * Math.min(1, 0.45 + body.length / 30);
  const shaft = body.slice(0, Math.max(2, body.length - Math.round((18 * size) / STRIDE)));
  const [neck, tip] = [lastOf(shaft), lastOf(body)];

  const flank = (turn: number): Line => [
    ...shaft.map((point, index) => {
      const heading = bearing(shaft[index - 1] ?? point, shaft[index + 1] ?? tip);
      return step(point, heading + turn, size * (1.5 + (2.9 * index) / (shaft.length - 1)));
    }),
    step(neck, bearing(neck, tip) + turn * 1.1, 10.5 * size),
  ];
  return [...flank(-Math.PI / 2), tip, ...flank(Math.PI / 2).reverse()];
}
