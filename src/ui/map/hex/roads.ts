import { type Ends, type Hexes, type HexSide, type RoadKind, sideBetween } from '../../../engine/hexes';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bearing, type Line, type Point, step } from '../../../engine/plane';
import type { Spot } from '../geometry';
import { scaled } from '../shapes';
import { between, curveThrough, nudged, swing } from './curves';
import { hexUnder, keyOf, PITCH, seatOf } from './grid';
import { middleOf } from './waters';

export interface Road {
  kind: RoadKind;
  line: Line;
}

/** How far from the middle of a side a road and a railroad each keep, if they share it. */
export const APART = 4;
/** A road runs straight for this far on each side of a crossing. */
const APPROACH = 9;

export const isShared = (side?: HexSide) => side?.rail === true && side.road !== 'rail';

const headingAcross = (hexes: Hexes, [from, to]: Ends) => bearing(seatOf(hexes, from), seatOf(hexes, to));

/** The middle of a side, and the way across it. */
export const crossingAt = (hexes: Hexes, ends: Ends): Spot => [
  ...middleOf(hexes, ends),
  (headingAcross(hexes, ends) * 180) / Math.PI,
];

/** Where a road or a railroad passes from one hex to the next. */
function gateOf(hexes: Hexes, ends: Ends, rail: boolean): Point {
  const side = sideBetween(hexes, ...ends);
  const middle = middleOf(hexes, ends);
  const heading = headingAcross(hexes, ends);
  // The railroad keeps to the same hand of the road, whichever way they are travelled.
  const hand = Math.sign(Math.cos(heading + Math.PI / 6)) * (rail ? 1 : -1);
  const stray = side?.crossing || rail ? 0 : 3 * swing(keyOf(middle));
  const aside = isShared(side) ? hand * APART : stray;
  return step(middle, heading + Math.PI / 2, aside);
}

/** Roads and pikes meet each other, and railroads only railroads. No side is drawn twice. */
function networkOf(hexes: Hexes, kinds: readonly RoadKind[]): Road[] {
  const rail = kinds.includes('rail');
  const gates = new Map<AreaId, Map<AreaId, Point>>();
  const runs: { kind: RoadKind; run: AreaId[] }[] = [];
  for (const kind of kinds)
    for (const { hexes: route } of hexes.roads.filter((each) => each.kind === kind)) {
      let run: AreaId[] | undefined;
      route.slice(1).forEach((to, nth) => {
        const from = at(route, nth);
        if (gates.get(from)?.has(to)) return void (run = undefined);
        const gate = gateOf(hexes, [from, to], rail);
        for (const [a, b] of [[from, to] as const, [to, from] as const])
          gates.set(a, (gates.get(a) ?? new Map<AreaId, Point>()).set(b, gate));
        if (!run) runs.push({ kind, run: (run = [from]) });
        run.push(to);
      });
    }

  const places = new Set(hexes.places);
  /** A road cuts the corner of a hex, unless there is a place to call at. */
  function nodeOf(hex: AreaId): Point {
    const [seat, ways] = [seatOf(hexes, hex), [...(gates.get(hex)?.values() ?? [])]];
    if (ways.length < 2 || (places.has(hex) && !rail)) return seat;
    const total = ways.reduce((a, b) => [a[0] + b[0], a[1] + b[1]]);
    return nudged(between(seat, scaled(total, 1 / ways.length), rail ? 0.8 : 0.7), hex, rail ? 0 : 2.2);
  }

  /** One that ends at the edge of the map, heading for it, runs off the sheet. */
  function beyond(before: AreaId, end: AreaId): Line {
    if (gates.get(end)?.size !== 1) return [];
    const seat = seatOf(hexes, end);
    const heading = [0, 1, -1]
      .map((turn) => bearing(seatOf(hexes, before), seat) + (turn * Math.PI) / 3)
      .find((way) => hexUnder(hexes, step(seat, way, PITCH)) < 0);
    return heading === undefined ? [] : [0.6, 2].map((far) => step(seat, heading, far * PITCH));
  }

  return runs.map(({ kind, run }) => {
    const points = run.flatMap((hex, nth) => {
      const next = run[nth + 1];
      if (next === undefined) return [nodeOf(hex)];
      const [gate, heading] = [gateOf(hexes, [hex, next], rail), headingAcross(hexes, [hex, next])];
      const reaches = sideBetween(hexes, hex, next)?.crossing ? [-APPROACH, 0, APPROACH] : [0];
      return [nodeOf(hex), ...reaches.map((far) => step(gate, heading, far))];
    });
    const [before, after] = [beyond(at(run, 1), at(run, 0)), beyond(at(run, run.length - 2), lastOf(run))];
    return { kind, line: curveThrough([...before.reverse(), ...points, ...after]) };
  });
}

export const roadsOf = (hexes: Hexes) => [
  ...networkOf(hexes, ['pike', 'road']),
  ...networkOf(hexes, ['rail']),
];
