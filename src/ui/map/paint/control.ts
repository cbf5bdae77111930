import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import type { ProjectedMap } from '../projected-map';
import type { Scene } from '../scene';
import { boxAround } from '../shapes';
import type { Pen } from './pen';

const BANDS = [30, 19, 9];
const TINT = { union: 0.065, confederate: 0.08 };

/** Each side's ground is tinted, and deepens towards the front like hand colouring. */
export function paintControl(pen: Pen, projected: ProjectedMap, control: Scene['control']): void {
  // From far off the front's bands are thin, and the tint must tell the sides apart by itself.
  const depth = clamp(0.35 / pen.zoom, 1, 2.4);
  for (const side of SIDES) {
    const token = `${side}-wash` as const;
    const held = projected.map.areas.flatMap(({ id }, area) =>
      control[area] === side
        ? { id, seat: at(projected.seats, area), rings: at(projected.grounds, area) }
        : [],
    );

    const ids = held.filter(({ rings }) => rings.length > 0).map(({ id }) => id);
    const near = held
      .filter(({ rings }) => rings.some((ring) => pen.sees(boxAround(ring))))
      .map(({ id }) => id);
    if (projected.terrain && near.length > 0) {
      const ground = pen.trace(projected.terrain.ground(near));
      const others = projected.map.areas.flatMap(({ id }) => (ids.includes(id) ? [] : id));
      const front = pen.trace(projected.terrain.frontier(near, others));
      pen.fill(ground, token, TINT[side] * depth);
      pen.within(ground, () => {
        for (const width of BANDS) pen.stroke(front, token, width * pen.weight, { alpha: 0.13 });
      });
    }

    // An area with no ground of its own gets a disc of colour.
    for (const { seat } of held.filter(({ rings }) => rings.length === 0)) {
      pen.fill(pen.disc(seat, 28), token, 0.25);
    }
  }
}

/** Ground that the game leaves out fades into the paper. */
export function paintOutOfPlay(pen: Pen, { terrain, outOfPlay, map }: ProjectedMap): void {
  if (!terrain || outOfPlay.length === 0) return;
  const inPlay = map.areas.map(({ id }) => id);
  pen.fill(pen.outside(terrain.ground(inPlay)), 'panel', 0.68);
  pen.stroke(pen.trace(terrain.frontier(inPlay, outOfPlay)), 'ink-soft', 1.2 * pen.weight, { alpha: 0.7 });
}
