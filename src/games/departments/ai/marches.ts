import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { marchDays } from '../rules/routes';
import type { Scenario } from '../rules/scenario';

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
