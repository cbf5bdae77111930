// A grid of flat-topped hexes. Each hex is an area of its map, and they are listed column by column.
import type { GROUND_LETTERS, HexMapFile } from './hex-map-file';
import type { AreaId } from './map';
import type { Point } from './plane';

export type Ground = (typeof GROUND_LETTERS)[keyof typeof GROUND_LETTERS];
export type RiverKind = HexMapFile['rivers'][number]['kind'];
export type CrossingKind = HexMapFile['crossings'][number]['kind'];
export type RoadKind = HexMapFile['roads'][number]['kind'];
export type Ends = readonly [AreaId, AreaId];

/** What lies between two hexes. */
export interface HexSide {
  /** The best way across, if there are several. */
  road?: RoadKind;
  rail?: true;
  river?: RiverKind;
  riverName?: string;
  crossing?: CrossingKind;
}

export interface Grid {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Hexes extends Grid {
  ground: readonly Ground[];
  /** Six for each hex, clockwise from the north: see `sideIndex`. Off the map is `NOWHERE`. */
  around: readonly AreaId[];
  sides: readonly HexSide[];
  /** The hexes with a name of their own. */
  places: readonly AreaId[];
  roads: readonly { kind: RoadKind; name?: string; hexes: readonly AreaId[] }[];
  rivers: readonly { kind: RiverKind; name?: string; sides: readonly Ends[] }[];
  crossings: readonly { kind: CrossingKind; name?: string; ends: Ends }[];
  ridges: readonly { name?: string; hexes: readonly AreaId[] }[];
}

export const NOWHERE = -1;

export const columnOf = (grid: Grid, hex: AreaId) => grid.left + Math.floor(hex / grid.height);
export const rowOf = (grid: Grid, hex: AreaId) => grid.top + (hex % grid.height);

export function hexAt({ left, top, width, height }: Grid, column: number, row: number): AreaId {
  const inside = column >= left && column < left + width && row >= top && row < top + height;
  return inside ? (column - left) * height + row - top : NOWHERE;
}

export const numberOf = (grid: Grid, hex: AreaId) =>
  String(columnOf(grid, hex) * 100 + rowOf(grid, hex)).padStart(4, '0');

export const hexNumbered = (grid: Grid, number: string) =>
  hexAt(grid, Number(number.slice(0, 2)), Number(number.slice(2)));

/** Clockwise from the north. */
export function sixAround(grid: Grid, hex: AreaId): AreaId[] {
  const [column, row] = [columnOf(grid, hex), rowOf(grid, hex)];
  const upper = row - (column % 2);
  return [
    hexAt(grid, column, row - 1),
    hexAt(grid, column + 1, upper),
    hexAt(grid, column + 1, upper + 1),
    hexAt(grid, column, row + 1),
    hexAt(grid, column - 1, upper + 1),
    hexAt(grid, column - 1, upper),
  ];
}

/** A place in `around` and `sides`, or `NOWHERE` if the hexes do not touch. */
export function sideIndex({ around }: Pick<Hexes, 'around'>, from: AreaId, to: AreaId): number {
  if (from < 0 || to < 0) return NOWHERE;
  for (let side = from * 6; side < from * 6 + 6; side++) if (around[side] === to) return side;
  return NOWHERE;
}

export const sideBetween = (hexes: Hexes, from: AreaId, to: AreaId): HexSide | undefined =>
  hexes.sides[sideIndex(hexes, from, to)];

/** In hexes, whatever lies between. */
export function hexDistance({ left, height }: Grid, a: AreaId, b: AreaId): number {
  const first = (a / height) | 0;
  const second = (b / height) | 0;
  const across = second - first;
  const down = (b % height) - ((left + second + 1) >> 1) - (a % height) + ((left + first + 1) >> 1);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export function hexesWithin(grid: Grid, centre: AreaId, radius: number): AreaId[] {
  const all = Array.from({ length: grid.width * grid.height }, (_, hex) => hex);
  return all.filter((hex) => hexDistance(grid, centre, hex) <= radius);
}

/** East and south of the first hex, where the centres of neighbours are 1 apart. */
export function centreOf(grid: Grid, hex: AreaId): Point {
  const column = columnOf(grid, hex);
  return [((column - grid.left) * Math.sqrt(3)) / 2, rowOf(grid, hex) - grid.top + (column % 2 ? 0 : 0.5)];
}

export const sameEnds = ([a, b]: Ends, [c, d]: Ends) => (a === c && b === d) || (a === d && b === c);
