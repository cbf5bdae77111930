import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Point } from '../../../src/engine/plane';
import { makeHexMaps } from '../../../tools/maps/hexes/cut';
import { fitToEarth } from '../../../tools/maps/hexes/fit';
import { readSurveys } from '../../../tools/maps/hexes/source';

const surveys = readSurveys('campaigns/maps');

test.each(surveys.map((survey) => [survey.maps.map(({ id }) => id).join(', '), survey] as const))(
  '%s: the files are what `npm run generate -- maps` writes, in hexes of about 2,000 yards',
  (_, survey) => {
    const { files, fit } = makeHexMaps(survey);
    for (const file of files)
      expect(JSON.parse(readFileSync(`campaigns/maps/${file.id}.json`, 'utf8'))).toEqual(file);
    expect(Math.abs(fit.kmAHex - 1.83)).toBeLessThan(0.1);
    expect(fit.errorKm).toBeLessThan(1.5);
  },
);

test('a mistyped waypoint is named', () => {
  expect(() => makeHexMaps({ ...surveys[0], roads: [['road', '', 'Fredrick; Urbana']] })).toThrow(
    '"Fredrick" is no place, crossing, hex or position.',
  );
});

describe('the fit', () => {
  // A tenth of a degree on the equator is five hexes, and east is down the sheet.
  const exact = [
    { earth: [0, -0.05], grid: [10, 10] },
    { earth: [0.1, -0.05], grid: [10, 15] },
    { earth: [0, 0.05], grid: [15, 10] },
    { earth: [0.1, 0.05], grid: [15, 15] },
  ] as { earth: Point; grid: Point }[];

  test('finds a shift, a scale and a turn', () => {
    const fit = fitToEarth(exact);
    expect(fit.kmAHex).toBeCloseTo(2.224);
    expect(fit.errorKm).toBeCloseTo(0);
    expect(fit.onGrid([0.2, 0])).toEqual([expect.closeTo(12.5), expect.closeTo(20)]);
  });

  test('lets a number win over the fit', () => {
    const fit = fitToEarth([...exact, { earth: [0.05, 0], grid: [13.5, 12.5] }]);
    expect(fit.errorKm).toBeGreaterThan(0.5);
    expect(fit.onGrid([0.05, 0])).toEqual([expect.closeTo(13.5), expect.closeTo(12.5)]);
  });
});
