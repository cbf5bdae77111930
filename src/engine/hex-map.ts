import { hexLookup } from './hex-lookup';
import { GROUND_LETTERS, type HexMapFile } from './hex-map-file';
import {
  centreOf,
  columnOf,
  type Ends,
  type Grid,
  type Hexes,
  type HexSide,
  numberOf,
  rowOf,
  sideIndex,
  sixAround,
} from './hexes';
import { at } from './lists';
import { buildMap, type GameMap } from './map';
import { MOST } from './map-file';
import { CampaignError, type Problem } from './problem';

/** A hex map is drawn square to its grid, so its places are only relative. Near the equator Mercator keeps them so. */
const DEGREES_A_HEX = 0.01;

const BEST_FIRST = ['pike', 'road', 'rail'] as const;

function gridOf({ hexes: { columns, rows }, ground }: HexMapFile): Grid {
  const [width, height] = [columns[1] - columns[0] + 1, rows[1] - rows[0] + 1];
  const refuse = (place: string, problem: string) => new CampaignError([{ place, problem }]);
  if (width < 2 || height < 2) throw refuse('map.hexes', 'the last column and row must be after the first');
  if (width * height > MOST.areas) throw refuse('map.hexes', `a map has at most ${MOST.areas} hexes`);
  if (ground.length !== height)
    throw refuse('map.ground', `it has ${ground.length} lines for ${height} rows`);
  const odd = ground.findIndex(({ length }) => length !== width);
  if (odd >= 0)
    throw refuse(`map.ground[${odd}]`, `it has ${at(ground, odd).length} letters for ${width} columns`);
  return { left: columns[0], top: rows[0], width, height };
}

function readHexes(file: HexMapFile, grid: Grid, problems: Problem[]): Hexes {
  const find = hexLookup(grid, problems);
  const all = Array.from({ length: grid.width * grid.height }, (_, hex) => hex);
  const around = all.flatMap((hex) => sixAround(grid, hex));
  const plain: HexSide = {};
  const sides = around.map(() => plain);
  const sideAt = ([a, b]: Ends) => sides[sideIndex({ around }, a, b)];
  const mark = ([a, b]: Ends, more: HexSide) => {
    const side = sideAt([a, b]);
    if (side) sides[sideIndex({ around }, a, b)] = sides[sideIndex({ around }, b, a)] = { ...side, ...more };
  };
  const isRiver = (side?: HexSide) => side?.river === 'major' || side?.river === 'minor';
  const named = ([a, b]: Ends) => `${numberOf(grid, a)} and ${numberOf(grid, b)}`;

  const rivers = file.rivers.map(({ kind, name, sides: text }, index) => {
    const parted = find.sides(text, `map.rivers[${index}].sides`);
    for (const ends of parted) if (!isRiver(sideAt(ends))) mark(ends, { river: kind, riverName: name });
    return { kind, name, sides: parted };
  });
  const crossings = file.crossings.map(({ kind, name, between }, index) => {
    const place = `map.crossings[${index}].between`;
    const ends = find.ends(between, place);
    const side = sideAt(ends);
    if (side && !isRiver(side)) problems.push({ place, problem: `no river parts ${named(ends)}` });
    mark(ends, { crossing: kind });
    return { kind, name, ends };
  });
  const roads = file.roads.map(({ kind, name, hexes: text }, index) => {
    const place = `map.roads[${index}].hexes`;
    const hexes = find.route(text, place);
    hexes.slice(1).forEach((to, step) => {
      const ends = [at(hexes, step), to] as const;
      const side = sideAt(ends);
      if (isRiver(side) && !side?.crossing)
        problems.push({
          place,
          problem: `it meets a river between ${named(ends)}, where there is no crossing`,
        });
      const road = BEST_FIRST.find((each) => each === kind || each === side?.road);
      mark(ends, { road, ...(kind === 'rail' && { rail: true }) });
    });
    return { kind, name, hexes };
  });
  const letterOf = (hex: number) =>
    at(file.ground, rowOf(grid, hex) - grid.top).charAt(columnOf(grid, hex) - grid.left);
  return {
    ...grid,
    ground: all.map((hex) => GROUND_LETTERS[letterOf(hex) as keyof typeof GROUND_LETTERS]),
    around,
    sides,
    places: file.places.map(({ hex }, index) => find.hex(hex, `map.places[${index}].hex`)),
    roads,
    rivers,
    crossings,
    ridges: file.ridges.map(({ name, hexes }, index) => ({
      name,
      hexes: find.route(hexes, `map.ridges[${index}].hexes`),
    })),
  };
}

/** Each hex becomes an area, whose id is its number, and each pair of neighbours a link, whatever parts them. */
export function buildHexMap(file: HexMapFile): GameMap {
  const grid = gridOf(file);
  const problems: Problem[] = [];
  const hexes = readHexes(file, grid, problems);
  const { list } = hexLookup(grid, problems);
  const regions = new Map(
    Object.entries(file.regions).map(([name, text]) => [name, list(text, `map.regions.${name}`)]),
  );
  if (problems.length > 0) throw new CampaignError(problems);

  const places = new Map(file.places.map((place) => [place.hex, place]));
  const areas = hexes.ground.map((_, hex) => {
    const [id, [x, y]] = [numberOf(grid, hex), centreOf(grid, hex)];
    const { name = `hex ${id}`, rank = 3 } = places.get(id) ?? {};
    const place: [number, number] = [x * DEGREES_A_HEX, -y * DEGREES_A_HEX];
    return { id, name, at: place, rank, port: false, fortress: 0 };
  });
  const links = hexes.around.flatMap((to, side) => {
    const from = Math.floor(side / 6);
    return to > from ? { between: [at(areas, from).id, at(areas, to).id] as [string, string] } : [];
  });
  const { id, title } = file;
  return { ...buildMap({ id, title, areas, links, waterways: [], regions: {} }), regions, hexes };
}
