import { at, unique } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { ledger, type LedgerLine } from '../rules/victory';
import type { View } from '../rules/view';
import { halves, listOf, NATION } from '../../../ui/common/words';
import { VictoryScaleBar } from '../../../ui/game/VictoryScaleBar';
import { awardName, lossWorking } from './award-words';
import { namesOf } from './names';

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

export function Ledger({ scenario, view, decides }: { scenario: Scenario; view: View; decides: boolean }) {
  const { lines, totals, forecast } = ledger(scenario, view);
  return (
    <>
      {SIDES.map((side) => (
        <ul key={side} class="rows ledger">
          <li class={`${side}-ink`}>
            <b>{NATION[side]}</b>
            <b>{halves(totals[side])} VP</b>
          </li>
          {lines[side].map((line, index) => {
            const [what, why] = wordsFor(scenario, side, line);
            return (
              <li key={index}>
                <span>
                  {what}
                  <small>{why}</small>
                </span>
                <span>{halves(line.vp)}</span>
              </li>
            );
          })}
        </ul>
      ))}
      {decides && <VictoryScaleBar scale={scenario.campaign.victory} forecast={forecast} />}
    </>
  );
}
