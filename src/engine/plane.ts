// A map's sheet, which the engraver and the screen both measure.

export type Point = [x: number, y: number];
export type Line = Point[];

// Math.hypot is several times slower, and a layout measures a great deal.
export const lengthOf = (across: number, down: number) => Math.sqrt(across * across + down * down);

export const distance = (a: Point, b: Point) => lengthOf(b[0] - a[0], b[1] - a[1]);

export const bearing = (a: Point, b: Point) => Math.atan2(b[1] - a[1], b[0] - a[0]);

export function step([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}
