// What stands on the ground: woods and towns.
import type { Ground } from '../../../../engine/hexes';
import { once } from '../../../../engine/once';
import { bearing, distance, type Line, type Point, step } from '../../../../engine/plane';
import { jitter, type Pen } from '../../paint/pen';
import { scaled } from '../../shapes';
import type { Country } from '../country';
import { nudged, swing } from '../curves';
import { cellCentre, cellsIn, cellUnder, FAR_ZOOM, keyOf, nearestHex, PITCH, WAYS, headingOf } from '../grid';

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
  pen.fill(pen.trace(country.woods()), 'woods', pen.zoom < FAR_ZOOM ? 0.24 : 0.14);
  if (pen.rough || pen.zoom < FAR_ZOOM) return;
  for (const centre of centresOf(pen, country, 'woods')) paintTrees(pen, treesOf(centre, country));
}

const treeShapes = once(() => [new Path2D(CROWN), new Path2D(SHADE)] as const);

/** Give them from the top of the sheet down, so that each stands before those behind it. */
export function paintTrees(pen: Pen, trees: Line, farOff = TREE_ZOOM): void {
  if (pen.zoom < farOff) {
    const dots = new Path2D();
    for (const tree of trees) dots.addPath(pen.disc(tree, 2.7));
    return pen.fill(dots, 'woods', 0.5);
  }
  const [crown, shade] = treeShapes();
  for (const tree of trees) {
    const scale = pen.zoom * (0.86 + 0.26 * jitter(tree[0]));
    pen.about(scaled(tree, pen.zoom), scale, () => {
      pen.fill(crown, 'paper');
      pen.fill(crown, 'woods', 0.22);
      pen.stroke(crown, 'woods', (0.65 * pen.weight) / scale, { alpha: 0.9 });
      pen.stroke(shade, 'woods', (0.55 * pen.weight) / scale);
    });
  }
}

const BLOCK = { across: 7.6, down: 6, street: 2 };
const TOWN_RADIUS = 25;
/** The streets all run one way, so that a city of several hexes is one grid. */
const STREETS = 0.3;

/** Street blocks, which thin out towards the edge of the town. */
export function paintTowns(pen: Pen, country: Country): void {
  const { hexes } = country;
  const turned = ([x, y]: Point, angle: number) => step(step([0, 0], angle, x), angle + Math.PI / 2, y);
  pen.fill(pen.trace(country.towns()), 'attack', 0.07);
  // From far off, blocks of the usual size would be a blur.
  const coarse = Math.max(1, 0.45 / pen.zoom);
  const block = { across: coarse * BLOCK.across, down: coarse * BLOCK.down, street: coarse * BLOCK.street };
  for (const centre of centresOf(pen, country, 'town')) {
    const [across, down] = turned(centre, -STREETS);
    const blocks = new Path2D();
    for (let column = -5; column <= 5; column++)
      for (let row = -6; row <= 6; row++) {
        const x = (Math.round(across / block.across) + column) * block.across;
        const y = (Math.round(down / block.down) + row) * block.down;
        const place = turned([x, y], STREETS);
        if (keyOf(cellCentre(cellUnder(place))) !== keyOf(centre)) continue;
        const next = nearestHex(hexes, cellUnder(step(centre, bearing(centre, place), PITCH)));
        const out = hexes.ground[next] === 'town' ? 0 : distance(centre, place) / TOWN_RADIUS;
        const luck = jitter(x + 9 * y);
        if (luck < 0.06 || out > 0.8 + 0.3 * luck) continue;
        const size = out > 0.7 ? 0.55 + 0.45 * jitter(luck) : 1;
        const [width, height] = [(block.across - block.street) * size, (block.down - block.street) * size];
        blocks.rect(x - width / 2, y - height / 2, width, height);
      }
    pen.about([0, 0], pen.zoom, () => {
      pen.context.rotate(STREETS);
      pen.fill(blocks, 'attack', 0.36);
      pen.stroke(blocks, 'ink', 0.5 * coarse, { alpha: 0.75 });
    });
  }
}
