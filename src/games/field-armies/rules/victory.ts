import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Result, resultOf } from '../../../engine/result';
import { bySide, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import { changeControl } from './ground';
import { homeOf, type Scenario } from './scenario';
import { type Board, type Ending, holds, sleighAt } from './state';

export const TURNS_TO_HOLD = 2;
const OUTRIGHT = { confederate: 'capital', union: 'sources' } as const;

/** The enemy cities that a side holds. */
export function conquestsOf(scenario: Scenario, board: Board, side: Side): { area: AreaId; vp: number }[] {
  const conquests = [];
  for (const [area, vp] of scenario.cities) {
    if (holds(board, side, area) && homeOf(scenario, board, area) !== side) conquests.push({ area, vp });
  }
  return conquests;
}

/** The VP of the enemy cities that a side holds, unless a special rule scores otherwise. */
export function vpOf(scenario: Scenario, board: Board, side: Side): number {
  for (const rule of scenario.special) if (rule.vp) return rule.vp(scenario, board, side);
  return sum(conquestsOf(scenario, board, side), ({ vp }) => vp);
}

/** The Union's score. */
export function scoreOf(scenario: Scenario, board: Board): number {
  return vpOf(scenario, board, 'union') - vpOf(scenario, board, 'confederate') + board.cardVp;
}

export const isUnguarded = (board: Board, area: AreaId) =>
  board.garrisons[area] === null && !sleighAt(board, area);

/** A captured city with nobody in it goes back to its home side. */
export function revertCities(game: Game): void {
  const { scenario, board } = game;
  for (const area of scenario.cities.keys()) {
    const side = homeOf(scenario, board, area);
    if (side === null || holds(board, side, area) || !isUnguarded(board, area)) continue;
    tell(game, { type: 'reverted', side, area });
    changeControl(game, area, side);
  }
}

/** The places that win a side the war, if it holds them all for long enough. */
export function outrightAreas({ capital, sides }: Scenario, side: Side): readonly AreaId[] {
  if (side === 'union') return sides.confederate.sources;
  return capital === null ? [] : [capital];
}

export function holdsOutrightWin(scenario: Scenario, { control }: Board, side: Side): boolean {
  const areas = outrightAreas(scenario, side);
  return areas.length > 0 && areas.every((area) => control[area] === side);
}

/** At the end of a turn. */
export function checkVictory(game: Game): void {
  const { scenario, board } = game;
  board.grip = bySide((side) => (holdsOutrightWin(scenario, board, side) ? board.grip[side] + 1 : 0));
  for (const side of ['confederate', 'union'] as const) {
    if (board.grip[side] >= TURNS_TO_HOLD)
      return endGame(game, { winner: side, level: 'decisive' }, OUTRIGHT[side]);
    if (board.grip[side] > 0) tell(game, { type: 'grip', side, ending: OUTRIGHT[side] });
  }
  const { election, victory } = scenario.campaign;
  if (election?.turn === board.turn) {
    const score = scoreOf(scenario, board);
    tell(game, { type: 'election', side: null, score, needed: election.score });
    if (score < election.score)
      return endGame(game, { winner: 'confederate', level: 'substantive' }, 'election');
  }
  if (board.turn === scenario.lastTurn) endGame(game, resultOf(scoreOf(scenario, board), victory), 'score');
}

export function endGame(game: Game, result: Result, ending: Ending): void {
  Object.assign(game.board, { result, ending, step: 'over' });
  tell(game, { type: 'game-over', side: null, result, ending });
}
