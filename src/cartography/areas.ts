import type { GeoJSON, MultiPolygon } from 'geojson';
import TinyQueue from 'tinyqueue';
import { feature, mesh } from 'topojson-client';
import { topology } from 'topojson-server';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { at } from '../engine/lists';
import type { Line } from '../engine/plane';
import { isBarrier } from './crossings';
import { CELL, distanceGrid, Grid } from './grid';
import { noise } from './noise';
import { resample, smooth, stretches, thin } from './lines';
import type { Landmark, Sheet } from './sheet';

const NOBODY = -1;
const MIDSTREAM = 6;
/** What a cell costs to grow over, against 1 for open ground. */
const TOLL = { river: 70, crest: 14, sea: 70 };
const STEPS = [-1, 0, 1].flatMap((dx) =>
  [-1, 0, 1].map((dy) => ({ dx, dy, length: Math.hypot(dx, dy) * CELL })),
);

/** The ground of each area, and the borders to be dotted: those that no river or shore already draws. */
export function growAreas(sheet: Sheet): { shapes: MultiPolygon[]; borders: Line[] } {
  const near = (landmarks: Landmark[]) =>
    distanceGrid(
      sheet.size,
      landmarks.filter(isBarrier).map(({ line }) => line),
      3 * CELL,
    );
  const [river, crest] = [near(sheet.rivers), near(sheet.ridges)];
  const land = new Grid(sheet.size, 0).fill(sheet.land, 1);
  const tolls = land.values.map((dry, cell) => {
    if (at(river.values, cell) < 0.75 * CELL) return TOLL.river;
    if (at(crest.values, cell) < 0.75 * CELL) return TOLL.crest;
    const point = land.centre(cell);
    return dry ? 1 + 0.4 * noise(point, 46) + 0.35 * noise(point, 13) : TOLL.sea;
  });

  const owners = new Grid(sheet.size, NOBODY);
  const seats = sheet.seats.map((seat, area) => ({ cell: owners.cellAt(seat), area }));
  spread(owners, seats, (cell) => at(tolls, cell), sheet.reach);
  // The walls themselves are still nobody's. Each bank takes half, so that neighbours meet in midstream.
  const claimed = owners.values.flatMap((area, cell) => (area === NOBODY ? [] : { cell, area }));
  spread(owners, claimed, () => 1, MIDSTREAM);

  const geometries = sheet.seats.map((_, area): MultiPolygon => ({
    type: 'MultiPolygon',
    coordinates: owners.outlineOf(area),
  }));

  // Smoothing the shared arcs, not each shape, keeps neighbours fitting together.
  const areas: GeoJSON = { type: 'GeometryCollection', geometries };
  const shared = topology({ areas }) as Topology<{ areas: GeometryCollection }>;
  shared.arcs = shared.arcs.map((arc) => thin(smooth(thin(arc as Line, 1.1), 2), 0.45 * sheet.coarseness));
  return {
    shapes: feature(shared, shared.objects.areas).features.map(({ geometry }) => geometry as MultiPolygon),
    borders: (mesh(shared, shared.objects.areas).coordinates as Line[])
      .flatMap((line) => stretches(resample(line, 2), (p) => land.valueAt(p) === 1 && river.valueAt(p) > 4))
      .filter((line) => line.length > 4)
      .map((line) => thin(line, 0.8 * sheet.coarseness)),
  };
}

/** Gives each cell within `reach` to the start that gets there most cheaply. */
function spread(
  owners: Grid,
  starts: { cell: number; area: number }[],
  tollOf: (cell: number) => number,
  reach: number,
): void {
  const costs = owners.values.map(() => reach);
  for (const { cell } of starts) costs[cell] = 0;
  const front = new TinyQueue(
    starts.map((start) => ({ ...start, cost: 0 })),
    (a, b) => a.cost - b.cost,
  );
  for (let next = front.pop(); next; next = front.pop()) {
    if (next.cost > at(costs, next.cell)) continue;
    owners.values[next.cell] = next.area;
    const [x, y] = owners.centre(next.cell);
    for (const { dx, dy, length } of STEPS) {
      const cell = owners.cellAt([x + dx * CELL, y + dy * CELL]);
      const cost = next.cost + length * tollOf(cell);
      if (cost >= at(costs, cell)) continue;
      costs[cell] = cost;
      front.push({ cell, area: next.area, cost });
    }
  }
}
