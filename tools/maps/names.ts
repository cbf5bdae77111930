import { polygonArea, polygonCentroid } from 'd3-polygon';
import { at, best } from '../../src/engine/lists';
import { bearing, distance, type Line, type Point, step } from '../../src/engine/plane';
import { distanceGrid, Grid } from './grid';
import { between, resample, type Station } from './lines';
import type { Landmark, Sheet } from './sheet';

/** A name, and the places where it would read well, best first. The map takes those that have room. */
export interface Lettering {
  text: string;
  kind: 'river' | 'ridge' | 'water' | 'state';
  rank: number;
  spots: [x: number, y: number, degrees: number][];
}

const INLAND = 26;
const MOST_SPOTS = 20;
/** About how wide a letter is set. */
const LETTER = { river: 6, ridge: 8, state: 17 };
/** About how far a town's name reaches from its seat. */
const TOWN = { width: 70, height: 20 };

export function placeLettering(sheet: Sheet, roads: Line[]): Lettering[] {
  const clutter = distanceGrid(sheet.size, roads, 30);
  const land = new Grid(sheet.size, 0).fill(sheet.land, 1);
  const onSheet = ([x, y]: Point) => Math.min(x, y, sheet.size[0] - x, sheet.size[1] - y) > 20;
  // Among the clear spots, those in the middle of the sheet are the most often seen.
  const central = (point: Point) => -distance(point, centreOf(sheet)) / 150;

  /** The spots where the whole name lies on the given ground, those clearest of roads first. */
  function clearest(stations: Station[], width: number, ground: Grid, merit = central): Lettering['spots'] {
    const ranked = stations
      .map(({ point, angle }) => {
        const span = resample([step(point, angle, -width / 2), step(point, angle, width / 2)], 6);
        const fits = span.every((each) => onSheet(each) && ground.valueAt(each) === 1);
        return { point, angle, room: fits ? Math.min(...span.map((each) => clutter.valueAt(each))) : 0 };
      })
      .filter(({ room }) => room > 0)
      .map((spot) => ({ ...spot, merit: 2 * Math.min(spot.room, 10) + merit(spot.point) }))
      .sort((a, b) => b.merit - a.merit);
    const chosen: Station[] = [];
    for (const spot of ranked) {
      if (chosen.every(({ point }) => distance(point, spot.point) > width / 3)) chosen.push(spot);
    }
    return chosen
      .slice(0, MOST_SPOTS)
      .map(({ point, angle }) => [
        Math.round(point[0]),
        Math.round(point[1]),
        Math.round((angle * 180) / Math.PI),
      ]);
  }

  function landmarks(kind: 'river' | 'ridge', all: Landmark[], worstRank: number): Lettering[] {
    const ranks = new Map(all.filter(({ rank }) => rank <= worstRank).map(({ name, rank }) => [name, rank]));
    return [...ranks].map(([name, rank]) => {
      // The source tells twins apart by a suffix, as in "Bull Run / Occoquan".
      const text = name.replace(/ [/(].*/, '');
      const width = text.length * LETTER[kind];
      const stations = all
        .filter((landmark) => landmark.name === name)
        .flatMap(({ line }) => alongside(line, width, kind === 'river'));
      return { text, kind, rank, spots: clearest(stations, width, land) };
    });
  }

  const waters = sheet.waters.map(({ name, at: [x, y], angle }): Lettering => ({
    text: name,
    kind: 'water',
    rank: 1,
    spots: [[Math.round(x), Math.round(y), angle]],
  }));
  const states = sheet.states.map(({ name, rings }): Lettering => {
    const ground = new Grid(sheet.size, 0).fill(rings, 1);
    // Seen from far off the name is larger for its state, so it keeps well inside the border.
    const border = distanceGrid(sheet.size, rings, INLAND);
    ground.survey((cell) => (border.valueIn(cell) < INLAND ? 0 : ground.valueIn(cell)));
    const width = name.length * LETTER.state;
    const merit = rings.flat().every(onSheet) ? atHeart(rings, width, sheet.seats) : central;
    const spots = clearest(lattice(sheet.size), width, ground, merit);
    return { text: name, kind: 'state', rank: 2, spots };
  });

  return [
    ...waters,
    ...landmarks('river', sheet.rivers, 3),
    ...landmarks('ridge', sheet.ridges, 2),
    ...states,
  ]
    .filter(({ spots }) => spots.length > 0)
    .sort((a, b) => a.rank - b.rank);
}

const centreOf = ({ size }: Sheet): Point => [size[0] / 2, size[1] / 2];

/** A state that is shown whole is named near its own middle, off the lines that its towns' names will take. */
function atHeart(rings: Line[], width: number, seats: Point[]): (point: Point) => number {
  const heart = polygonCentroid(best(rings, (ring) => Math.abs(polygonArea(ring))) ?? []);
  return ([x, y]) => {
    const inTheWay = seats.filter(
      (seat) => Math.abs(seat[0] - x) < width / 2 + TOWN.width && Math.abs(seat[1] - y) < TOWN.height,
    );
    return -distance([x, y], heart) / 6 - 20 * inTheWay.length;
  };
}

/** Places on the straighter stretches of a line, the right way up: on it, or just clear of either bank. */
function alongside(line: Line, width: number, onBank: boolean): Station[] {
  const points = resample(line, 4);
  const count = Math.ceil((width * 1.25) / 4);
  return points.slice(count).flatMap((end, index) => {
    const start = at(points, index);
    const angle = start[0] < end[0] ? bearing(start, end) : bearing(end, start);
    const centre = between(start, end, 0.5);
    const offsets = points
      .slice(index, index + count)
      .map((point) => distance(centre, point) * Math.sin(bearing(centre, point) - angle));
    const [above, below] = [Math.min(...offsets), Math.max(...offsets)];
    if (below - above > 26 || distance(start, end) < width * 0.5) return [];
    const shifts = onBank ? [above - 8, below + 8] : [(above + below) / 2];
    return shifts.map((shift) => ({ point: step(centre, angle + Math.PI / 2, shift), angle }));
  });
}

function lattice([width, height]: Point): Station[] {
  const stations: Station[] = [];
  for (let y = 0; y < height; y += 12) {
    for (let x = 0; x < width; x += 24) stations.push({ point: [x, y], angle: 0 });
  }
  return stations;
}
