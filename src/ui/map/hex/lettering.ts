// Where the names of rivers, ridges and crossings would read well.
import type { Hexes } from '../../../engine/hexes';
import { at, lastOf, sum } from '../../../engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../../engine/plane';
import type { Lettering, Spot } from '../geometry';
import { grown, holds, pace } from '../shapes';
import { between } from './curves';
import { sheetOf } from './grid';
import { crestOf } from './relief';
import { middleOf, type River } from './waters';

type Test = (point: Point) => boolean;

const STRIDE = 6;
/** About the width of a letter, in CSS pixels. */
const LETTER = { river: 5.8, ridge: 7.4, crossing: 4.6 };

export function letteringOf(hexes: Hexes, rivers: readonly River[], clear: Test, zoom: number): Lettering[] {
  const sheet = grown(sheetOf(hexes), -10);
  const lengthOf = (text: string, kind: keyof typeof LETTER) => (text.length * LETTER[kind]) / zoom;

  /** The places that are on the sheet, with those that cover the fewest lines first. */
  function ranked(places: { spot: Spot; cost: number }[], length: number): Spot[] {
    return places
      .flatMap(({ spot, cost }) => {
        const ends = [-1, 1].map((way) =>
          step([spot[0], spot[1]], (spot[2] * Math.PI) / 180, (way * length) / 2),
        );
        if (!ends.every((end) => holds(sheet, end))) return [];
        return { spot, cost: cost + sum(pace(ends, STRIDE), (point) => (clear(point) ? 0 : 3)) };
      })
      .sort((a, b) => a.cost - b.cost)
      .map(({ spot }) => spot);
  }

  /** On either hand of the straighter stretches, `gap` clear of the line. */
  function alongside(line: Line, length: number, gap: number): Spot[] {
    const points = pace(line, STRIDE);
    const span = Math.min(Math.ceil((1.15 * length) / STRIDE), points.length - 1);
    const places = [];
    for (let start = 0; span > 0 && start + span < points.length; start += 4) {
      const stretch = points.slice(start, start + span + 1);
      const [from, to] = [at(stretch, 0), lastOf(stretch)];
      const angle = from[0] <= to[0] ? bearing(from, to) : bearing(to, from);
      const offsets = stretch.map((point) => distance(from, point) * Math.sin(bearing(from, point) - angle));
      const [above, below] = [Math.min(...offsets), Math.max(...offsets)];
      for (const offset of [above - gap, below + gap]) {
        const spot: Spot = [...step(between(from, to), angle + Math.PI / 2, offset), (angle * 180) / Math.PI];
        places.push({ spot, cost: below - above + 4 * Math.abs(angle) });
      }
    }
    return ranked(places, length);
  }

  const crossings = hexes.crossings.flatMap(({ name: text, ends }): Lettering[] => {
    if (!text) return [];
    const [[x, y], length] = [middleOf(hexes, ends), lengthOf(text, 'crossing')];
    const places = [-1, 1].flatMap((across) =>
      [0, -11, 11].map((down) => ({
        spot: [x + across * (length / 2 + 14), y + down / zoom, 0] as Spot,
        cost: Math.abs(down) / 10,
      })),
    );
    return [{ text, kind: 'crossing', rank: 2, spots: ranked(places, length) }];
  });
  const waters = rivers.flatMap(({ name: text, kind, line }): Lettering[] => {
    if (!text) return [];
    const spots = alongside(line, lengthOf(text, 'river'), (kind === 'major' ? 5 : 2) + 7 / zoom);
    return [{ text, kind: 'river', rank: kind === 'creek' ? 2 : 1, spots }];
  });
  const ridges = hexes.ridges.flatMap(({ name: text, hexes: route }): Lettering[] =>
    text
      ? [
          {
            text,
            kind: 'ridge',
            rank: 1,
            spots: alongside(crestOf(hexes, route), lengthOf(text, 'ridge'), 4),
          },
        ]
      : [],
  );
  return [...crossings, ...waters, ...ridges];
}
