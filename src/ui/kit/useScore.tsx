import { Trophy } from 'lucide-preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import { sideOf } from '../../engine/seat';
import { resultName } from '../common/words';
import { soughtArea } from '../map/ringed-area';
import type { Review } from '../review/review';
import { onwardPanel } from './panel';
import type { PanelProps } from './panel-props';
import { ResultScreen } from './ResultScreen';
import { reasonFor } from './result-words';
import { type AnyScore, isWorded } from './score';
import { ScoreNeeds } from './ScoreNeeds';
import { ScoreSheet } from './ScoreSheet';
import { ScoreFigure } from './top-bar-figures';
import type { BoardState } from './useBoard';

export interface Scoring<T extends RulesetTypes> {
  review: Review<T>;
  scoreOf(scenario: T['scenario'], view: T['view'], log: readonly T['event'][]): AnyScore;
  /** Whether the game has something to be read on the map before the result covers it. */
  resultWaits?(context: PanelProps<T>): boolean;
}

/** Every part of the screen that tells the score: the top bar's figure, its page and the result. */
export function useScore<T extends RulesetTypes>(
  scoring: Scoring<T>,
  { match, screen, page, openPage }: BoardState<T>,
  context: PanelProps<T>,
  showsBattle: boolean,
) {
  const { review } = scoring;
  const { view, log, interlude } = screen;
  // It waits until everybody here has had his last report.
  const result = screen.waitsOn && screen.waitsOn !== 'table' ? null : view.result;
  const [putAway, setPutAway] = useState(false);
  const score = useMemo(() => scoring.scoreOf(context.scenario, view, log), [view, log]);
  const sheet = isWorded(score) ? score.sheet : <ScoreSheet score={score} result={view.result} />;

  const { map } = match.scenario;
  // A place stays ringed until the player does something else.
  const stopShowing = () => void (soughtArea.value = null);
  useLayoutEffect(
    () => stopShowing,
    [view, context.selection.area, context.selection.target, screen.suggestion],
  );
  useLayoutEffect(() => {
    if (page) stopShowing();
  }, [page]);
  function show(area: AreaId) {
    openPage(null);
    soughtArea.value = at(map.areas, area).id;
  }
  const viewer = sideOf(view.viewer);
  const first = viewer === 'table' ? (screen.asked ?? 'union') : viewer;
  const body = (
    <>
      {!view.result && <ScoreNeeds map={map} score={score} first={first} onShow={show} />}
      {sheet}
    </>
  );

  return {
    figure: <ScoreFigure score={score} result={view.result} onClick={() => openPage(score.title)} />,
    page: { name: score.title, icon: Trophy, body },
    resultPanel:
      result && onwardPanel(resultName(result), context.latest, 'See the result', () => setPutAway(false)),
    resultScreen: result && !interlude && !putAway && !showsBattle && !scoring.resultWaits?.(context) && (
      <ResultScreen
        match={match}
        review={review}
        heading={`${match.setup.campaign.title} · ${review.dateOf(match.scenario, view.turn)}`}
        result={result}
        why={reasonFor(result, score)}
        epilogue={isWorded(score) && score.epilogue}
        onMap={() => setPutAway(true)}
      >
        {sheet}
      </ResultScreen>
    ),
  };
}
