import { sum } from '../../../engine/lists';
import type { Result } from '../../../engine/result';
import { enemyOf } from '../../../engine/side';
import type { Scenario } from './scenario';
import type { Board } from './state';

/** The points of the side that keeps the score, with par, if the game ended now. */
export const scoreOf = (scenario: Scenario, board: Board) =>
  scenario.campaign.victory.par + sum(scenario.scoring, ({ vp, count }) => vp * count(scenario, board));

const LEVELS = ['decisive', 'substantive', 'marginal', 'marginal', 'substantive', 'decisive'] as const;

export function resultOf({ campaign: { victory } }: Scenario, score: number): Result {
  const reached = victory.levels.filter((least) => score >= least).length;
  return {
    winner: reached >= 3 ? victory.side : enemyOf(victory.side),
    level: LEVELS[reached] ?? 'decisive',
  };
}
