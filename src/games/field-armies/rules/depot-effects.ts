// What opening a depot would do for the asked side's armies.
import { noughts } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { traceWagons } from './depots';
import type { Scenario } from './scenario';
import { canPayDepots, depotSites } from './spending';
import { type ArmyId, type Board, sleighsOf } from './state';
import { supplyReach, supplyTest } from './supply';

export const withDepot = (board: Board, area: AreaId): Board => ({
  ...board,
  depots: [...board.depots, area],
});

export function hungryArmies(scenario: Scenario, board: Board, side = board.active): ArmyId[] {
  const fed = supplyTest(scenario, board, side);
  return sleighsOf(board, side).flatMap(({ id, area }) => (fed(area) ? [] : id));
}

/** The armies within reach of a depot there, whether or not they need it. */
export function armiesFedFrom(scenario: Scenario, board: Board, depot: AreaId): ArmyId[] {
  const side = board.active;
  const spare = noughts(board.control.length);
  traceWagons(scenario, board, side, [depot], supplyReach(board, side), spare, null);
  return sleighsOf(board, side).flatMap(({ id, area }) => (spare[area] ? id : []));
}

/** Each hungry army that one more depot would feed, with a site that can be paid for. */
export function reliefsOf(scenario: Scenario, board: Board): { army: ArmyId; site: AreaId }[] {
  const side = board.active;
  const hungry = hungryArmies(scenario, board);
  const sites = hungry.length > 0 ? depotSites(scenario, board, side) : [];
  return hungry.flatMap((army) => {
    const site = sites.find(
      (area) =>
        armiesFedFrom(scenario, board, area).includes(army) &&
        canPayDepots(scenario, withDepot(board, area), side),
    );
    return site === undefined ? [] : { army, site };
  });
}
