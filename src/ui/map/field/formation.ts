// How troops stand in an area. Sizes are in CSS pixels at playing zoom.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bearing, type Point, step } from '../../../engine/plane';
import type { Side } from '../../../engine/side';
import type { Battery, Brigade, Troops, Unit } from '../scene';
import { type Box, boxAround, scaled, type Size } from '../shapes';
import { headingTo, QUARTER, turnOf } from './geometry';
import type { Plan } from './plan';

export const BAR = { depth: 9, longest: 43, stand: 3.1 };
const GUN: Size = { width: 8.5, height: 11 };
const STAR: Size = { width: 11, height: 11 };
const GAP = 3.2;
const GUNS_IN_A_ROW = 7;

type Sign = Size &
  ({ kind: 'brigade'; unit: Brigade } | { kind: 'battery'; unit: Battery } | { kind: 'leader'; unit: Unit });

/** A sign, and its middle on the zoomed sheet. */
export type PlacedSign = Sign & { point: Point };

export interface Formation {
  area: AreaId;
  side: Side;
  heading: number;
  scale: number;
  signs: PlacedSign[];
  /** On the zoomed sheet. */
  box: Box;
}

/** Troops shrink less than the ground does, and grow less. */
export const troopScale = (zoom: number) => zoom ** (zoom < 1 ? 0.7 : 0.85);

const inRows = <T>(list: readonly T[], length: number) =>
  Array.from({ length: Math.ceil(list.length / length) }, (_, row) =>
    list.slice(row * length, (row + 1) * length),
  );

function headingOf({ seats, fronts }: Plan, { area, side, facing }: Troops, all: readonly Troops[]): number {
  const seat = at(seats, area);
  if (facing !== undefined && facing !== area) return bearing(seat, at(seats, facing));
  const foes = all.flatMap((each) =>
    each.side === side || each.area === area ? [] : [at(seats, each.area)],
  );
  // The nearest count for most. Facing only the very nearest would break up the line of battle.
  const heading = foes.length > 0 ? headingTo(seat, foes, 3) : side === 'union' ? -QUARTER : QUARTER;
  const front = fronts[area];
  return front !== undefined && Math.abs(turnOf(heading, front)) < 1.1 ? front : heading;
}

/** Guns in front, then the brigades two abreast, with their leaders behind. */
export function formUp(plan: Plan, all: readonly Troops[], zoom: number): Formation[] {
  const scale = troopScale(zoom);
  const stand = Math.min(
    BAR.stand,
    ...all.flatMap(({ brigades }) => brigades.map(({ full }) => BAR.longest / full)),
  );
  return all.map((troops) => {
    const { area, side, brigades, batteries, leaders = [] } = troops;
    const bars = brigades.map((unit): Sign => {
      const length = Math.max(BAR.depth, stand * Math.max(unit.full, unit.stands));
      const size = unit.column ? { width: 12, height: 0.7 * length } : { width: length, height: BAR.depth };
      return { kind: 'brigade', unit, ...size };
    });
    const rows = [
      ...inRows(
        batteries.map((unit): Sign => ({ kind: 'battery', unit, ...GUN })),
        GUNS_IN_A_ROW,
      ),
      ...inRows(bars, brigades.every(({ column }) => column) ? 4 : 2),
    ];
    const stars = leaders.map((unit): Sign => ({ kind: 'leader', unit, ...STAR }));
    if (bars.length % 2 === 1) rows.at(-1)?.push(...stars);
    else rows.push(...inRows(stars, GUNS_IN_A_ROW));

    const depthOf = (row: Sign[]) => Math.max(...row.map(({ height }) => height)) + GAP;
    const depth = sum(rows, depthOf);
    // Two sides in one area stand face to face.
    const rival = all.find((each) => each.area === area && each.side !== side);
    const heading =
      rival && side !== 'union' ? headingOf(plan, rival, all) + Math.PI : headingOf(plan, troops, all);
    const seat = scaled(at(plan.seats, area), zoom);
    const place = (right: number, back: number) =>
      step(step(seat, heading, -back * scale), heading + QUARTER, right * scale);
    const corners = [seat];
    let back = rival ? GAP : -depth / 2;
    const signs = rows.flatMap((row) => {
      let right = -sum(row, ({ width }) => width + GAP) / 2;
      const [front, rear] = [back, (back += depthOf(row))];
      corners.push(...[right, -right].flatMap((end) => [place(end, front), place(end, rear)]));
      return row.map((sign) => {
        right += sign.width + GAP;
        return { ...sign, point: place(right - (sign.width + GAP) / 2, (front + rear) / 2) };
      });
    });
    return { area, side, heading, scale, signs, box: boxAround(corners) };
  });
}
