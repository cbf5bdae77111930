import { noughts, sum } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { type Side, SIDES } from '../../../engine/side';
import { takeAttrition } from './armies';
import { seasonOf } from './calendar';
import { depotsOf, isOpenToWagons, traceWagons, sourcesOf } from './depots';
import { boxOf, editSleigh, type Game } from './game';
import { inForce } from './in-force';
import { inRegion, type Scenario } from './scenario';
import { type Board, sleighsOf } from './state';

/** How many links a depot reaches: one more than the areas that may lie between it and an army. */
export function supplyReach(board: Board, side: Side): number {
  const usual = seasonOf(board.turn) === 'winter' ? 2 : 4;
  return Math.max(usual + sum(inForce(board, side, 'supply-reach'), ({ by }) => by), 0);
}

/** Where that side's armies are in supply. A depot feeds them even when its own link is cut. */
export function suppliedAreas(scenario: Scenario, board: Board, side: Side): Set<AreaId> {
  const fed = supplyTest(scenario, board, side);
  return new Set([...board.control.keys()].filter(fed));
}

/** The same as a test, which is quicker to make. */
export function supplyTest(scenario: Scenario, board: Board, side: Side): (area: AreaId) => boolean {
  const spare = noughts(board.control.length);
  const starts = [...sourcesOf(scenario, board, side), ...depotsOf(board, side)];
  traceWagons(scenario, board, side, starts, supplyReach(board, side), spare, null);
  return (area) => !!spare[area];
}

/** The same again, for a few areas. Most have a straight road to a source or a depot, or none in reach, and need no search. */
export function quickSupplyTest(scenario: Scenario, board: Board, side: Side): (area: AreaId) => boolean {
  const { map } = scenario;
  const starts = sourcesOf(scenario, board, side).concat(depotsOf(board, side));
  const reach = supplyReach(board, side);
  let searched: ((area: AreaId) => boolean) | undefined;
  const goesStraight = (away: readonly number[], from: AreaId): boolean => {
    const left = away[from] ?? Infinity;
    if (left === 0) return true;
    const next = map.roads[from]?.find((to) => away[to] === left - 1 && isOpenToWagons(board, side, to));
    return next !== undefined && goesStraight(away, next);
  };
  return (area) => {
    const away = distancesFrom(map, area);
    let isNear = false;
    for (const start of starts) {
      if ((away[start] ?? Infinity) > reach) continue;
      if (goesStraight(away, start)) return true;
      isNear = true;
    }
    return isNear && (searched ??= supplyTest(scenario, board, side))(area);
  };
}

/** Both sides trace before either starves, so that an army's end opens no road in the same turn. */
export function checkSupply(game: Game): void {
  const { scenario, board } = game;
  for (const side of SIDES) {
    const fed = quickSupplyTest(scenario, board, side);
    for (const { id, area, supplied } of sleighsOf(board, side)) {
      if (fed(area) !== supplied) editSleigh(game, id).supplied = !supplied;
    }
  }
  for (const side of SIDES) {
    for (const { id, supplied } of sleighsOf(board, side)) {
      if (!supplied)
        takeAttrition(game, id, Math.max(Math.floor(boxOf(game, id).units.length / 4), 1), 'supply');
    }
    for (const { region } of inForce(board, side, 'attrition')) {
      for (const { id, area } of sleighsOf(board, side)) {
        if (inRegion(scenario, region, area)) takeAttrition(game, id, 1, 'card');
      }
    }
  }
}
