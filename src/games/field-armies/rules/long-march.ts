import { type LongMarch, longMarch } from '../../../engine/long-march';
import { type AreaId, goalOf } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Move } from './actions';
import { depotsOf } from './depots';
import { areasBesideEnemy, isBarred, isDefended } from './ground';
import { type Scenario, trackOf } from './scenario';
import { type Board, sleighAt } from './state';
import { costOf, marchCost } from './travel-costs';

/** No side ever has fewer RP for a turn, and they take an army over a mountain. */
const LEAST_RP = 2;

/** What is likely to be left next turn for one army's march, when its marker and the depots are paid for. */
function likelyRp(scenario: Scenario, board: Board, side: Side): number {
  const { rp } = trackOf(scenario, Math.min(board.turn + 1, scenario.lastTurn), side);
  return Math.max(LEAST_RP, rp - 1 - Math.ceil(depotsOf(board, side).length / 2));
}

/**
 * The way to an area that none of an army's `routes` reaches, round the enemy as he now stands.
 * This turn's leg may be by rail or river, and the rest is reckoned on foot. It never ends in a battle or a merger.
 */
export function marchTo(
  scenario: Scenario,
  board: Board,
  routes: readonly Move[],
  goal: AreaId,
): LongMarch<Move> | null {
  const side = board.active;
  const watched = areasBesideEnemy(scenario, board, side);
  // Cards last for this turn only.
  const later = { ...board, effects: [] };
  const legs = routes.filter(
    (route) =>
      route.way !== 'sea' && !isDefended(board, side, goalOf(route)) && !sleighAt(board, goalOf(route)),
  );
  const isNeutral = (area: AreaId) => board.control[area] === null;
  return longMarch(
    scenario.map,
    goal,
    legs,
    {
      allowance: likelyRp(scenario, board, side),
      costOf: (from, to, link) =>
        isDefended(board, side, from) ||
        isBarred(scenario, later, side, link) ||
        (isNeutral(from) && !isNeutral(to))
          ? Infinity
          : marchCost(link),
      halts: (area, to) => watched.has(area) && !(isDefended(board, side, to) && sleighAt(board, to)),
    },
    ({ way, path }) => costOf(scenario, board, side, way, path),
  );
}
