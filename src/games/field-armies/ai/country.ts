// The lie of the land: where an army would starve, and where it is wanted.
import { at } from '../../../engine/lists';
import { type AreaId, neighbours } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { crOf, scrOf } from '../rules/command';
import { networkOf } from '../rules/depots';
import { isDefended } from '../rules/ground';
import { isFortification, type Scenario } from '../rules/scenario';
import { type Board, sleighAt, sleighsOf } from '../rules/state';
import { supplyTest } from '../rules/supply';
import { gunboatsFor } from '../rules/battlefield-value';
import { isUnguarded } from '../rules/victory';

/** What is left of a lure one link further off. */
const FADING = 0.8;

export function barrenFor(
  scenario: Scenario,
  board: Board,
  side: Side,
  home: readonly (Side | null)[],
): boolean[] {
  const { map, cities, lastTurn } = scenario;
  if (board.turn === lastTurn) return [];
  const network = networkOf(scenario, board, side);
  const isKept = (area: AreaId) =>
    board.control[area] === side && (home[area] === side || !isUnguarded(board, area));
  const depots = [...cities.keys()].filter(
    (area) => isKept(area) && (network.reaches(area) || board.depots.includes(area)),
  );
  const fed = supplyTest(scenario, { ...board, depots, turn: board.turn + 1, effects: [] }, side);
  // A city that is won can have a depot of its own, and a beaten enemy no longer stops the wagons.
  const isBase = (area: AreaId) =>
    cities.has(area) &&
    ((side === 'union' && at(map.areas, area).port) ||
      network.reaches(area) ||
      [...at(map.reaches, area), ...neighbours(map, area)].some((next) => network.reaches(next)));
  const opens = (area: AreaId) =>
    isDefended(board, side, area) && at(map.exits, area).some(({ to }) => fed(to));
  return home.map((_, area) => !fed(area) && !opens(area) && !isBase(area));
}

export function lureFor(scenario: Scenario, board: Board, side: Side, worth: readonly number[]): number[] {
  const { cities } = scenario;
  const lure = worth.map((value, area) =>
    cities.has(area) && board.control[area] === enemyOf(side) ? Math.min(value, 8) : 0,
  );
  for (const { area, commander } of sleighsOf(board, enemyOf(side))) {
    const renown = scrOf(scenario, commander) + crOf(board, commander);
    lure[area] = Math.max(at(lure, area), renown + 1);
  }
  return spread(scenario, board, side, lure);
}

/** Enemy cities with no army, walls or gunboats. */
export function pickingsFor(
  scenario: Scenario,
  board: Board,
  side: Side,
  worth: readonly number[],
): number[] {
  const enemy = enemyOf(side);
  const isSoft = (area: AreaId) =>
    !sleighAt(board, area) &&
    (board.garrisons[area] === null ||
      (!isFortification(scenario, area) && gunboatsFor(scenario, enemy, area) === 0));
  const lure = worth.map((value, area) =>
    board.control[area] === enemy && isSoft(area) ? Math.min(value, 8) : 0,
  );
  return spread(scenario, board, side, lure);
}

/** Lets each lure be felt, ever more faintly, along the roads and the coast. */
function spread({ map }: Scenario, board: Board, side: Side, lure: number[]): number[] {
  const coast = side === 'union' ? Math.max(0, ...map.ports.map((port) => at(lure, port))) * FADING ** 3 : 0;
  for (const port of map.ports) lure[port] = Math.max(at(lure, port), coast);
  const queue = [...lure.keys()].filter((area) => at(lure, area) > 0);
  for (const area of queue) {
    const fainter = at(lure, area) * FADING;
    for (const { to } of at(map.exits, area)) {
      if (fainter <= at(lure, to) || board.control[to] === null) continue;
      lure[to] = fainter;
      queue.push(to);
    }
  }
  return lure;
}
