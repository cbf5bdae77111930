import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Side, SIDES } from '../../../engine/side';
import { marchDays } from '../rules/routes';
import { holderOf, type Scenario } from '../rules/scenario';
import { type Board, DAYS } from '../rules/state';

const KNOWN = new WeakMap<Scenario['roads'], (Int16Array | undefined)[]>();
const FAR = 999;

/** The days of march between an area and every other, over an empty map. */
export function marchesFrom({ roads }: Scenario, start: AreaId): Int16Array {
  let rows = KNOWN.get(roads);
  if (!rows) KNOWN.set(roads, (rows = roads.map(() => undefined)));
  const known = rows[start];
  if (known) return known;
  const days = new Int16Array(roads.length).fill(FAR);
  days[start] = 0;
  const queue = [start];
  for (const area of queue)
    for (const road of at(roads, area)) {
      const total = (days[area] ?? 0) + marchDays(road, false);
      if (total < (days[road.to] ?? 0)) queue.push(((days[road.to] = total), road.to));
    }
  return (rows[start] = days);
}

export const marchBetween = (scenario: Scenario, from: AreaId, to: AreaId) =>
  marchesFrom(scenario, from)[to] ?? FAR;

/** About how long a march would take behind one's own lines, where there are railroads. */
export const behindLines = (days: number) => Math.min(days, 7 + days / 3);

const BEYOND = new WeakMap<Board['control'], Map<number, number>>();

/** The worth of a side's cities near an area, but for the area's own. All the worlds of one turn ask the same. */
export function beyond(
  scenario: Scenario,
  board: Board,
  area: AreaId,
  holder: Side | null,
  daysLeft: number,
): number {
  const within = Math.min(60, daysLeft - DAYS);
  const key = (area * 3 + (holder === null ? 2 : SIDES.indexOf(holder))) * 64 + within;
  const known = BEYOND.get(board.control) ?? new Map<number, number>();
  const kept = known.get(key);
  if (kept !== undefined) return kept;
  const days = marchesFrom(scenario, area);
  let worth = 0;
  for (const city of scenario.cities) {
    const away = days[city] ?? 0;
    if (city !== area && away < within && holderOf(scenario, board, city) === holder)
      worth += at(board.worth, city) / (0.5 + away / 28) ** 2;
  }
  BEYOND.set(board.control, known.set(key, worth));
  return worth;
}
