import { sum } from '../../../engine/lists';
import { bySide, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { ruleOf } from '../rules/special';
import type { Board, View } from '../rules/state';
import { conquestsOf, isUnguarded, scoreOf, vpOf } from '../rules/victory';
import { halves, NATION, signed } from '../../../ui/common/words';
import type { Ledger, Score } from '../../../ui/kit/ScoreSheet';
import { endingsOf } from './Briefing';
import { dateOf, namesOf } from './names';
import { earningName } from '../rules/special/points';

function ledgerOf(scenario: Scenario, board: Board, side: Side): Ledger {
  const names = namesOf(scenario);
  const start = ruleOf(scenario, 'points')?.start[side];
  if (start !== undefined) {
    const earned = (board.earnings ?? [])
      .filter((each) => each.side === side)
      .map((each) => ({ label: earningName(names, each), notes: [dateOf(each.turn)], value: each.points }));
    const rows = [{ label: 'At the start', value: start }, ...earned];
    return { total: `${vpOf(scenario, board, side)} points`, rows };
  }
  const cities = conquestsOf(scenario, board, side).filter(({ vp }) => vp > 0);
  const rows = cities.map(({ area, vp }) => ({
    label: names.area(area),
    notes: [isUnguarded(board, area) && 'Empty: it goes back at the end of the turn'],
    value: vp,
  }));
  return { title: `Taken by the ${NATION[side]}`, total: `${sum(cities, ({ vp }) => vp)} VP`, rows };
}

export function scoreSheetOf(scenario: Scenario, { board }: View): Score {
  const { campaign, capital } = scenario;
  const lead = scoreOf(scenario, board);
  const endings: Partial<Record<string, string>> = {
    election: `The Union’s score of ${halves(lead)} was too little, and Lincoln lost the election.`,
    sources: 'The Union holds every source of Confederate supply.',
    capital: `The Confederacy holds ${capital === null ? 'the capital' : namesOf(scenario).area(capital)}.`,
  };
  const cards = board.cardVp === 0 ? [] : [{ label: 'Cards, for the Union', value: signed(board.cardVp) }];
  return {
    title: 'Score',
    ledgers: bySide((side) => ledgerOf(scenario, board, side)),
    lead,
    scale: campaign.victory,
    step: 1,
    summary: [...cards, { label: 'The Union’s score', value: halves(lead), bold: true }],
    note: endingsOf(scenario).slice(1).join(' '),
    endedBy: endings[board.ending ?? 'score'],
  };
}
