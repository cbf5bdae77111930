import { bySide, type Side } from '../../../engine/side';
import type { Event } from '../rules/events';
import { dueAtEnd } from '../rules/final-count';
import { goalsOf } from '../rules/goals';
import type { Scenario } from '../rules/scenario';
import { ledger, type LedgerLine } from '../rules/victory';
import type { View } from '../rules/view';
import { halves, listOf } from '../../../ui/common/words';
import { inVp, type Ledger, type Score } from '../../../ui/kit/score';
import { awardName, lossWorking, turnsWords } from './award-words';
import { namesOf } from './names';
import { storyOf } from './story';

function wordsFor(scenario: Scenario, side: Side, line: LedgerLine): [string, string] {
  if (line.source === 'losses') return ['Enemy losses', lossWorking(scenario, side, line.sp)];
  if (line.source === 'cut-off')
    return [namesOf(scenario).area(line.area), 'held, but it counts only while supplies can reach it'];
  if (line.source === 'held') return [namesOf(scenario).area(line.area), 'for holding it at the end'];
  if (line.areas.length > 0)
    return [awardName(scenario, line), listOf(line.areas.map(namesOf(scenario).area))];
  return [awardName(scenario, line), turnsWords(line.turns)];
}

const between = (least: number, most: number) =>
  least === most ? halves(least) : `${halves(least)} to ${halves(most)}`;

export function scoreOf(scenario: Scenario, view: View, log: readonly Event[]): Score {
  const { campaign } = scenario;
  const { lines, totals } = ledger(scenario, view);
  const due = dueAtEnd(scenario, view);
  const least = bySide((side) => totals[side] + (due?.side === side ? due.least : 0));
  const most = bySide((side) => totals[side] + (due?.side === side ? due.most : 0));

  function ledgerOf(side: Side): Ledger {
    const rows = lines[side].map((line) => {
      const [label, note] = wordsFor(scenario, side, line);
      return { label, notes: [note], value: halves(line.vp) };
    });
    if (due?.side === side && due.most > 0) {
      const doubt = due.least < due.most ? ['some face-down blocks may not be infantry'] : [];
      rows.push({
        label: due.title,
        notes: ['if the campaign ended now', ...doubt],
        value: between(due.least, due.most),
      });
    }
    return { total: `${between(least[side], most[side])} VP`, rows };
  }

  return {
    title: 'Victory points',
    unit: inVp,
    ledgers: bySide(ledgerOf),
    leads: [least.union - most.confederate, most.union - least.confederate],
    scale: campaign.victory,
    // A campaign whose file has no halves is counted in whole VP.
    step: JSON.stringify([campaign.victory, campaign.objectives, campaign.rules]).includes('.5') ? 0.5 : 1,
    sudden: !!view.result && log.some((event) => event.type === 'game-over' && event.suddenDeath !== null),
    goalsOf: (side) => goalsOf(scenario, view, side),
    story: () => storyOf(scenario, view, log),
  };
}
