import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Line } from '../../../engine/plane';
import { arrowOutline, arrowSpine, dashedOutlines } from '../arrow';
import type { ProjectedMap } from '../projected-map';
import type { Layout } from '../layout/layout';
import type { Measure } from '../layout/fonts';
import type { Pen } from '../paint/pen';
import type { Arrow, Scene } from '../scene';
import { type Box, boxAround, centreOf, grown, holds, nearestIn, pathData, scaled } from '../shapes';
import { drawCrossing, drawSeat } from './symbols';
import type { PlacedSighting } from '../layout/sightings';
import { drawLettering, drawName, drawSighting } from './words';

/** How far a stem runs on under its piece, whose box may have a margin. */
const STEM_HOLD = 7.5;
/** The furthest that anything stands from its seat. */
const REACH = 160;

const lineTo = (box: Box) => new Path2D(pathData([[0, 0], nearestIn(box, [0, 0])]));

function tieOf({ box, counter }: PlacedSighting): Path2D {
  const middle = centreOf(counter);
  return new Path2D(pathData([nearestIn(box, middle), middle]));
}

/** All that lies between the ground and the pieces, and keeps its size at any zoom. */
export function drawOverlay(
  pen: Pen,
  projected: ProjectedMap,
  scene: Scene,
  layout: Layout,
  measure: Measure,
): void {
  for (const area of scene.hatched) drawHatching(pen, projected, area);
  for (const name of layout.lettering) drawLettering(pen, name);
  for (const { path, by, tone, faint } of scene.arrows) {
    const clearance = (layout.seats[path.at(-1) ?? -1]?.radius ?? 0) + 3;
    const [spine, weight] = [arrowSpine(projected, path, pen.zoom, by), faint ? 0.75 : 1];
    const outlines =
      by === 'sea' ? dashedOutlines(spine, clearance, weight) : [arrowOutline(spine, clearance, weight)];
    drawArrow(pen, outlines, { tone, faint });
  }
  for (const { ends, closed } of scene.crossings ?? []) {
    const link = projected.map.links.findIndex((each) => ends.every((end) => each.ends.includes(end)));
    const spot = projected.courses[link]?.bridge;
    if (spot)
      pen.about(scaled([spot[0], spot[1]], pen.zoom), Math.min(1, 0.4 + pen.zoom), () =>
        drawCrossing(pen, closed, spot[2]),
      );
  }
  for (const seat of layout.seats) {
    const { area, point } = seat;
    if (!holds(grown(pen.window, REACH), point)) continue;
    const name = layout.names.find((each) => each.area === area);
    const slips = layout.sightings.filter(({ sighting }) => sighting.area === area);
    pen.about(point, 1, () => {
      for (const { stack, box } of layout.stacks)
        if (stack.area === area) pen.stroke(lineTo(grown(box, -STEM_HOLD)), `${stack.side}-ink`, 2.4);
      for (const { side, box, stem } of seat.badges) if (stem) pen.stroke(lineTo(box), `${side}-ink`, 1.4);
      if (name?.leader) pen.stroke(lineTo(name.box), 'ink', 0.9, { dash: [2.5, 1.5], cap: 'butt' });
      for (const slip of slips) {
        pen.stroke(tieOf(slip), `${slip.sighting.side}-ink`, 2.4, { cap: 'butt' });
        drawSighting(pen, slip);
      }
      drawSeat(pen, at(projected.map.areas, area), seat, scene.control[area] ?? null);
      if (name) drawName(pen, name, measure);
    });
  }
}

export function drawArrow(
  pen: Pen,
  outlines: readonly Line[],
  { tone, faint }: Pick<Arrow, 'tone' | 'faint'>,
): void {
  const shape = new Path2D(
    outlines.flatMap((outline) => (outline.length > 0 ? `${pathData(outline)}Z` : [])).join(''),
  );
  pen.stroke(shape, 'panel', 2.6, { alpha: faint ? 0.45 : 1 });
  pen.fill(shape, tone === 'attack' ? tone : `${tone}-ink`, faint ? 0.62 : 1);
}

function drawHatching(pen: Pen, { grounds, seats }: ProjectedMap, area: AreaId): void {
  const [rings, seat] = [at(grounds, area), at(seats, area)];
  const ground = rings.length > 0 ? pen.trace(rings) : pen.disc(seat, 34);
  const { x, y, width, height } = grown(
    boxAround([seat, ...rings.flat()].map((point) => scaled(point, pen.zoom))),
    34 * pen.zoom,
  );
  const lines = new Path2D();
  for (let start = x; start < x + width + height; start += 7) {
    lines.moveTo(start, y);
    lines.lineTo(start - height, y + height);
  }
  pen.within(ground, () => pen.stroke(lines, 'attack', 0.9, { alpha: 0.3 }));
  pen.stroke(ground, 'attack', 1.2, { alpha: 0.8 });
}
