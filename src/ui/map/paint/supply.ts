import { polygonLength } from 'd3-polygon';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Line } from '../../../engine/plane';
import type { ProjectedMap } from '../projected-map';
import { stepsOf } from '../route';
import type { Supply } from '../scene';
import type { Pen } from './pen';

/** Butternut is as dark as the shadow, so there is less of it. */
const TINT = { union: 0.2, confederate: 0.06 };

/** A ring shorter than this is a gap where three areas meet, and would be ruled round like the rest. */
const PINHOLE = 40;

/** Ground in reach is lit in the side's colour and ruled round, and the rest lies in shadow. */
export function paintReach(pen: Pen, projected: ProjectedMap, { side, reach }: Supply): void {
  const { terrain, map } = projected;
  const shaped = reach.filter((area) => at(projected.grounds, area).length > 0);
  if (terrain) {
    const ids = shaped.map((area) => at(map.areas, area).id);
    const ground = terrain.ground(ids).filter((ring) => polygonLength(ring) > PINHOLE);
    const edge = pen.trace(ground);
    pen.fill(pen.outside(ground), 'shade', 0.17);
    pen.fill(edge, `${side}-wash`, TINT[side]);
    pen.stroke(edge, 'panel', 5 * pen.weight, { alpha: 0.8 });
    pen.stroke(edge, `${side}-ink`, 1.8 * Math.max(pen.weight, 0.7));
  }
  for (const area of reach.filter((each) => !shaped.includes(each))) {
    const disc = pen.disc(at(projected.seats, area), 36);
    pen.fill(disc, `${side}-wash`, 0.2);
    pen.stroke(disc, `${side}-ink`, 1.8 * pen.weight);
  }
}

/** Round dots on a pale band. */
export function paintSupplyLines(
  pen: Pen,
  { side, lines }: Supply,
  legOf: (from: AreaId, to: AreaId) => Line,
): void {
  // Lines share their first steps, and dots drawn twice out of step would run together.
  const steps = new Map(
    lines.flatMap(stepsOf).map((ends) => {
      const [from, to] = [Math.min(...ends), Math.max(...ends)];
      return [`${from} ${to}`, legOf(from, to)];
    }),
  );
  const path = pen.trace([...steps.values()]);
  const weight = Math.max(pen.weight, 0.65);
  pen.stroke(path, 'panel', 7 * weight, { alpha: 0.92 });
  pen.stroke(path, `${side}-ink`, 3.8 * weight, { dash: [0.01, 7 * weight] });
}
