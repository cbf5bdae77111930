import type { Match } from '../../play/match';
import type { Event } from '../../rules/blocks/events';
import { ledger } from '../../rules/blocks/victory';
import type { View } from '../../rules/blocks/view';
import { halves, resignationWords, SIDE } from '../common/words';
import { ResultScreen } from '../game/ResultScreen';
import { Ledger } from './Ledger';
import { dateOf, namesOf } from './names';
import { blockReview } from './review';

interface Props {
  match: Match<'blocks'>;
  view: View;
  log: readonly Event[];
  onMap: () => void;
}

export function Outcome({ match, view, log, onMap }: Props) {
  const { scenario } = match;
  const end = log.findLast((event) => event.type === 'game-over');
  if (!end) return null;
  const { union, confederate } = ledger(scenario, view).totals;
  const { par } = scenario.campaign.victory;
  const lead = `a ${SIDE[par < 0 ? 'confederate' : 'union']} lead of ${halves(Math.abs(par))}`;
  const over = union - confederate - par;
  const against =
    over === 0
      ? 'the Union had to beat it'
      : `the Union ${over > 0 ? 'beat it by' : 'fell short by'} ${halves(Math.abs(over))}`;
  const why = end.result.resigned
    ? resignationWords(end.result)
    : end.suddenDeath === null
      ? `Union ${halves(union)} VP, Confederacy ${halves(confederate)}. Par is ${par === 0 ? 'an even score' : lead}, and ${against}.`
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
