import { at, best, unique } from '../../src/engine/lists';
import { bearing, distance, type Line, step } from '../../src/engine/plane';
import { crossings, type Crossing } from './crossings';
import { noise } from './noise';
import { between, intersections, smooth, thin } from './lines';
import type { Sheet } from './sheet';

/** How far a link may bow from the straight, as a share of its length. */
const BOWS = [0.1, -0.1, 0.06, -0.06, 0.03, -0.03];

export interface Course {
  line: Line;
  bridge?: Crossing;
  pass?: Crossing;
}

/** A gentle curve for each link, over the same barriers as its straight route and across no other link. */
export function drawLinks(sheet: Sheet): Course[] {
  const barriers = [...sheet.rivers, ...sheet.ridges];
  const lines = [...sheet.routes];
  const shores = (line: Line) => sheet.land.flatMap((ring) => intersections(line, ring)).length;
  const crossed = (line: Line) => unique(crossings(line, barriers).map(({ name }) => name)).join();

  return sheet.routes.map((route, index) => {
    const [straight, wet] = [crossed(route), shores(route)];
    const faithful = curves(route).filter(
      (curve) =>
        crossed(curve) === straight &&
        shores(curve) <= wet &&
        lines.every((other, each) => each === index || intersections(curve, other).length === 0),
    );
    // A road does not ford the same meandering river three times if it can help it.
    const line = best(faithful, (curve) => -crossings(curve, barriers).length) ?? route;
    lines[index] = line;

    const { river, mountain } = at(sheet.map.links, index);
    return {
      line,
      bridge: middle(crossings(line, sheet.rivers), river),
      pass: middle(crossings(line, sheet.ridges), mountain),
    };
  });
}

function curves(route: Line): Line[] {
  if (route.length > 2) return [thin(smooth(route, 4), 0.1)];
  const [from, to] = [at(route, 0), at(route, 1)];
  const centre = between(from, to, 0.5);
  const lean = noise(centre, 1);
  const strength = Math.sign(lean) * (0.6 + 0.5 * Math.abs(lean)) * distance(from, to);
  return BOWS.map((bow) => {
    const control = step(centre, bearing(from, to) + Math.PI / 2, bow * strength);
    const inner = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tenth) =>
      between(between(from, control, tenth / 10), between(control, to, tenth / 10), tenth / 10),
    );
    return [from, ...inner, to];
  });
}

function middle(all: Crossing[], name: string | undefined): Crossing | undefined {
  const named = all.filter((crossing) => crossing.name === name);
  return named[named.length >> 1];
}
