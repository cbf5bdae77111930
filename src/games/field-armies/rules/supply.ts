import { noughts, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Side, SIDES } from '../../../engine/side';
import { takeAttrition } from './armies';
import { seasonOf } from './calendar';
import { depotsOf, LONGEST_WAGON_HOP, sourcesOf, traceWagons, wagonsReach } from './depots';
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

/** The same again, for a few areas. */
export function quickSupplyTest(scenario: Scenario, board: Board, side: Side): (area: AreaId) => boolean {
  const reach = supplyReach(board, side);
  if (reach > LONGEST_WAGON_HOP) return supplyTest(scenario, board, side);
  const starts = sourcesOf(scenario, board, side);
  for (const depot of depotsOf(board, side)) starts.push(depot);
  return (area) => wagonsReach(scenario, board, side, starts, reach, area);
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
