import { unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Measure } from '../layout/fonts';
import { drawArrow, drawSlip, hatch } from '../overlay/overlay';
import { drawBadge, drawCrossing, drawHolder, drawPrize } from '../overlay/symbols';
import { drawLettering, drawName } from '../overlay/words';
import type { Pen } from '../paint/pen';
import type { Scene } from '../scene';
import { scaled, square } from '../shapes';
import type { Country } from './country';
import { CORNER, hexesIn, RADIUS, seatOf } from './grid';
import type { HexLayout } from './layout';
import { drawMarks, drawWorks } from './marks';
import { traceHexes, writeNumbers } from './paint/sheet';
import { crossingAt } from './roads';

/** A named place that is not a town. */
export function drawPlace(pen: Pen, { hexes }: Country, hex: AreaId): void {
  if (hexes.ground[hex] === 'town' || hexes.ground[hex] === 'water') return;
  const dot = pen.disc(seatOf(hexes, hex), (3 * pen.weight) / pen.zoom);
  pen.fill(dot, 'panel');
  pen.stroke(dot, 'ink', 1.1 * pen.weight);
}

/** Whoever is attacking, or else looking. */
function actorOf({ stacks, hatched, viewer }: Scene): Side {
  const defender = stacks.find(({ area }) => hatched.includes(area));
  return defender ? enemyOf(defender.side) : viewer === 'confederate' ? viewer : 'union';
}

/** All that lies between the ground and the pieces. */
export function drawHexOverlay(
  pen: Pen,
  country: Country,
  scene: Scene,
  layout: HexLayout,
  measure: Measure,
): void {
  const { hexes } = country;
  const { zoom } = pen;
  const boxOf = (hex: AreaId) => square(seatOf(hexes, hex), RADIUS);
  const inSight = ({ area }: { area: AreaId }) => pen.sees(boxOf(area));
  const about = (hex: AreaId, draw: () => void) => pen.about(scaled(seatOf(hexes, hex), zoom), 1, draw);
  const inCorner = (hex: AreaId, scale: number, draw: () => void) =>
    about(hex, () => pen.about([CORNER * zoom, 0], scale * pen.weight, draw));

  drawMarks(pen, country, scene.marks, actorOf(scene));
  for (const hex of scene.hatched)
    hatch(pen, traceHexes(pen, hexes, [hex]), square(scaled(seatOf(hexes, hex), zoom), RADIUS * zoom));
  for (const area of country.places.keys()) if (inSight({ area })) drawPlace(pen, country, area);
  for (const badge of scene.badges?.filter(inSight) ?? []) {
    if (badge.kind === 'fort' || badge.kind === 'redoubt') drawWorks(pen, hexes, badge);
    else inCorner(badge.area, 0.8, () => drawBadge(pen, { ...badge, manned: false }));
  }
  for (const hex of hexesIn(hexes, pen.sight)) {
    const holder = scene.control[hex];
    if (holder) inCorner(hex, 1.1, () => drawHolder(pen, holder));
  }
  const own = scene.marks.filter((mark) => !mark.enemy);
  // Among chances and costs, the hexes' own numbers stay faint.
  const hasFigures = own.some(({ kind, text }) => kind === 'move' && text);
  const marked = hasFigures ? [] : own.filter(inSight).map(({ area }) => area);
  writeNumbers(pen, hexes, unique([...marked, ...scene.named, ...scene.hatched]), true);
  for (const name of layout.lettering) drawLettering(pen, name);
  for (const { arrow, outline } of layout.arrows) drawArrow(pen, [outline], arrow);
  for (const crossing of scene.crossings ?? []) {
    const [x, y, degrees] = crossingAt(hexes, crossing.ends);
    pen.about(scaled([x, y], zoom), Math.min(1.2, 0.25 + 0.75 * zoom), () =>
      drawCrossing(pen, crossing, degrees),
    );
  }
  for (const slip of layout.sightings) about(slip.sighting.area, () => drawSlip(pen, slip));
  for (const { prize, box } of layout.prizes) about(prize.area, () => drawPrize(pen, prize, box, 1));
  for (const name of layout.names) about(name.area, () => drawName(pen, name, measure));
}
