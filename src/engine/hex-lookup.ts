import {
  columnOf,
  type Ends,
  type Grid,
  hexAt,
  hexDistance,
  hexNumbered,
  NOWHERE,
  numberOf,
  rowOf,
} from './hexes';
import { at } from './lists';
import type { AreaId } from './map';
import type { Problem } from './problem';

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** Finds the hexes that a file numbers, noting in `problems` each that is off the map or out of place. */
export function hexLookup(grid: Grid, problems: Problem[]) {
  const corners = `${numberOf(grid, 0)} to ${numberOf(grid, grid.width * grid.height - 1)}`;

  function hex(number: string, place: string): AreaId {
    const isNumber = /^\d{4}$/.test(number);
    const found = isNumber ? hexNumbered(grid, number) : NOWHERE;
    const problem = isNumber
      ? `hex ${number} is off the map, which is ${corners}`
      : `"${number}" is not a hex; write four digits for each, with spaces between`;
    if (found === NOWHERE) problems.push({ place, problem, naming: true });
    return found;
  }

  function route(numbers: readonly string[], place: string): AreaId[] {
    const hexes = numbers.map((number) => hex(number, place));
    hexes.slice(1).forEach((to, step) => {
      const from = at(hexes, step);
      if (from !== NOWHERE && to !== NOWHERE && hexDistance(grid, from, to) !== 1)
        problems.push({ place, problem: `${at(numbers, step)} and ${at(numbers, step + 1)} do not touch` });
    });
    return hexes;
  }

  function ends(numbers: readonly string[], place: string): Ends {
    const [a = NOWHERE, b = NOWHERE] = route(numbers, place);
    return [a, b];
  }

  function block(item: string, place: string): AreaId[] {
    const [from = NOWHERE, to = from] = item.split('-').map((number) => hex(number, place));
    if (from === NOWHERE || to === NOWHERE) return [];
    const between = (of: typeof rowOf) => {
      const [a, b] = [of(grid, from), of(grid, to)];
      return Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
    };
    return between(columnOf).flatMap((column) => between(rowOf).map((row) => hexAt(grid, column, row)));
  }

  return {
    hex,
    ends,
    route: (text: string, place: string) => route(wordsOf(text), place),
    sides: (text: string, place: string) => wordsOf(text).map((side) => ends(side.split('/'), place)),
    list: (text: string, place: string) => [...new Set(wordsOf(text).flatMap((item) => block(item, place)))],
  };
}

export type HexLookup = ReturnType<typeof hexLookup>;
