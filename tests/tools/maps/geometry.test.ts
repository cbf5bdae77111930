import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { feature } from 'topojson-client';
import { describe, expect, test } from 'vitest';
import { makeGeometry } from '../../../tools/maps/geometry';
import { Grid } from '../../../tools/maps/grid';
import { projectSheet } from '../../../tools/maps/sheet';
import { readSource } from '../../../tools/maps/source';
import { sample } from '../../sample';

const ids = readdirSync('campaigns/maps/source').filter((name) => !name.includes('.'));

const geometryFile = (id: string) => `campaigns/maps/${id}.geometry.json`;
const smallestFirst = ids.toSorted((a, b) => statSync(geometryFile(a)).size - statSync(geometryFile(b)).size);

test.each(sample(smallestFirst.slice(0, 2), ids))('the geometry of %s is what its source makes', (id) => {
  const fresh = JSON.stringify(makeGeometry(readSource('campaigns/maps', id)));
  const committed = readFileSync(geometryFile(id), 'utf8');
  expect(fresh === committed.trim(), 'it is out of date: run `npm run generate -- maps`').toBe(true);
});

describe.each(ids)('the geometry of %s', (id) => {
  const committed = readFileSync(geometryFile(id), 'utf8');

  test('has land at every corner where its source has', () => {
    const { size, land } = projectSheet(readSource('campaigns/maps', id));
    const { layers } = JSON.parse(committed);
    const drawn = feature(layers, layers.objects.land.geometries[0]).geometry.coordinates;
    const corners = (rings) => {
      const grid = new Grid(size, 0).fill(rings, 1);
      return [5, size[0] - 5].flatMap((x) => [5, size[1] - 5].map((y) => grid.valueAt([x, y])));
    };
    expect(corners(drawn)).toEqual(corners(land));
  });

  test('is small enough to precache', () => {
    expect(gzipSync(committed).length).toBeLessThan(130_000);
  });
});
