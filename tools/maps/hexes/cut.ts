import { GROUND_LETTERS, type HexMapFile } from '../../../src/engine/hex-map-file';
import { type Grid, hexAt, hexNumbered, NOWHERE, numberOf } from '../../../src/engine/hexes';
import { lastOf } from '../../../src/engine/lists';
import { type Country, snapToGrid } from './country';
import { GRID } from './lattice';
import type { Cut, Survey } from './source';

const LETTERS = new Map(Object.entries(GROUND_LETTERS).map(([letter, ground]) => [ground, letter]));

const span = ([first, last]: [number, number]) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** A line that leaves the map and comes back is two lines. */
function runsOf<T>(items: readonly T[], keep: (item: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of items)
    if (keep(item)) lastOf(runs).push(item);
    else runs.push([]);
  return runs.filter(({ length }) => length > 0);
}

function cutMap(country: Country, cut: Cut, [east, south]: [number, number]): HexMapFile {
  const { id, title, columns, rows, chief, regions = {} } = cut;
  const sheet: Grid = { ...GRID, left: -east, top: -south };
  const frame = { left: columns[0], top: rows[0], width: span(columns).length, height: span(rows).length };
  const number = (hex: number) => numberOf(sheet, hex);
  const shown = (hex: number) => /^\d{4}$/.test(number(hex)) && hexNumbered(frame, number(hex)) !== NOWHERE;
  const named = (name: string) => (name ? { name } : {});
  const routes = (hexes: number[]) =>
    runsOf(hexes, shown).flatMap((run) => (run.length > 1 ? run.map(number).join(' ') : []));
  const letterAt = (column: number, row: number) =>
    LETTERS.get(country.ground[hexAt(sheet, column, row)] ?? 'open');
  return {
    id,
    title,
    hexes: { columns, rows },
    ground: span(rows).map((row) =>
      span(columns)
        .map((column) => letterAt(column, row))
        .join(''),
    ),
    places: country.places
      .filter(({ hex }) => shown(hex))
      .map(({ hex, name, rank }) => ({ hex: number(hex), name, rank: name === chief ? 1 : rank })),
    roads: country.roads.flatMap(({ kind, name, hexes }) =>
      routes(hexes).map((route) => ({ kind, ...named(name), hexes: route })),
    ),
    rivers: country.rivers.flatMap(({ kind, name, sides }) =>
      runsOf(sides, (side) => side.every(shown)).map((run) => ({
        kind,
        ...named(name),
        sides: run.map((side) => side.map(number).join('/')).join(' '),
      })),
    ),
    crossings: country.crossings
      .filter(({ ends }) => ends.every(shown))
      .map(({ kind, name, ends: [a, b] }) => ({ kind, ...named(name), between: [number(a), number(b)] })),
    ridges: country.ridges.flatMap(({ name, hexes }) =>
      routes(hexes).map((route) => ({ ...named(name), hexes: route })),
    ),
    regions,
  };
}

export function makeHexMaps(survey: Survey) {
  const country = snapToGrid(survey);
  const files = survey.maps.map((cut) => cutMap(country, cut, survey.sheets?.[cut.sheet ?? ''] ?? [0, 0]));
  return { files, fit: country.fit };
}
