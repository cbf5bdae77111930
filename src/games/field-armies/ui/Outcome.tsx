import type { FieldArmyTypes } from '../rules';
import type { Match } from '../../../play/match';
import type { Board } from '../rules/state';
import { scoreOf } from '../rules/victory';
import { halves, parWords, resignationWords } from '../../../ui/common/words';
import { ResultScreen } from '../../../ui/game/ResultScreen';
import { dateOf, namesOf } from './names';
import { fieldArmyReview } from './review';
import { Score } from './Score';

export function Outcome({
  match,
  board,
  onMap,
}: {
  match: Match<FieldArmyTypes>;
  board: Board;
  onMap: () => void;
}) {
  const { scenario } = match;
  const { campaign, capital } = scenario;
  const score = scoreOf(scenario, board);
  const why = {
    score: parWords(score, campaign.victory.par),
    election: `The Union’s score of ${halves(score)} was too little, and Lincoln lost the election.`,
    resignation: board.result ? resignationWords(board.result) : '',
    sources: 'The Union holds every source of Confederate supply.',
    capital: `The Confederacy holds ${capital === null ? 'the capital' : namesOf(scenario).area(capital)}.`,
  };
  return (
    board.result && (
      <ResultScreen
        match={match}
        review={fieldArmyReview}
        heading={`${campaign.title} · ${dateOf(board.turn)}`}
        result={board.result}
        why={why[board.ending ?? 'score']}
        onMap={onMap}
      >
        <Score scenario={scenario} board={board} />
      </ResultScreen>
    )
  );
}
