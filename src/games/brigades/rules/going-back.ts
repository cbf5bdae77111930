import { at, best, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { entryOf, type Field, isEnemy, isNextTo } from './field';
import { type HalfTurn, loseWhole, place, tell } from './half-turn';
import { hasRoom } from './routes';
import type { Unit } from './state';
import { hasGround } from './terrain';

/** How many links each area lies from the side's edge or bridges, going round the enemy. */
function linksToRear(field: Field, side: Side, closed: AreaId | null): number[] {
  const { rear, neighbours, toRear } = field.scenario;
  const isOpen = (area: AreaId) => area !== closed && !isEnemy(field, side, area);
  // Troops that are cut off still make for the rear.
  const links = toRear[side].map((direct) => neighbours.length + direct);
  const queue = rear[side].filter(isOpen);
  for (const area of queue) links[area] = 0;
  for (const area of queue) {
    for (const next of at(neighbours, area)) {
      if (at(links, next) < neighbours.length || !isOpen(next)) continue;
      links[next] = at(links, area) + 1;
      queue.push(next);
    }
  }
  return links;
}

/** Null if there is no way out. Troops whose area is lost must leave it, even at their edge. */
function pathBack(field: Field, unit: Unit, from: AreaId, links: number, lost: boolean): AreaId[] | null {
  const { scenario } = field;
  const { side, arm } = entryOf(field, unit);
  const away = linksToRear(field, side, lost ? from : null);
  const canCross = (here: AreaId, to: AreaId) =>
    at(scenario.waysInto[side][arm], to).some((way) => way.from === here && way.turns === 0);
  const merit = (area: AreaId) =>
    -8 * at(away, area) -
    (hasGround(scenario, area, 'swamp') ? 4 : 0) -
    (hasRoom(field, unit, area) ? 0 : 2) -
    (isNextTo(field, enemyOf(side), area) ? 1 : 0);

  function onFrom(path: AreaId[], tried: Set<AreaId>): AreaId[] | null {
    const here = lastOf(path);
    const mayEnd = hasRoom(field, unit, here) && (path.length > 1 || !lost);
    if (mayEnd && (path.length > links || away[here] === 0)) return path;
    const isOpen = (to: AreaId) => !tried.has(to) && !isEnemy(field, side, to) && canCross(here, to);
    for (;;) {
      const next = best(at(scenario.neighbours, here).filter(isOpen), merit);
      if (next === undefined) return mayEnd && path.length > 1 ? path : null;
      const found = onFrom([...path, next], tried.add(next));
      if (found) return found;
    }
  }
  return onFrom([from], new Set([from]));
}

/** `lost` is whether the enemy is about to enter the area. */
function isBridgeLost(field: Field, side: Side, area: AreaId, lost: boolean): boolean {
  const { campaign, rear, linksFrom } = field.scenario;
  if (!campaign.sides[side].bridges) return false;
  if (lost && rear[side].includes(area)) return true;
  const nearest = Math.min(...rear[side].map((bridge) => at(linksFrom(bridge), area)));
  return rear[side].every((bridge) => at(linksFrom(bridge), area) > nearest || isEnemy(field, side, bridge));
}

const TURNS_OFF_THE_BOARD = 2;

/** Troops that are cornered at their own edge go off the board, and come on again at the nearest part of it that is free. */
function leaveByEdge(half: HalfTurn, unit: Unit, from: AreaId): boolean {
  const { campaign, rear, linksFrom } = half.scenario;
  const { side, fixed } = entryOf(half, unit);
  if (fixed || campaign.sides[side].bridges || !rear[side].includes(from)) return false;
  const free = rear[side].filter((area) => area !== from && !isEnemy(half, side, area));
  const to = best(free, (area) => -at(linksFrom(from), area));
  if (to === undefined) return false;
  const due = half.state.turn + TURNS_OFF_THE_BOARD;
  unit.due = { area: to, turn: due };
  unit.column = false;
  if (unit.status === 'broken') unit.status = 'disordered';
  place(half, unit, null);
  tell(half, side, { type: 'leaves', unit: unit.id, from, to, due });
  return true;
}

export function goBack(half: HalfTurn, unit: Unit, links: number, lost = false): void {
  const { side, arm, fixed } = entryOf(half, unit);
  const from = unit.area;
  if (from === null) return;
  const path = fixed ? null : pathBack(half, unit, from, links, lost);
  if (!path && leaveByEdge(half, unit, from)) return;
  if (path?.slice(1).some((area) => hasGround(half.scenario, area, 'swamp'))) unit.status = 'broken';
  const broken = unit.status === 'broken';
  if (!path || (broken && isBridgeLost(half, side, from, lost)))
    return loseWhole(half, unit, from, arm === 'guns' ? 'captured' : 'surrenders');
  unit.column = false;
  place(half, unit, lastOf(path));
  half.isAreaLost ||= half.holders[from] === null;
  if (path.length > 1) tell(half, side, { type: 'goes-back', unit: unit.id, path, broken });
}
