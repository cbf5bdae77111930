import { at, unique } from '../../../engine/lists';
import { bySide, type Side } from '../../../engine/side';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { ledger, type LedgerLine } from '../rules/victory';
import type { View } from '../rules/view';
import { halves, listOf } from '../../../ui/common/words';
import type { Score } from '../../../ui/kit/ScoreSheet';
import { awardName, lossWorking } from './award-words';
import { namesOf } from './names';
import { narrate } from './narrate';

function wordsFor(scenario: Scenario, side: Side, line: LedgerLine): [string, string] {
  if (line.source === 'losses') return ['Enemy losses', lossWorking(scenario, side, line.sp)];
  if (line.source === 'cut-off')
    return [namesOf(scenario).area(line.area), 'held, but it counts only in supply'];
  if (line.source === 'held') return [namesOf(scenario).area(line.area), 'for holding it at the end'];
  if (line.areas.length > 0)
    return [awardName(scenario, line), listOf(line.areas.map(namesOf(scenario).area))];
  return [awardName(scenario, line), `${line.turns.length > 1 ? 'turns' : 'turn'} ${runsOf(line.turns)}`];
}

/** "1, 3–7 and 9". */
function runsOf(turns: readonly number[]): string {
  const lasts = unique(turns).filter((turn) => !turns.includes(turn + 1));
  const firsts = unique(turns).filter((turn) => !turns.includes(turn - 1));
  return listOf(firsts.map((first, run) => unique([first, at(lasts, run)]).join('–')));
}

export function scoreOf(scenario: Scenario, view: View, log: readonly Event[]): Score {
  const { lines, totals } = ledger(scenario, view);
  const rowOf = (side: Side, line: LedgerLine) => {
    const [label, note] = wordsFor(scenario, side, line);
    return { label, notes: [note], value: halves(line.vp) };
  };
  const fallen = log.findLast((event) => event.type === 'game-over')?.suddenDeath ?? null;
  const early = log.filter(({ type }) => type === 'ended-early');
  return {
    title: 'Victory points',
    ledgers: bySide((side) => ({
      total: `${halves(totals[side])} VP`,
      rows: lines[side].map((line) => rowOf(side, line)),
    })),
    totals,
    lead: totals.union - totals.confederate,
    scale: scenario.campaign.victory,
    endedBy: fallen === null ? undefined : `${namesOf(scenario).area(fallen)} has fallen.`,
    remarks: narrate(scenario, early).map(({ text }) => text),
  };
}
