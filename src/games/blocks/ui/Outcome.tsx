import type { BlockTypes } from '../rules';
import type { Match } from '../../../play/match';
import type { Event } from '../rules/events';
import { ledger } from '../rules/victory';
import type { View } from '../rules/view';
import { halves, parWords, resignationWords } from '../../../ui/common/words';
import { ResultScreen } from '../../../ui/game/ResultScreen';
import { Ledger } from './Ledger';
import { dateOf, namesOf } from './names';
import { narrate } from './narrate';
import { blockReview } from './review';

interface Props {
  match: Match<BlockTypes>;
  view: View;
  log: readonly Event[];
  onMap: () => void;
}

export function Outcome({ match, view, log, onMap }: Props) {
  const { scenario } = match;
  const end = log.findLast((event) => event.type === 'game-over');
  if (!end) return null;
  const { union, confederate } = ledger(scenario, view).totals;
  const score = `Union ${halves(union)} VP, Confederacy ${halves(confederate)}.`;
  const early = narrate(
    scenario,
    log.filter(({ type }) => type === 'ended-early'),
  ).map(({ text }) => text);
  const why = end.result.resigned
    ? resignationWords(end.result)
    : end.suddenDeath === null
      ? [...early, score, parWords(union - confederate, scenario.campaign.victory.par)].join(' ')
      : `${namesOf(scenario).area(end.suddenDeath)} has fallen.`;
  const heading = `${scenario.campaign.title} · ${dateOf(scenario, view.turn)}`;
  return (
    <ResultScreen
      match={match}
      review={blockReview}
      heading={heading}
      result={end.result}
      why={why}
      onMap={onMap}
    >
      <Ledger scenario={scenario} view={view} decides={end.suddenDeath === null && !end.result.resigned} />
    </ResultScreen>
  );
}
