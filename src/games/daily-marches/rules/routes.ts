// Where a marcher can go, and what it costs.
import { NOWHERE, sideIndex } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Refusal } from './actions';
import { FULL, groundOf } from './ground';
import type { Scenario } from './scenario';
import type { AttackKind, Board, Marcher } from './state';
import { keep, trailTo } from './trails';
import { hasWeather, hexOf, strengthAt } from './units';
import { ANY_ZONE, has, HELD, OCCUPIED, presenceOf, targetsFrom } from './zones';

export { pathTo } from './trails';

export const REFUSING = 2;

/** The end of a route. */
export interface Stop {
  hex: AreaId;
  /** It may be more than the marcher has, since a unit can always move one hex. */
  cost: number;
  before: Stop | null;
  /** It has just entered an enemy zone, which stops it. */
  inZone: boolean;
  /** It has gone straight from one zone to another, and may not attack. */
  slipped: boolean;
}

/** The rules of a marcher's steps, as the board stands. */
function stepsOf(scenario: Scenario, board: Board, marcher: Marcher, cautious: boolean) {
  const { hexes, special } = scenario;
  const { side, arm } = at(scenario.units, marcher.unit);
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const own = presenceOf(scenario, board, side);
  const { horse, foot } = groundOf(scenario, board);
  const costs = arm === 'cavalry' ? horse : foot;
  const allows = special.confines?.(scenario, board, marcher.unit);
  const hex = hexOf(board, marcher.unit);
  const startsInZone = has(enemy, hex, FULL);
  const start: Stop = { hex, cost: 0, before: null, inZone: marcher.moved && startsInZone, slipped: false };

  function crowding(to: AreaId): number {
    const friends = strengthAt(scenario, board, to, side);
    const extra = friends >= 12 ? 2 : friends >= 3 ? 1 : 0;
    return hexes.ground[to] === 'woods' || hexes.ground[to] === 'mountain' ? extra * 2 : extra;
  }

  /** A cautious unit may enter a zone only if it could not otherwise leave its hex. */
  const isHemmedIn = () =>
    hexes.around
      .slice(hex * 6, hex * 6 + 6)
      .every((to, way) => !costs[hex * 6 + way] || has(enemy, to, OCCUPIED | ANY_ZONE));

  function step(from: Stop, index: number): Stop | Refusal {
    const to = hexes.around[index] ?? NOWHERE;
    const terrain = costs[index] ?? 0;
    if (from.inZone || marcher.halted) return 'stopped-by-zone';
    if (terrain === 0) return 'impassable';
    const flags = enemy[to] ?? 0;
    if (flags & OCCUPIED) return 'enemy-there';
    const first = from === start && !marcher.moved;
    if (cautious && flags & ANY_ZONE && !(first && isHemmedIn())) return 'keeps-out-of-zones';
    if (allows && !allows(from.hex, to)) return 'confined';
    const cost = from.cost + terrain + (to !== hex && has(own, to, HELD) ? crowding(to) : 0);
    if (cost > marcher.points && !first) return 'too-far';
    const inZone = (flags & FULL) !== 0;
    return { hex: to, cost, before: from, inZone, slipped: inZone && startsInZone && from === start };
  }
  return { start, step };
}

const isCautious = (board: Board) => board.march?.cautious ?? false;

/** Where a path ends, or why it cannot be taken. */
export function walk(scenario: Scenario, board: Board, marcher: Marcher, path: readonly AreaId[]) {
  const { start, step } = stepsOf(scenario, board, marcher, isCautious(board));
  let stop: Stop | Refusal = path[0] === start.hex ? start : 'not-adjacent';
  for (let next = 1; next < path.length && typeof stop !== 'string'; next++) {
    const index = sideIndex(scenario.hexes, stop.hex, at(path, next));
    stop = index === NOWHERE ? 'not-adjacent' : step(stop, index);
  }
  return stop;
}

/** The best route to each hex that the marcher can reach, its own hex first. Going round is better than slipping. */
export function reach(scenario: Scenario, board: Board, marcher: Marcher, cautious = isCautious(board)) {
  const { start, step } = stepsOf(scenario, board, marcher, cautious);
  const found: Stop[] = [];
  keep(found, start);
  const open = [start];
  for (const from of open) {
    if (trailTo(found, from.hex) !== from) continue;
    for (let index = from.hex * 6; index < from.hex * 6 + 6; index++) {
      const to = scenario.hexes.around[index] ?? NOWHERE;
      if (to === NOWHERE) continue;
      const known = trailTo(found, to);
      const toBeat = known && !known.slipped ? known.cost : Infinity;
      if (toBeat <= from.cost + 1) continue;
      const stop = step(from, index);
      if (typeof stop === 'string' || toBeat <= stop.cost) continue;
      keep(found, stop);
      if (!stop.inZone && stop.cost < marcher.points) open.push(stop);
    }
  }
  return found;
}

export const pointsLeft = ({ points }: Marcher, { cost }: Stop) => Math.max(0, points - cost);

export const canRefuse = (marcher: Marcher, stop: Stop) =>
  !stop.inZone && !marcher.halted && pointsLeft(marcher, stop) >= REFUSING;

export const canForce = ({ units }: Board, { unit, forced, halted }: Marcher) =>
  !forced && !halted && !at(units, unit).disorganised;

export const attackKindFor = (points: number): AttackKind =>
  points >= 4 ? 'prepared' : points >= 2 ? 'normal' : points >= 1 ? 'hasty' : 'column';

/** Why a marcher could attack nobody from that stop. */
export function attackRefusal(board: Board, marcher: Marcher, stop: Stop): Refusal | null {
  if (!marcher.mayAttack || stop.slipped) return 'cannot-attack';
  return hasWeather(board, 'fog') && (marcher.moved || stop.before) && !marcher.surprise ? 'fog' : null;
}

export const targetsAt = (scenario: Scenario, board: Board, marcher: Marcher, stop: Stop) =>
  attackRefusal(board, marcher, stop) ? [] : targetsFrom(scenario, board, marcher.unit, stop.hex);
