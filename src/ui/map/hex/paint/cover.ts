// What stands on the ground: woods and towns.
import type { Ground } from '../../../../engine/hexes';
import { distance, type Line, type Point, step } from '../../../../engine/plane';
import { jitter, type Pen } from '../../paint/pen';
import { scaled } from '../../shapes';
import type { Country } from '../country';
import { nudged, swing } from '../curves';
import { cellCentre, cellsIn, cellUnder, keyOf, nearestHex, WAYS, headingOf } from '../grid';

/** Further off than this a tree is a dot. */
const TREE_ZOOM = 0.55;
const CROWN =
  'M-3.4 2a2.1 2.1 0 0 1-.5-3.8 2.3 2.3 0 0 1 3.4-2 2.3 2.3 0 0 1 3.9 1.5A2.2 2.2 0 0 1 3.2 2Q0 3.2-3.4 2Z';
const SHADE = 'M0 2.6V5.2M-1 5.3H3.8M1.1 1.2 3.2-.9M-.9 1.4 1.9-1.5';

const centresOf = (pen: Pen, { hexes }: Country, ground: Ground) =>
  cellsIn(pen.sight)
    .filter((cell) => hexes.ground[nearestHex(hexes, cell)] === ground)
    .map(cellCentre);

/** A few clumps, which keep inside their hex so that its ground is plain. */
function treesOf(centre: Point, { isClear }: Country): Line {
  const seed = keyOf(centre);
  const turn = 0.25 * swing(seed);
  const trees: Line = [];
  [centre, ...WAYS.map((way) => step(centre, headingOf(way + 0.5) + turn, 21))].forEach((middle, clump) => {
    for (let nth = 0; nth < 3; nth++) {
      const angle = 2.1 * nth + 6 * jitter(seed + clump);
      const tree = nudged(step(middle, angle, 4.6), seed + 7 * clump + nth, 1.4);
      const wanted = nth < 2 || jitter(seed - clump) < 0.45;
      if (wanted && isClear(tree) && keyOf(cellCentre(cellUnder(tree))) === seed) trees.push(tree);
    }
  });
  return trees.sort((a, b) => a[1] - b[1]);
}

export function paintWoods(pen: Pen, country: Country): void {
  pen.fill(pen.trace(country.woods()), 'woods', 0.17);
  if (pen.rough) return;
  const [crown, shade] = [new Path2D(CROWN), new Path2D(SHADE)];
  for (const centre of centresOf(pen, country, 'woods')) {
    const trees = treesOf(centre, country);
    if (pen.zoom < TREE_ZOOM) {
      const dots = new Path2D();
      for (const tree of trees) dots.addPath(pen.disc(tree, 2.7));
      pen.fill(dots, 'woods', 0.5);
      continue;
    }
    for (const tree of trees) {
      const scale = pen.zoom * (0.86 + 0.26 * jitter(tree[0]));
      pen.about(scaled(tree, pen.zoom), scale, () => {
        pen.fill(crown, 'paper');
        pen.fill(crown, 'woods', 0.3);
        pen.stroke(crown, 'woods', (0.7 * pen.weight) / scale);
        pen.stroke(shade, 'woods', (0.55 * pen.weight) / scale);
      });
    }
  }
}

const BLOCK = { across: 7.4, down: 6, street: 1.9 };
const TOWN_RADIUS = 25;

/** Street blocks, which thin out towards the edge of the town. */
export function paintTowns(pen: Pen, country: Country): void {
  for (const centre of centresOf(pen, country, 'town')) {
    const seed = keyOf(centre);
    const turn = 0.5 * swing(seed);
    const blocks = new Path2D();
    for (let column = -3; column <= 3; column++)
      for (let row = -4; row <= 4; row++) {
        const [x, y] = [column * BLOCK.across, row * BLOCK.down];
        const place = step(step(centre, turn, x), turn + Math.PI / 2, y);
        const [out, luck] = [distance(centre, place) / TOWN_RADIUS, jitter(seed + 9 * column + row)];
        if (out > 0.85 + 0.25 * luck || !country.isClear(place)) continue;
        const size = out > 0.7 ? 0.55 + 0.45 * jitter(luck) : 1;
        const [width, height] = [(BLOCK.across - BLOCK.street) * size, (BLOCK.down - BLOCK.street) * size];
        blocks.rect(x - width / 2, y - height / 2, width, height);
      }
    pen.fill(pen.disc(centre, TOWN_RADIUS + 2), 'attack', 0.07);
    pen.about(scaled(centre, pen.zoom), pen.zoom, () => {
      pen.context.rotate(turn);
      pen.fill(blocks, 'attack', 0.42);
      pen.stroke(blocks, 'ink', 0.55, { alpha: 0.8 });
    });
  }
}
