// What covers a battlefield, worked out once on a grid. Beyond the outermost areas their ground runs on.
import { polygonContains } from 'd3-polygon';
import { at, best } from '../../../engine/lists';
import type { Ground } from '../../../engine/map-file';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import { noise, nudged, wandered } from '../hex/curves';
import { contoursOf, measureInwards, runsOf } from '../hex/relief';
import { jitter } from '../paint/pen';
import { boxAround, grown, holds, pace } from '../shapes';
import { strokesOf } from '../terrain';
import { offset, QUARTER } from './geometry';
import type { Lines } from './lines';
import type { Plan } from './plan';

/** The grid runs on past the sheet, or the heights would fall away at its edge. */
const BEYOND = 76;
const MOST_CELLS = 200_000;
/** The rows of hachures, by their distance from the foot of the slope. The tops are left bare for the troops. */
const ROWS = [2.7, 8.4, 14.1, 19.8, 25.5];
/** Lighter rows, for the knolls on wide high ground. */
const KNOLLS = [64, 70, 76];
const BLOCK = { across: 17, down: 13, street: 3.6 };
export const RIVER_WIDTH = 21;

export function landOf(plan: Plan, lines: Lines) {
  const { map, sheet, seats, cells, bankOf } = plan.whole;

  const box = grown(sheet, BEYOND);
  const cell = Math.max(4, Math.sqrt((box.width * box.height) / MOST_CELLS));
  const [width, height] = [Math.ceil(box.width / cell), Math.ceil(box.height / cell)];
  const pointOf = (column: number, row: number): Point => [box.x + column * cell, box.y + row * cell];
  const centreOf = (index: number) => pointOf((index % width) + 0.5, Math.floor(index / width) + 0.5);
  const indexOf = ([x, y]: Point) => Math.floor((y - box.y) / cell) * width + Math.floor((x - box.x) / cell);
  const grid = <T>(valueAt: (index: number) => T) =>
    Array.from({ length: width * height }, (_, index) => valueAt(index));

  /** How far each cell is from the nearest of these lines. */
  function gapsTo(some: Line[]): number[] {
    const gaps = grid(() => 999);
    for (const point of some.flat()) if (holds(box, point)) gaps[indexOf(point)] = 0;
    measureInwards(gaps, width);
    return gaps;
  }
  const { rivers, streams, canals, roads, rails, walls, works, pits } = lines;
  const [toRiver, toStream] = [gapsTo(rivers), gapsTo(streams)];
  const toLine = gapsTo([streams, canals, roads, rails, walls, works, pits, lines.barriers].flat());
  const toBorder = gapsTo(cells.map((ring) => pace([...ring, at(ring, 0)], 3)));
  const isClear = (point: Point, by: number) =>
    (toLine[indexOf(point)] ?? 0) > by && (toRiver[indexOf(point)] ?? 0) > RIVER_WIDTH / 2 + by;

  const areas = seats.map((seat, area) => ({
    seat,
    ring: at(cells, area),
    around: boxAround(at(cells, area)),
    bank: bankOf(seat),
    ground: at(map.areas, area).ground ?? [],
  }));
  const grounds = grid((index): readonly Ground[] => {
    const point = wandered(centreOf(index), 5, 24);
    const holder = areas.find(({ ring, around }) => holds(around, point) && polygonContains(ring, point));
    if (holder) return holder.ground;
    const [bank, far] = [bankOf(point), wandered(point, 26, 70)];
    const nearest = best(areas, (area) => (area.bank === bank ? 0 : -1e6) - distance(area.seat, far));
    return nearest?.ground.filter((each) => each === 'woods' || each === 'heights') ?? [];
  });
  const has = (point: Point, ground: Ground) => grounds[indexOf(point)]?.includes(ground) ?? false;
  const outlineOf = (ground: Ground) =>
    contoursOf(
      grounds.map((each) => Number(each.includes(ground))),
      width,
      [0.5],
      pointOf,
    );

  const inland = grid<number>((index) =>
    at(grounds, index).includes('heights') && at(toRiver, index) > RIVER_WIDTH && at(toStream, index) > 6
      ? 999
      : 0,
  );
  measureInwards(inland, width);
  const heights = inland.map((far, index) =>
    far === 0 || far > 40 ? far : far + Math.min(far / 3, 6) * noise(centreOf(index), 19),
  );
  const hachures = ROWS.map((): Line[] => []);
  ROWS.forEach((level, row) => {
    for (const { run, middle, shadow } of runsOf(contoursOf(heights, width, [level], pointOf)))
      if (isClear(middle, 0)) at(hachures, Math.round(Math.min(row, 2) + 2 * shadow)).push(run);
  });
  const knolls = inland.map((far, index) =>
    far < 30 ? 0 : Math.min(far + 22, 58 + 30 * noise(wandered(centreOf(index), 14, 30), 80)),
  );
  for (const { run, middle, shadow } of runsOf(contoursOf(knolls, width, KNOLLS, pointOf)))
    if (isClear(middle, 0) && !has(middle, 'woods')) at(hachures, Math.round(shadow)).push(run);
  const flanks = (some: Line[], ...gaps: number[]) =>
    some.flatMap((line) => gaps.map((gap) => offset(line, gap)));
  at(hachures, 4).push(...flanks(lines.embankments, -5, 5), ...flanks(lines.bluffs, -3));
  at(hachures, 3).push(...flanks(lines.ravines, -11, 11));
  at(hachures, 1).push(...flanks(lines.ravines, -5.5, 5.5), ...flanks(lines.bluffs, 2.5));

  /** Points about so far apart, from the top down. */
  function scattered(gap: number, wanted: (point: Point) => boolean): Line {
    const stride = gap / 4;
    const points: Line = [];
    for (let row = 0; row * stride < height; row++)
      for (let column = (row % 2) / 2; column * stride < width; column++)
        points.push(nudged(pointOf(column * stride, row * stride), column + 71.3 * row, 0.36 * gap));
    return points.filter((point) => holds(box, point) && wanted(point) && isClear(point, 4));
  }
  const isTree = (point: Point) =>
    has(point, 'woods')
      ? noise(point, 16) > (has(point, 'heights') && (inland[indexOf(point)] ?? 0) < 24 ? 0.8 : -0.5)
      : jitter(point[0]) < (has(point, 'swamp') ? 0.22 : (toStream[indexOf(point)] ?? 99) < 12 ? 0.2 : 0);

  /** The streets run the way of the longest link within the town. */
  const streets = map.links
    .filter(({ ends }) => ends.every((end) => at(areas, end).ground.includes('town')))
    .map(({ ends: [a, b] }) => [at(seats, a), at(seats, b)] as const);
  const high = best(streets, (ends) => distance(...ends));
  const way = high ? bearing(...high) : 0.3;
  const turned = (x: number, y: number, angle: number) => step(step([0, 0], angle, x), angle + QUARTER, y);
  const oblong = (x: number, y: number, across: number, down: number) =>
    (
      [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
        [0, 0],
      ] as const
    ).map(([right, low]) => turned(x + right * across, y + low * down, way));
  const [blocks, houses]: [Line[], Line[]] = [[], []];
  const town = boxAround(
    outlineOf('town')
      .flat()
      .map(([x, y]) => turned(x, y, -way)),
  );
  const [across, down] = [BLOCK.across - BLOCK.street, BLOCK.down - BLOCK.street];
  for (let x = town.x; x < town.x + town.width; x += BLOCK.across)
    for (let y = town.y; y < town.y + town.height; y += BLOCK.down) {
      const middle = turned(x + across / 2, y + down / 2, way);
      if (!has(middle, 'town') || !isClear(middle, 4)) continue;
      blocks.push(oblong(x, y, across, down));
      for (let plot = 0; plot < 8; plot++) {
        const luck = jitter(x + 7 * y + plot);
        const deep = 1.8 + 2.4 * luck;
        if (luck < 0.62)
          houses.push(
            oblong(x + ((plot % 4) * across) / 4, plot < 4 ? y : y + down - deep, across / 4.6, deep),
          );
      }
    }

  return {
    ...lines,
    hachures: hachures.map(strokesOf),
    high: contoursOf(heights, width, [at(ROWS, 0)], pointOf),
    woods: outlineOf('woods'),
    swamp: outlineOf('swamp'),
    // A gap in the trees shows a border.
    trees: scattered(9.5, (point) => isTree(point) && (toBorder[indexOf(point)] ?? 0) > 4),
    tufts: scattered(11, (point) => has(point, 'swamp')),
    felled: scattered(10, (point) => has(point, 'abatis')),
    grass: scattered(17, (point) => !has(point, 'woods') && !has(point, 'town') && noise(point, 45) > 0.05),
    blocks,
    houses,
  };
}

export type Land = ReturnType<typeof landOf>;
