import type { Terrain } from '../terrain';
import type { Pen } from './pen';

/** How far each line of the water-lining lies offshore, and how strong it is. */
const LINING = [
  [11, 0.14],
  [7.4, 0.24],
  [4.4, 0.38],
  [2, 0.58],
] as const;

/** Lines both sides of the coast: the land is painted over the inner half. */
export function paintSea(pen: Pen, terrain: Terrain): void {
  pen.fill(pen.box(terrain.sheet), 'water');
  paintLining(pen, pen.fine(terrain.lines().coast));
}

export function paintLining(pen: Pen, coast: Path2D): void {
  for (const [offshore, alpha] of LINING) {
    const width = 2 * offshore * pen.weight;
    pen.stroke(coast, 'water-ink', width, { alpha });
    pen.stroke(coast, 'water', width - pen.weight);
  }
}

export function paintCoast(pen: Pen, terrain: Terrain): void {
  pen.stroke(pen.trace(pen.inSight(terrain.lines().coast)), 'water-ink', pen.weight);
}

/** A river that hinders an attack has two banks; one that does not is a hairline. */
export function paintRivers(pen: Pen, terrain: Terrain): void {
  const [great, lesser, minor] = terrain.lines().rivers.map((rank) => pen.trace(pen.inSight(rank)));
  if (!great || !lesser || !minor) return;
  const { weight } = pen;
  if (!pen.rough) pen.stroke(minor, 'water-ink', 0.7 * weight, { alpha: 0.6 });
  pen.stroke(lesser, 'water-ink', 2.9 * weight);
  pen.stroke(great, 'water-ink', 4.2 * weight);
  pen.stroke(lesser, 'water', 1.6 * weight, { alpha: 0.88 });
  pen.stroke(great, 'water', 2.8 * weight, { alpha: 0.9 });
}
