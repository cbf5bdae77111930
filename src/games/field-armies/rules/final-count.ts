// How the game would come out if this turn ended now. All of it lies open on the board.
import type { Side } from '../../../engine/side';
import { homeOf, type Scenario } from './scenario';
import { citiesDue } from './special/points';
import type { Board } from './state';
import { holdsOutrightWin, isUnguarded, scoreOf, TURNS_TO_HOLD } from './victory';

/** The board once the empty cities have gone home, and those that are held have paid. */
export function settled(scenario: Scenario, board: Board): Board {
  if (board.result && !board.result.resigned) return board;
  const control = board.control.map((side, area) =>
    scenario.cities.has(area) && isUnguarded(board, area) ? (homeOf(scenario, board, area) ?? side) : side,
  );
  const due = citiesDue(scenario, { ...board, control }).filter(({ points }) => points > 0);
  const earnings = [...(board.earnings ?? []), ...due.map((each) => ({ ...each, turn: board.turn }))];
  return { ...board, control, earnings };
}

/** Who wins on a settled board as the turn ends, whatever par says. */
export function aboutToWin(scenario: Scenario, board: Board): Side | undefined {
  if (board.result) return undefined;
  const { election } = scenario.campaign;
  const outright = (['confederate', 'union'] as const).find(
    (side) => board.grip[side] + 1 >= TURNS_TO_HOLD && holdsOutrightWin(scenario, board, side),
  );
  const votedOut = election?.turn === board.turn && scoreOf(scenario, board) < election.score;
  return outright ?? (votedOut ? 'confederate' : undefined);
}
