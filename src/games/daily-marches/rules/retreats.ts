// The paths open to a stack that falls back.
import { hexDistance, NOWHERE, sideIndex } from '../../../engine/hexes';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { groundOf } from './ground';
import type { Scenario } from './scenario';
import type { Board, Retreat, RetreatKind } from './state';
import { keep, pathTo, type Trail, trailTo } from './trails';
import { hexOf, isCavalry, sideOfUnit, unitsAt } from './units';
import { ANY_ZONE, has, HELD, OCCUPIED, presenceOf } from './zones';

/** The least distance from where it began, and the most hexes entered. */
export const RETREAT_HEXES: Record<RetreatKind, readonly [number, number]> = {
  retreat: [2, 4],
  voluntary: [2, 4],
  rout: [4, 6],
  cavalry: [4, 6],
};

export const mayStand = ({ kind }: Retreat) => kind === 'cavalry' || kind === 'voluntary';

export interface RetreatPath {
  path: AreaId[];
  /** Manpower. */
  lost: number;
}

function rulesOf(scenario: Scenario, board: Board, { hex, kind }: Retreat) {
  const { hexes } = scenario;
  const stack = unitsAt(board, hex);
  const side = sideOfUnit(scenario, at(stack, 0));
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const own = presenceOf(scenario, board, side);
  const { horse, foot } = groundOf(scenario, board);
  const costs = stack.every((unit) => isCavalry(scenario, unit)) ? horse : foot;
  const attackers = kind === 'voluntary' ? (board.attack?.attackers ?? []) : [];
  const [least, most] = RETREAT_HEXES[kind];
  return {
    most,
    /** The manpower that a step costs, or null if it is barred. */
    stepCost(index: number): number | null {
      const to = hexes.around[index] ?? NOWHERE;
      if (!costs[index] || to === hex || has(enemy, to, OCCUPIED)) return null;
      const first = Math.floor(index / 6) === hex;
      if (first && attackers.some((unit) => hexDistance(hexes, hexOf(board, unit), to) === 1)) return null;
      return has(enemy, to, ANY_ZONE) && !has(own, to, HELD) ? 1 : 0;
    },
    mayEnd: (end: AreaId) => hexDistance(hexes, hex, end) >= least && !has(enemy, end, ANY_ZONE),
  };
}

type Way = Trail & { lost: number };

/** The cheapest way to each hex where the retreat may end, or just the first that is found if `any` will do. */
function endsOf(scenario: Scenario, board: Board, retreat: Retreat, any: boolean): Way[] {
  const rules = rulesOf(scenario, board, retreat);
  const found: Way[] = [];
  let front: Way[] = [{ hex: retreat.hex, lost: 0, before: null }];
  for (let steps = 0; steps < rules.most; steps++) {
    const next: Way[] = [];
    for (const before of front) {
      for (let index = before.hex * 6; index < before.hex * 6 + 6; index++) {
        const cost = rules.stepCost(index);
        if (cost === null) continue;
        const way = { hex: scenario.hexes.around[index] ?? NOWHERE, lost: before.lost + cost, before };
        if ((trailTo(found, way.hex)?.lost ?? Infinity) <= way.lost) continue;
        if (any && rules.mayEnd(way.hex)) return [way];
        keep(found, way);
        next.push(way);
      }
    }
    front = next;
  }
  return found.filter(({ hex }) => rules.mayEnd(hex));
}

export const canRetreat = (scenario: Scenario, board: Board, retreat: Retreat) =>
  endsOf(scenario, board, retreat, true).length > 0;

/** The cheapest paths, a shortest one to each hex. None means that the stack cannot go. */
export function retreatPaths(scenario: Scenario, board: Board, retreat: Retreat): RetreatPath[] {
  const ends = endsOf(scenario, board, retreat, false);
  const lost = ends.reduce((least, end) => Math.min(least, end.lost), Infinity);
  return ends.filter((end) => end.lost === lost).map((end) => ({ path: pathTo(end), lost }));
}

/** The manpower that a path costs, or null if it is not a retreat. */
export function retreatCost(scenario: Scenario, board: Board, retreat: Retreat, path: readonly AreaId[]) {
  const rules = rulesOf(scenario, board, retreat);
  if (path[0] !== retreat.hex || path.length > rules.most + 1 || new Set(path).size < path.length)
    return null;
  let lost = 0;
  for (let step = 1; step < path.length; step++) {
    const cost = rules.stepCost(sideIndex(scenario.hexes, at(path, step - 1), at(path, step)));
    if (cost === null) return null;
    lost += cost;
  }
  return rules.mayEnd(lastOf(path)) ? lost : null;
}
