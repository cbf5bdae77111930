import * as v from 'valibot';
import { expect, test } from 'vitest';
import { validateMap } from '../../src/campaign/validate-map';
import { buildMap } from '../../src/engine/map';
import { AreaMapFile } from '../../src/engine/map-file';

function problemsOf(lane, rest = {}) {
  const file = v.parse(AreaMapFile, {
    id: 'farm',
    title: 'A farm',
    field: {},
    areas: [
      { id: 'lane', name: 'Lane', at: [-77.74, 39.47], ...lane },
      { id: 'corn', name: 'Corn', at: [-77.74, 39.477] },
      { id: 'wood', name: 'Wood', at: [-77.74, 39.484] },
    ],
    links: [{ between: ['lane', 'corn'] }, { between: ['corn', 'wood'] }],
    ...rest,
  });
  return validateMap(file, [], buildMap(file)).map(({ place, problem }) => `${place}: ${problem}`);
}

const near = [-77.74, 39.48];
const scenery = (kind, ...line) => ({ field: { scenery: [{ kind, line }] } });

test('a sound battlefield has no problems', () => {
  expect(problemsOf({ ground: ['wall'], faces: ['corn'] }, scenery('stream', near, [-77.73, 39.48]))).toEqual(
    [],
  );
});

test.each([
  [{ ground: ['woods'] }, { field: undefined }, /areas\[0\]\.ground: it is only for a battlefield/],
  [{ ground: ['woods', 'woods'] }, {}, /"woods" is there twice/],
  [{ ground: ['sunken-road'] }, {}, /the sunken road of "lane" needs "faces"/],
  [{ faces: ['corn'] }, {}, /"lane" has no wall/],
  [{ ground: ['wall'], faces: ['wood'] }, {}, /"wood" is not a neighbour of "lane", which has corn/],
  [{ seat: [39.47, -77.74] }, {}, /seat: it lies far from every area/],
  [{}, scenery('river', near, [39.48, -77.74]), /scenery\[0\]\.line\[1\]: .*longitude comes first/],
  [{}, scenery('road', near, near), /the same point twice/],
  [{}, scenery('name', near, [-77.73, 39.48]), /no "name"/],
])('%j with %j is refused', (lane, rest, message) => {
  expect(problemsOf(lane, rest)).toEqual([expect.stringMatching(message)]);
});
