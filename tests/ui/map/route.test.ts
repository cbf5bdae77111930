import { expect, test } from 'vitest';
import { buildMap } from '../../../src/engine/map';
import { distance, type Line, type Point } from '../../../src/engine/plane';
import { arrowSpine, dashedOutlines } from '../../../src/ui/map/arrow';
import { roadBetween } from '../../../src/ui/map/projected-map';
import { legOf } from '../../../src/ui/map/route';
import { inside, pace } from '../../../src/ui/map/shapes';
import { areas, virginiaFile } from '../../maps/virginia';
import { projected } from './scenes';
import { engraved } from '../../maps/engraved';

const { land, rivers } = projected.terrain!.lines();
const banks = rivers.flat().flatMap(({ line }) => pace(line, 4));
const atSea = (point: Point) => !inside(land, point);
const afloat = (point: Point) => atSea(point) || banks.some((bank) => distance(bank, point) < 10);

function share(line: Line, wanted: (point: Point) => boolean): number {
  const points = pace(line, 8);
  return points.filter(wanted).length / points.length;
}

test('a voyage goes round by the sea, from seat to seat', () => {
  const [from, to] = areas('norfolk aquia-creek');
  const line = legOf(projected, from, to, 'sea');
  expect([line[0], line.at(-1)]).toEqual([projected.seats[from], projected.seats[to]]);
  expect(share([projected.seats[from], projected.seats[to]], atSea)).toBeLessThan(0.5);
  expect(share(line, atSea)).toBeGreaterThan(0.85);
});

test('a step with no way named takes the link, or else the river, or else the sea', () => {
  const waterways = [{ name: 'James', areas: ['scottsville', 'richmond'] }];
  const navigable = engraved(buildMap({ ...virginiaFile, waterways }));
  const [scottsville, richmond, culpeper, orange, norfolk] = areas(
    'scottsville richmond culpeper orange norfolk',
  );
  expect(legOf(navigable, culpeper, orange)).toEqual(roadBetween(navigable, culpeper, orange));
  expect(legOf(navigable, culpeper, orange, 'river')).not.toEqual(roadBetween(navigable, culpeper, orange));
  expect(share(legOf(navigable, scottsville, richmond), afloat)).toBeGreaterThan(0.9);
  expect(legOf(navigable, norfolk, richmond)).toEqual(legOf(navigable, norfolk, richmond, 'sea'));
});

test('with no geometry a voyage is a bow, and a dashed arrow of no length is nothing', () => {
  const plain = engraved(buildMap({ ...virginiaFile, id: 'homemade' }));
  expect(
    dashedOutlines(arrowSpine(plain, areas('norfolk aquia-creek'), 1, 'sea'), 10).length,
  ).toBeGreaterThan(9);
  expect(dashedOutlines(arrowSpine(projected, areas('norfolk norfolk'), 1, 'sea'), 10).flat()).toEqual([]);
});
