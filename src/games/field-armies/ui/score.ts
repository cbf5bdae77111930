import { bySide, type Side } from '../../../engine/side';
import type { Event } from '../rules/events';
import { aboutToWin, settled } from '../rules/final-count';
import { goalsOf } from '../rules/goals';
import type { Scenario } from '../rules/scenario';
import { ruleOf } from '../rules/special';
import { earningName } from '../rules/special/points';
import type { Board, View } from '../rules/state';
import { conquestsOf, scoreOf, vpOf } from '../rules/victory';
import { count, halves, NATION, signed } from '../../../ui/common/words';
import { inVp, type Ledger, type Score } from '../../../ui/kit/score';
import { endingsOf } from './Briefing';
import { dateOf, namesOf } from './names';
import { storyOf } from './story';

const inPoints = (points: number) => count(points, 'point');

/** `end` is the board as the end of the turn would leave it. */
function ledgerOf(scenario: Scenario, board: Board, end: Board, side: Side): Ledger {
  const names = namesOf(scenario);
  const total = vpOf(scenario, end, side);
  const start = ruleOf(scenario, 'points')?.start[side];
  if (start !== undefined) {
    const earned = (end.earnings ?? [])
      .filter((each) => each.side === side)
      .map((each) => ({
        label: earningName(names, each),
        notes: [board.earnings?.includes(each) ? dateOf(each.turn) : 'If it is still held as this turn ends'],
        value: each.points,
      }));
    return { total: inPoints(total), rows: [{ label: 'At the start', value: start }, ...earned] };
  }
  const cities = conquestsOf(scenario, board, side).filter(({ vp }) => vp > 0);
  const rows = cities.map(({ area, vp }) => {
    const kept = end.control[area] === side;
    const notes = [!kept && `Its ${vp} VP count only if an army or a garrison is there as the turn ends`];
    return { label: names.area(area), notes, value: kept ? vp : 0 };
  });
  return { title: `Taken by the ${NATION[side]}`, total: inVp(total), rows };
}

export function scoreSheetOf(scenario: Scenario, { board }: View, log: readonly Event[]): Score {
  const end = settled(scenario, board);
  const lead = scoreOf(scenario, end);
  const byPoints = !!ruleOf(scenario, 'points');
  const cards = board.cardVp === 0 ? [] : [{ label: 'Cards, for the Union', value: signed(board.cardVp) }];
  return {
    title: 'Score',
    unit: byPoints ? inPoints : inVp,
    ledgers: bySide((side) => ledgerOf(scenario, board, end, side)),
    leads: [lead, lead],
    aboutToWin: aboutToWin(scenario, end),
    scale: scenario.campaign.victory,
    step: 1,
    summary: [...cards, { label: 'The Union’s score', value: halves(lead), bold: true }],
    note: endingsOf(scenario).join(' '),
    sudden: !!board.ending && board.ending !== 'score' && board.ending !== 'resignation',
    goalsOf: (side) => goalsOf(scenario, board, side),
    story: () => storyOf(scenario, board, log, byPoints),
  };
}
