import { type Ends, hexDistance, type Hexes, numberOf, sameEnds } from '../engine/hexes';
import { at, unique } from '../engine/lists';
import type { Problem } from '../engine/problem';

/** Two hexsides meet where they lie among three hexes that all touch. */
function meet(hexes: Hexes, one: Ends, other: Ends): boolean {
  const three = unique([...one, ...other]);
  return three.length === 3 && three.every((a) => three.every((b) => hexDistance(hexes, a, b) <= 1));
}

/** What is wrong with a hex map whose numbers are all good. */
export function validateHexMap(hexes: Hexes): Problem[] {
  const problems: Problem[] = [];
  const note = (place: string, problem: string) => problems.push({ place: `map.${place}`, problem });
  const number = (hex: number) => numberOf(hexes, hex);
  const side = (ends: Ends) => ends.map(number).join('/');

  hexes.places.forEach((hex, index) => {
    if (hexes.places.indexOf(hex) < index) note(`places[${index}].hex`, `${number(hex)} has a name already`);
  });
  hexes.roads.forEach((road, index) => {
    const wet = road.hexes.find((hex) => hexes.ground[hex] === 'water');
    if (wet !== undefined) note(`roads[${index}].hexes`, `it runs into water at ${number(wet)}`);
  });
  hexes.rivers.forEach(({ sides }, index) => {
    sides.slice(1).forEach((next, step) => {
      const last = at(sides, step);
      if (!meet(hexes, last, next))
        note(`rivers[${index}].sides`, `it has a gap between ${side(last)} and ${side(next)}`);
    });
  });
  hexes.crossings.forEach(({ ends }, index) => {
    if (hexes.crossings.findIndex((other) => sameEnds(other.ends, ends)) < index)
      note(`crossings[${index}].between`, `${side(ends)} has a crossing already`);
  });
  return problems;
}
