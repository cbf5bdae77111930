import { bySide } from '../../../engine/side';
import type { Event } from '../rules/events';
import { leadOf, pointsOf, scaleOf } from '../rules/points';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { count } from '../../../ui/common/words';
import { historyOf } from '../../../ui/kit/result-words';
import type { Score } from '../../../ui/kit/score';

const inPoints = (points: number) => count(points, 'point');

export function scoreSheetOf(scenario: Scenario, { board, turn }: View, log: readonly Event[]): Score {
  const history = historyOf(
    log.slice(0, 0).map(({ type, side }) => ({ type, side })),
    turn,
    (each) => `on turn ${each}`,
  );
  return {
    title: 'Score',
    unit: inPoints,
    ledgers: bySide((side) => ({ total: inPoints(pointsOf(board, side)), rows: [] })),
    leads: [leadOf(board), leadOf(board)],
    scale: scaleOf(scenario, board),
    step: 1,
    sudden: false,
    goalsOf: () => [],
    story: () => ({ history, gains: bySide(() => []), misses: bySide(() => []) }),
  };
}
