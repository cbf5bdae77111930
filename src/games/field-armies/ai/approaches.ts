// Where an army could go with one move: the rules of movement, roughly and fast.
import type { AreaId } from '../../../engine/map';
import { CROSSING, MOUNTAIN } from '../rules/battlefield-value';
import { MOST_TO_SAIL, SEA_RP, STAGE } from '../rules/travel-costs';
import { type Field, guardOf } from './field';
import type { Force } from './position';
import type { Survey } from './survey';

/** `obstacle` is what the way in gives a defender. */
export type Visit = (area: AreaId, rp: number, obstacle: number, way: 'foot' | 'river' | 'sea') => void;

export function explore(survey: Survey, field: Field, force: Force, reach: number, visit: Visit): void {
  const { scenario, home, isCity, scratch: spent } = survey;
  const { exits, reaches, ports, areas } = scenario.map;
  const { side, area: start, might } = force;
  const { standing } = field;

  spent.fill(-1)[start] = 0;
  const queue = [start];
  for (const area of queue) {
    const rp = spent[area] ?? 0;
    if (rp >= reach) continue;
    const ways = exits[area] ?? [];
    let stopped = false;
    if (rp > 0) for (const { to } of ways) stopped ||= (standing[to]?.side ?? side) !== side;
    for (const { to, link } of ways) {
      if (spent[to] !== -1 || home[to] === null) continue;
      const total = rp + (link.mountain ? 2 : 1);
      if (total > reach) continue;
      if ((guardOf(survey, field, to) ?? side) === side) {
        if (stopped) continue;
        spent[to] = total;
        queue.push(to);
      } else if ((stopped && !standing[to]) || (rp > 0 && standing[area])) continue;
      visit(to, total, (link.river ? CROSSING : 0) + (link.mountain ? MOUNTAIN : 0), 'foot');
    }
  }

  spent.fill(-1)[start] = 0;
  const landings = [start];
  for (const area of landings) {
    const length = (spent[area] ?? 0) + 1;
    for (const to of reaches[area] ?? []) {
      if (spent[to] !== -1 || length > STAGE * Math.min(reach, 2)) continue;
      spent[to] = length;
      visit(to, Math.ceil(length / STAGE), CROSSING, 'river');
      if ((guardOf(survey, field, to) ?? (isCity[to] ? home[to] : side)) === side) landings.push(to);
    }
  }

  const sails = might.units <= MOST_TO_SAIL || might.commanders > 1;
  if (side === 'union' && sails && areas[start]?.port && reach >= SEA_RP) {
    // Only a part of a large army would come, which is much like a harder landing.
    const obstacle = CROSSING + (might.units > MOST_TO_SAIL ? might.value * 0.6 : 0);
    for (const port of ports) visit(port, SEA_RP, obstacle, 'sea');
  }
}
