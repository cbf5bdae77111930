import { at, lastOf } from '../../../engine/lists';
import { arrowOutline, arrowSpine } from '../arrow';
import type { Measure } from '../layout/fonts';
import { drawArrow, drawHatching, drawLeader } from '../overlay/overlay';
import { rounded } from '../overlay/symbols';
import { drawLettering, drawName } from '../overlay/words';
import type { Pen } from '../paint/pen';
import type { Scene, Wash } from '../scene';
import { centreOf } from '../shapes';
import { troopScale } from './formation';
import { CAPTION, type FieldLayout } from './layout';
import type { Plan } from './plan';

const KEY = 'M-1.2 0a1.9 1.9 0 1 0-3.8 0a1.9 1.9 0 1 0 3.8 0H5V2.6M2.4 0V2';

const inkOf = ({ tone }: Wash) => (tone === 'attack' ? tone : (`${tone}-ink` as const));

/** All that lies between the ground and the troops. */
export function drawFieldOverlay(
  pen: Pen,
  plan: Plan,
  scene: Scene,
  layout: FieldLayout,
  measure: Measure,
): void {
  const { washes = [], keys = [] } = scene.battle ?? {};
  for (const wash of washes) {
    const { area, tone, strength } = wash;
    const ground = pen.trace(at(plan.grounds, area));
    if (tone === 'attack') pen.fill(ground, tone, 0.06 + 0.26 * strength);
    else pen.fill(ground, `${tone}-wash`, 0.12 + 0.38 * strength);
    pen.stroke(ground, inkOf(wash), 0.8, { alpha: 0.45 });
  }
  for (const { area } of keys) {
    const ground = pen.trace(at(plan.grounds, area));
    pen.within(ground, () => pen.stroke(ground, 'gold', 7 * pen.weight, { alpha: 0.45 }));
    pen.stroke(ground, 'gold-edge', 0.9 * pen.weight, { alpha: 0.8 });
  }
  for (const area of scene.hatched) drawHatching(pen, plan, area);
  for (const name of layout.lettering) drawLettering(pen, name);
  for (const arrow of scene.arrows) {
    if (arrow.path.length === 0) continue;
    const goal = lastOf(arrow.path);
    const held = layout.formations.some(({ area }) => area === goal);
    const clearance = held ? 20 * troopScale(pen.zoom) : at(layout.seats, goal).radius + 2;
    const weight = (arrow.faint ? 0.75 : 1) * Math.min(1, 0.4 + pen.zoom);
    drawArrow(pen, [arrowOutline(arrowSpine(plan, arrow.path, pen.zoom), clearance, weight)], arrow);
  }
  for (const name of layout.names)
    pen.about(at(layout.points, name.area), 1, () => {
      if (scene.named.includes(name.area)) drawLeader(pen, name);
      drawName(pen, name, measure);
    });
  for (const { holder, box } of layout.keys) {
    const disc = rounded(box, box.width / 2);
    pen.stroke(disc, 'gold-edge', 3.4);
    pen.stroke(disc, 'gold', 2.2);
    pen.fill(disc, holder ?? 'panel');
    pen.about(centreOf(box), box.width / 15, () =>
      pen.stroke(new Path2D(KEY), holder ? `on-${holder}` : 'ink', 1.3),
    );
  }
  for (const { wash, text, box } of layout.figures) {
    const [x, y] = centreOf(box);
    pen.fill(rounded(box, 6), inkOf(wash));
    pen.write(text, [x, y + 3.4], CAPTION, 'panel');
  }
}
