import { Trophy } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import { resultName } from '../common/words';
import type { Review } from '../review/review';
import { onwardPanel } from './panel';
import type { PanelProps } from './panel-props';
import { ResultScreen } from './ResultScreen';
import { reasonFor, type Score, ScoreSheet } from './ScoreSheet';
import { ScoreFigure } from './top-bar-figures';
import type { BoardState } from './useBoard';

export interface Scoring<T extends RulesetTypes> {
  review: Review<T>;
  scoreOf(scenario: T['scenario'], view: T['view'], log: readonly T['event'][]): Score;
}

/** Every part of the screen that tells the score: the top bar's figure, its page and the result. */
export function useScore<T extends RulesetTypes>(
  scoring: Scoring<T>,
  { match, screen, openPage }: BoardState<T>,
  context: PanelProps<T>,
  showsBattle: boolean,
) {
  const { review } = scoring;
  const { view, log, interlude } = screen;
  const { result } = view;
  const [putAway, setPutAway] = useState(false);
  const score = useMemo(() => scoring.scoreOf(context.scenario, view, log), [view, log]);
  const sheet = <ScoreSheet score={score} result={result} />;
  return {
    figure: <ScoreFigure score={score} onClick={() => openPage(score.title)} />,
    page: { name: score.title, icon: Trophy, body: sheet },
    resultPanel:
      result && onwardPanel(resultName(result), context.latest, 'See the result', () => setPutAway(false)),
    resultScreen: result && !interlude && !putAway && !showsBattle && (
      <ResultScreen
        match={match}
        review={review}
        heading={`${match.setup.campaign.title} · ${review.dateOf(match.scenario, view.turn)}`}
        result={result}
        why={reasonFor(result, score)}
        onMap={() => setPutAway(true)}
      >
        {sheet}
      </ResultScreen>
    ),
  };
}
