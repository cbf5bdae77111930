import type { GeoJSON, MultiPolygon } from 'geojson';
import TinyQueue from 'tinyqueue';
import { feature, mesh } from 'topojson-client';
import { topology } from 'topojson-server';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Line } from '../../src/engine/plane';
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

interface Claim {
  cell: number;
  area: number;
}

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
  const tolls = new Grid(sheet.size, 0).survey((cell) => {
    if (river.valueIn(cell) < 0.75 * CELL) return TOLL.river;
    if (crest.valueIn(cell) < 0.75 * CELL) return TOLL.crest;
    const point = land.centre(cell);
    return land.valueIn(cell) ? 1 + 0.4 * noise(point, 46) + 0.35 * noise(point, 13) : TOLL.sea;
  });

  const owners = new Grid(sheet.size, NOBODY);
  const seats = sheet.seats.map((seat, area) => ({ cell: owners.cellAt(seat), area }));
  spread(owners, seats, (cell) => tolls.valueIn(cell), sheet.reach);
  // The walls themselves are still nobody's. Each bank takes half, so that neighbours meet in midstream.
  spread(owners, banksOf(owners), () => 1, MIDSTREAM);

  const geometries = owners
    .outlines(seats.length)
    .map((coordinates): MultiPolygon => ({ type: 'MultiPolygon', coordinates }));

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

/** The claimed cells that have an unclaimed one beside them. */
function banksOf(owners: Grid): Claim[] {
  const banks: Claim[] = [];
  for (let cell = 0; cell < owners.values.length; cell++) {
    const area = owners.valueIn(cell);
    if (area !== NOBODY && STEPS.some(({ dx, dy }) => owners.valueIn(owners.beside(cell, dx, dy)) === NOBODY))
      banks.push({ cell, area });
  }
  return banks;
}

/** Gives each unclaimed cell within `reach` to the start that gets there most cheaply. */
function spread(owners: Grid, starts: Claim[], tollOf: (cell: number) => number, reach: number): void {
  const costs = owners.values.map((area) => (area === NOBODY ? reach : 0));
  for (const { cell } of starts) costs[cell] = 0;
  const front = new TinyQueue(
    starts.map(({ cell, area }) => ({ cell, area, cost: 0 })),
    (a, b) => a.cost - b.cost,
  );
  for (let next = front.pop(); next; next = front.pop()) {
    if (next.cost > (costs[next.cell] ?? 0)) continue;
    owners.values[next.cell] = next.area;
    for (const { dx, dy, length } of STEPS) {
      const cell = owners.beside(next.cell, dx, dy);
      const cost = next.cost + length * tollOf(cell);
      if (cost >= (costs[cell] ?? 0)) continue;
      costs[cell] = cost;
      front.push({ cell, area: next.area, cost });
    }
  }
}
