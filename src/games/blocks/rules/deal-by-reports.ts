// How far a deal agrees with the reports that a player has had.
import type { Dice } from '../../../engine/dice';
import { best, sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { deal } from './deal';
import { ERRORS, type Grades, sizeOf } from './special/graded-probes';
import type { Scenario, Unit } from './scenario';
import { isDummy, type Report, stands } from './state';
import type { Back, View } from './view';

const DEALS = 8;
/** One world in so many ignores a report, as about that share are false. */
const DOUBT = 5;

/** Reports of this turn or the last, on stacks that still have as many face-down blocks. */
function freshReports({ reports = [], turn, backs }: View): Report[] {
  return reports.filter(
    ({ side, area, turn: made, count }) =>
      made >= turn - 1 && backs.filter((back) => back.area === area && back.side !== side).length === count,
  );
}

/** Of several deals, the one that best fits the reports that are believed this time. */
export function dealByReports(scenario: Scenario, view: View, side: Side, dice: Dice) {
  const { grades } = scenario;
  const believed = freshReports(view).filter(() => dice.draw(DOUBT) > 0);
  const first = deal(scenario, view, side, dice);
  if (!grades || believed.length === 0) return first;
  const deals = [first, ...Array.from({ length: DEALS - 1 }, () => deal(scenario, view, side, dice))];
  return best(deals, (dealt) => -sum(believed, (report) => misfit(grades, view, dealt, report))) ?? first;
}

function misfit(grades: Grades, view: View, dealt: Map<Unit, Back | null>, report: Report): number {
  const there = [...dealt].flatMap(([unit, back]) => (back?.area === report.area ? unit : []));
  const sp = sum(there, (unit) => view.sightings[unit.id]?.sp ?? unit.sp);
  const arm = there.every(isDummy) ? null : there.some(stands) ? 'infantry' : 'cavalry';
  const gap = report.sp === null ? 0 : Math.max(0, Math.abs(sp - report.sp) - ERRORS[report.size]);
  return Number(arm !== report.arm) + Number(sizeOf(grades, sp) !== report.size) + gap / grades.small;
}
