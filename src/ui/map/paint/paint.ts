import type { ProjectedMap } from '../projected-map';
import { legOf } from '../route';
import type { Scene } from '../scene';
import { paintControl, paintOutOfPlay } from './control';
import { paintHachures } from './hachures';
import { paintLinks } from './links';
import { paintFlecks, paintNeatline } from './paper';
import type { Pen } from './pen';
import { paintReach, paintSupplyLines } from './supply';
import { paintCoast, paintRivers, paintSea } from './water';

/** What is painted of a game. */
export type Colouring = Pick<Scene, 'control' | 'supply'>;

/** Paints the still layers. Without `colouring` it is the bare country, with no areas, links or border. */
export function paint(pen: Pen, projected: ProjectedMap, colouring?: Colouring): void {
  const { context, window } = pen;
  const { terrain } = projected;
  const { control, supply } = colouring ?? {};

  context.fillStyle = pen.colour('paper');
  context.fillRect(window.x, window.y, window.width, window.height);
  if (terrain) {
    const land = pen.trace(terrain.lines().land);
    pen.within(pen.box(terrain.sheet), () => {
      paintSea(pen, terrain);
      pen.fill(land, 'paper');
      paintHachures(pen, terrain.lines().hachures);
      const stateLines = pen.fine(terrain.lines().stateLines);
      const borders = pen.fine(terrain.lines().borders);
      pen.within(land, () => {
        if (control) paintControl(pen, projected, control);
        pen.stroke(stateLines, 'ink-soft', 0.8 * pen.weight, { alpha: 0.6, dash: [7, 3, 1, 3], cap: 'butt' });
        if (control)
          pen.stroke(borders, 'ink-soft', 1.1 * pen.weight, { alpha: 0.62, dash: [0.1, 4 * pen.weight] });
        paintRivers(pen, terrain);
        if (supply) paintReach(pen, projected, supply);
        paintOutOfPlay(pen, projected);
      });
      paintCoast(pen, terrain);
    });
    if (control) paintNeatline(pen, terrain.sheet);
  } else if (control) {
    paintControl(pen, projected, control);
    if (supply) paintReach(pen, projected, supply);
  }
  paintFlecks(pen);
  if (control || !terrain) paintLinks(pen, projected);
  if (supply) paintSupplyLines(pen, supply, (from, to) => legOf(projected, from, to));
}
