import { at, sum } from '../../../engine/lists';
import { bySide, type Side } from '../../../engine/side';
import { capitalised, halves, NATION, SIDE, signed } from '../../../ui/common/words';
import { inVp, type Ledger, type Score } from '../../../ui/kit/score';
import type { Event } from '../rules/events';
import { favouredBy, goalsOf, partsOf } from '../rules/goals';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { scoreOf as pointsOf } from '../rules/victory';
import { storyOf } from './story';

export function scoreOf(scenario: Scenario, view: View, log: readonly Event[]): Score {
  const { victory } = scenario.campaign;
  const points = pointsOf(scenario, view);

  function ledgerOf(side: Side): Ledger {
    const lines = scenario.scoring
      .filter((line) => favouredBy(scenario, line) === side)
      .map((line) => ({ line, times: line.count(scenario, view) }))
      .filter(({ times }) => times > 0);
    const total = sum(lines, ({ line, times }) => line.vp * times);
    return {
      title: `${side === victory.side ? 'Scored' : 'Taken away'} by the ${NATION[side]}`,
      total: `${total === 0 ? 0 : signed(total)} VP`,
      rows: lines.map(({ line, times }) => {
        const [label, clause] = partsOf(line);
        const notes = line.full
          ? [`${Math.abs(line.full)} VP each, ${clause}`]
          : [
              !!clause && capitalised(clause),
              times > 1 && Math.abs(line.vp) > 1 && `${times} × ${halves(line.vp)}`,
            ];
        return { label, notes: [notes.filter(Boolean).join(': ')], value: signed(line.vp * times) };
      }),
    };
  }

  const par = {
    label: 'The score starts at',
    notes: ['A handicap, to make the game fair'],
    value: signed(victory.par),
  };
  return {
    title: 'Score',
    unit: inVp,
    ledgers: bySide(ledgerOf),
    leads: [points, points],
    scale: victory,
    step: 1,
    summary: [
      ...(victory.par === 0 ? [] : [par]),
      {
        label: `The ${SIDE[victory.side]} score`,
        notes: [`${halves(at(victory.levels, 2))} or more wins`],
        value: inVp(points),
        bold: true,
      },
    ],
    note: 'The score is counted as the last day ends. This is what it would be now.',
    sudden: false,
    goalsOf: (side) => goalsOf(scenario, view, side),
    story: () => storyOf(scenario, view, log),
  };
}
