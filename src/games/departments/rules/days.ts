// The fourteen days of a turn. A mover stays where it is until the day that it arrives.
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { isPinned, liftSieges, pressSieges, settleArrivals } from './contact';
import { captorOf } from './control';
import { drillOf, endOrder, hasTroops, menIn, routeOf, squadronsAt, whoIs } from './forces';
import { note } from './intelligence';
import { violateKentucky } from './politics';
import { isRailOpen, stepDays, WEEK } from './routes';
import { sail } from './squadrons';
import { DAYS, type Force, type Step } from './state';
import { halt, tell, type Umpire } from './umpire';
import { drill } from './works';

interface Arrival {
  force: Force;
  step: Step;
  /** As it was before it set out. */
  before: Pick<Force, 'area' | 'back' | 'arrived' | 'fieldworks'>;
}

/** Spends a day of each force's march, and gives those who are due to arrive. */
function dueToday(umpire: Umpire, day: number): Arrival[] {
  const { scenario, state } = umpire;
  const due: Arrival[] = [];
  for (const force of state.forces) {
    const step = routeOf(force)[0];
    if (!step || force.besieged || day <= WEEK * drillOf(force) || isPinned(umpire, force.area)) continue;
    const { area, back, arrived, fieldworks, side } = force;
    if (
      step.by === 'rail' &&
      ![area, step.to].every((each) => isRailOpen(scenario, state.board, side, each))
    ) {
      halt(umpire, force, day, 'rail-closed');
      continue;
    }
    if (!force.moved) drill(umpire, force, day / WEEK);
    force.moved = true;
    if (++force.spent < stepDays(scenario, force, area, step, force.aboard)) continue;
    if (step.by === 'river' && squadronsAt(state, step.to, enemyOf(side)).length > 0) {
      halt(umpire, force, day, 'enemy-squadron');
      note(umpire, [force.department], step.to, hasTroops(state, step.to, enemyOf(side)) ? null : 0);
    } else due.push({ force, step, before: { area, back, arrived, fieldworks } });
  }
  return due;
}

/** Of enemies who would change places, only the larger arrives. */
function withoutCrossings(due: readonly Arrival[]): Arrival[] {
  const going = (from: AreaId, to: AreaId) =>
    due.filter(({ force, step }) => force.area === from && step.to === to);
  return due.filter(({ force, step }) => {
    const met = going(step.to, force.area).flatMap((other) =>
      other.force.side === force.side ? [] : other.force,
    );
    if (met.length === 0) return true;
    const own = going(force.area, step.to).flatMap((other) =>
      other.force.side === force.side ? other.force : [],
    );
    return (menIn(own) - menIn(met) || at(met, 0).id - at(own, 0).id) > 0;
  });
}

function arrive(umpire: Umpire, arrivals: readonly Arrival[], day: number): void {
  const { state } = umpire;
  for (const { force, step, before } of arrivals) {
    const rest = routeOf(force).slice(1);
    force.order = rest.length > 0 ? { kind: 'move', route: rest } : null;
    force.aboard = rest[0]?.by === step.by && step.by !== 'sea' ? step.by : 'march';
    Object.assign(force, {
      area: step.to,
      spent: 0,
      arrived: day,
      fieldworks: false,
      back: { to: before.area, by: step.by },
    });
  }
  // A voyage by river ends at any enemy.
  for (const { force, step } of arrivals)
    if (step.by === 'river' && hasTroops(state, step.to, enemyOf(force.side))) endOrder(force);
  violateKentucky(
    umpire,
    arrivals.map(({ force }) => force),
    day,
  );

  const reports = umpire.events.length;
  let entered = arrivals;
  const unsettled = unique(arrivals.map(({ step }) => step.to)).sort((a, b) => a - b);
  for (const area of unsettled) {
    const here = entered
      .filter(({ force }) => force.area === area && !force.retreated)
      .map(({ force }) => force);
    const turned = settleArrivals(umpire, area, day, here);
    for (const { force, before } of entered.filter((arrival) => turned.includes(arrival.force))) {
      endOrder(force);
      // The enemy may have marched into the area that it left.
      unsettled.push(Object.assign(force, before).area);
    }
    entered = entered.filter(({ force }) => !turned.includes(force));
  }

  const meetings = umpire.events.splice(reports);
  for (const { force, step, before } of entered) {
    const { to: area, by } = step;
    tell(umpire, force.department, {
      type: 'moved',
      who: whoIs(force),
      day,
      from: before.area,
      area,
      by,
      last: !force.order,
    });
    const department = captorOf(umpire, area, force.side);
    if (department !== undefined) state.passed = [...state.passed, { area, department }];
  }
  umpire.events.push(...meetings);
}

export function playDays(umpire: Umpire): void {
  liftSieges(umpire, 1);
  pressSieges(umpire);
  for (let day = 1; day <= DAYS; day++) {
    sail(umpire, day);
    const due = dueToday(umpire, day);
    if (due.length === 0) continue;
    arrive(umpire, withoutCrossings(due), day);
    liftSieges(umpire, day);
  }
}
