// Where an enemy army could go with its next move. All of it is in plain view.
import { at, lastOf, unique } from '../../../engine/lists';
import type { Reach } from '../../../engine/reach';
import { isDefended } from './ground';
import { routesFor } from './routes';
import { type Scenario, trackOf } from './scenario';
import { markerCost } from './spending';
import { type Board, PHASES, type Sleigh } from './state';

export interface NextMove {
  /** The board on which it would move, with the RP that it could spend. */
  board: Board;
  rp: number;
  /** Whether it must wait for the next turn, and whether the RP are the turn track's, since they have yet to be rolled. */
  later: boolean;
  unrolled: boolean;
}

/** Null if the campaign ends first. */
export function nextMoveOf(scenario: Scenario, board: Board, { side, markers }: Sleigh): NextMove | null {
  const account = board.accounts[side];
  const early = PHASES.indexOf(board.phase) < PHASES.indexOf('movement');
  const mayMark = early || (board.step === 'markers' && !account.passed);
  const left = markers > 0 ? account.left : mayMark ? account.left - markerCost(board, side) : 0;
  const later = board.phase !== 'events' && left < 1;
  const turn = board.turn + Number(later);
  if (turn > scenario.lastTurn) return null;
  const unrolled = later || board.phase === 'events';
  // One RP goes on its marker.
  const rp = unrolled ? Math.max(trackOf(scenario, turn, side).rp - 1, 1) : left;
  const accounts = { ...board.accounts, [side]: { ...account, left: rp } };
  return { board: { ...board, turn, accounts, effects: later ? [] : board.effects }, rp, later, unrolled };
}

/** The sea is doubtful, since only a small army can sail. */
export function reachOf(scenario: Scenario, { board }: NextMove, { id, side }: Sleigh): Reach[] {
  const routes = routesFor(scenario, board, id);
  const goals = routes.map(({ path }) => lastOf(path));
  return unique(goals).map((area) => {
    const { way, path } = at(routes, goals.indexOf(area));
    return {
      area,
      attack: isDefended(board, side, area),
      doubtful: way === 'sea',
      links: way === 'foot' ? path.length - 1 : Infinity,
    };
  });
}
