import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { crossings } from '../../tools/maps/crossings';
import { intersections } from '../../tools/maps/lines';
import { projectSheet } from '../../tools/maps/sheet';
import { readSource } from '../../tools/maps/source';
import { distances } from '../../src/engine/map';
import type { Line } from '../../src/engine/plane';
import { inside } from '../../src/ui/map/shapes';
import { engraved } from './engraved';

const ids = readdirSync('campaigns/maps/source').filter((name) => !name.includes('.'));

describe.each(ids)('the map %s', (id) => {
  const sheet = projectSheet(readSource('campaigns/maps', id));
  const { map } = sheet;
  const projected = engraved(map);
  const areasWhere = (fault: (area: number) => boolean) =>
    map.areas.filter((_, area) => fault(area)).map((area) => area.id);

  test('is connected', () => {
    const far = distances(map, [0]);
    expect(areasWhere((area) => far[area] === Infinity)).toEqual([]);
  });

  test('links no two areas twice', () => {
    expect(new Set(map.links.map((link) => [...link.between].sort().join())).size).toBe(map.links.length);
  });

  test('has every seat on dry land, inside its own ground', () => {
    expect(areasWhere((area) => !inside(sheet.land, sheet.seats[area]))).toEqual([]);
    expect(areasWhere((area) => !inside(projected.grounds[area], projected.seats[area]))).toEqual([]);
  });

  test('leaves a finger of room round every seat at playing zoom', () => {
    expect(areasWhere((area) => projected.nearestGap[area] < 44)).toEqual([]);
  });

  describe.each([
    ['as written', sheet.routes],
    // Stored points are rounded, so the ends are put back on the seats that they share.
    ['as drawn', projected.courses.map(({ line }, link) => withEndsOf(sheet.routes[link], line))],
  ])('its links %s', (_, lines) => {
    test('do not cross', () => {
      const crossed = lines.flatMap((line, link) =>
        lines
          .slice(0, link)
          .flatMap((other, each) =>
            intersections(line, other).map(() => `${map.links[link].between} x ${map.links[each].between}`),
          ),
      );
      expect(crossed).toEqual([]);
    });

    test.each([
      ['river', sheet.rivers],
      ['mountain', sheet.ridges],
    ] as const)('name a %s if, and only if, they cross it', (kind, landmarks) => {
      const wrong = map.links.flatMap((link, index) => {
        const crossed = crossings(lines[index], landmarks).map(({ name }) => name);
        const said = link[kind];
        const right = said === undefined ? crossed.length === 0 : crossed.includes(said);
        return right ? [] : `${link.between} says ${said} and crosses [${crossed}]`;
      });
      expect(wrong).toEqual([]);
    });

    test('go over tidal water only as a river crossing', () => {
      const wet = map.links.filter((_, link) =>
        sheet.land.some((shore) => intersections(lines[link], shore).length),
      );
      expect(wet.filter((link) => !link.river)).toEqual([]);
    });
  });
});

function withEndsOf(route: Line, line: Line): Line {
  return [route[0], ...line.slice(1, -1), route[route.length - 1]];
}
