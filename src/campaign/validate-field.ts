import { geoDistance } from 'd3-geo';
import type { AreaMapFile, Ground, Link } from '../engine/map-file';
import type { Point } from '../engine/plane';
import type { Problem } from '../engine/problem';

const MOST_AREAS = 200;
/** What is drawn must lie within this many of the map's usual links of some area. */
const NEAR = 12;
const FACING: readonly Ground[] = ['wall', 'embankment', 'sunken-road'];
const NO_FIELD = 'it is only for a battlefield: give the map "field": {}';

/** What is wrong with a map's terrain and scenery. `usual` is the length of its usual link, in radians. */
export function validateField(file: AreaMapFile, added: readonly Link[], usual: number): Problem[] {
  const { field, areas, links } = file;
  const problems: Problem[] = [];
  const note = (place: string, problem: string) => problems.push({ place, problem });
  if (!field) {
    const area = areas.findIndex(({ ground, faces }) => ground ?? faces);
    const link = links.findIndex(({ road, crosses }) => road ?? crosses);
    if (area >= 0) note(`map.areas[${area}].${areas[area]?.ground ? 'ground' : 'faces'}`, NO_FIELD);
    else if (link >= 0) note(`map.links[${link}].${links[link]?.road ? 'road' : 'crosses'}`, NO_FIELD);
    return problems;
  }
  if (areas.length > MOST_AREAS)
    return [{ place: 'map.areas', problem: `a battlefield has at most ${MOST_AREAS} areas` }];

  const isAstray = (point: Point) => areas.every(({ at }) => geoDistance(at, point) > NEAR * usual);
  const ASTRAY = 'it lies far from every area; longitude comes first';
  areas.forEach(({ id, seat, ground = [], faces = [] }, index) => {
    const place = `map.areas[${index}]`;
    const twice = ground.find((each, nth) => ground.indexOf(each) < nth);
    if (twice) note(`${place}.ground`, `"${twice}" is there twice`);
    const facing = ground.find((each) => FACING.includes(each));
    if (facing && faces.length === 0)
      note(
        place,
        `the ${facing.replace('-', ' ')} of "${id}" needs "faces": the neighbours that it looks towards`,
      );
    if (!facing && faces.length > 0)
      note(`${place}.faces`, `"${id}" has no wall, embankment or sunken road to face anything`);
    const neighbours = [...links, ...added].flatMap(({ between: [a, b] }) =>
      a === id ? b : b === id ? a : [],
    );
    for (const faced of faces.filter((each) => !neighbours.includes(each)))
      note(
        `${place}.faces`,
        `"${faced}" is not a neighbour of "${id}", which has ${neighbours.join(', ') || 'none'}`,
      );
    if (seat && isAstray(seat)) note(`${place}.seat`, ASTRAY);
  });
  field.scenery?.forEach(({ kind, name, line }, index) => {
    const place = `map.field.scenery[${index}]`;
    const astray = line.findIndex(isAstray);
    if (astray >= 0) note(`${place}.line[${astray}]`, ASTRAY);
    if (line.some((point, nth) => point.join() === line[nth - 1]?.join()))
      note(`${place}.line`, 'it has the same point twice running');
    if (kind === 'name' && !name) note(place, 'it has no "name" to letter');
  });
  return problems;
}
