import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, type Side } from '../../../engine/side';
import type { Move } from './actions';
import { isDefended } from './ground';
import { homeOf, type Scenario } from './scenario';
import { type Board, sleighAt, sleighOf } from './state';
import { suppliedAreas } from './supply';
import { groundTerms } from './battlefield-value';
import { costOf } from './travel-costs';

/** Where an army would be out of supply: at once, or at the next check if no depot is built first. Else null. */
export function supplyWarningOf(
  scenario: Scenario,
  board: Board,
  side: Side,
): (area: AreaId) => 'now' | 'next' | null {
  if (board.turn === scenario.lastTurn) return () => null;
  // An enemy that is driven out no longer blocks the wagons to its own area.
  const reaches = (later: Board) => {
    const areas = suppliedAreas(scenario, later, side);
    const nearer = suppliedAreas(
      scenario,
      { ...later, effects: [...later.effects, { effect: 'supply-reach', side, by: -1 }] },
      side,
    );
    return (area: AreaId) => areas.has(area) || at(scenario.map.exits, area).some(({ to }) => nearer.has(to));
  };
  const [now, next] = [reaches(board), reaches({ ...board, turn: board.turn + 1, effects: [] })];
  return (area) => (!now(area) ? 'now' : next(area) ? null : 'next');
}

/** All that can be known of a move before it is made. */
export function previewMove(scenario: Scenario, board: Board, { army, way, path, detach }: Move) {
  const { side, area: start, markers, redoubt } = sleighOf(board, army);
  const [from, area] = [at(path, path.length - 2), lastOf(path)];
  const attack = isDefended(board, side, area);
  const met = sleighAt(board, area);
  const leaves = !detach && !(attack && way === 'foot' && from === start);
  const entered = way === 'foot' ? path : [area];
  const isPrize = (place: AreaId) => scenario.cities.has(place) && homeOf(scenario, board, place) !== side;
  return {
    rp: costOf(scenario, board, side, way, path),
    terms: attack ? bySide((each) => groundTerms(scenario, board, { area, from, way }, side, each)) : null,
    joins: met?.side === side ? met.id : null,
    hunger: supplyWarningOf(scenario, board, side)(area),
    markersLost: leaves ? markers - 1 : 0,
    losesRedoubt: leaves && redoubt,
    invadesKentucky: entered.some((place) => board.control[place] === null),
    /** A captured city that would go back to the enemy. */
    abandons: leaves && isPrize(start) && board.garrisons[start] === null,
  };
}
