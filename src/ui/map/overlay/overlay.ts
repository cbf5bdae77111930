import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Line } from '../../../engine/plane';
import { arrowOutline, arrowSpine, dashedOutlines } from '../arrow';
import type { ProjectedMap } from '../projected-map';
import type { Layout } from '../layout/layout';
import type { Measure } from '../layout/fonts';
import type { PlacedName } from '../layout/names';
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

/** A sighting, tied to its counter. */
export function drawSlip(pen: Pen, slip: PlacedSighting): void {
  const middle = centreOf(slip.counter);
  const tie = new Path2D(pathData([nearestIn(slip.box, middle), middle]));
  pen.stroke(tie, `${slip.sighting.side}-ink`, 2.4, { cap: 'butt' });
  drawSighting(pen, slip);
}

export function drawLeader(pen: Pen, { leader, box }: PlacedName): void {
  if (leader) pen.stroke(lineTo(box), 'ink', 0.9, { dash: [2.5, 1.5], cap: 'butt' });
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
  for (const crossing of scene.crossings ?? []) {
    const { ends } = crossing;
    const link = projected.map.links.findIndex((each) => ends.every((end) => each.ends.includes(end)));
    const spot = projected.courses[link]?.bridge;
    if (spot)
      pen.about(scaled([spot[0], spot[1]], pen.zoom), Math.min(1, 0.4 + pen.zoom), () =>
        drawCrossing(pen, crossing, spot[2]),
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
      if (name) drawLeader(pen, name);
      for (const slip of slips) drawSlip(pen, slip);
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

export function drawHatching(pen: Pen, { grounds, seats }: ProjectedMap, area: AreaId): void {
  const [rings, seat] = [at(grounds, area), at(seats, area)];
  const ground = rings.length > 0 ? pen.trace(rings) : pen.disc(seat, 34);
  const box = boxAround([seat, ...rings.flat()].map((point) => scaled(point, pen.zoom)));
  hatch(pen, ground, grown(box, 34 * pen.zoom));
}

/** Ground under attack, which lies within a box of the zoomed sheet. */
export function hatch(pen: Pen, ground: Path2D, { x, y, width, height }: Box): void {
  const lines = new Path2D();
  for (let start = x; start < x + width + height; start += 7) {
    lines.moveTo(start, y);
    lines.lineTo(start - height, y + height);
  }
  pen.within(ground, () => pen.stroke(lines, 'attack', 0.9, { alpha: 0.3 }));
  pen.stroke(ground, 'attack', 1.2, { alpha: 0.8 });
}
