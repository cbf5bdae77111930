// The fourteen days of a turn. A mover stays where it is until the day that it arrives.
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, SIDES } from '../../../engine/side';
import { isPinned, liftSieges, pressSieges, settleArrivals } from './contact';
import type { Halt } from './events';
import { drillOf, endOrder, hasTroops, menIn, menOf, routeOf, squadronsAt, whoIs } from './forces';
import { note } from './intelligence';
import { violateKentucky } from './politics';
import { isRailOpen, stepDays, WEEK } from './routes';
import { isCity } from './scenario';
import { sail } from './squadrons';
import { DAYS, type Force, type Step } from './state';
import { tell, type Umpire } from './umpire';

interface Arrival {
  force: Force;
  step: Step;
  /** As it was before it set out. */
  before: Pick<Force, 'area' | 'back' | 'arrived' | 'fieldworks'>;
}

export function halt(umpire: Umpire, force: Force, day: number, reason: Halt): void {
  tell(umpire, force.department, { type: 'halted', who: whoIs(force), day, area: force.area, reason });
  endOrder(force);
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

/** A force that is carried past an area by river does not set foot in it. */
const lands = ({ force, step }: Arrival) => step.by !== 'river' || routeOf(force)[0]?.by !== 'river';

function arrive(umpire: Umpire, arrivals: readonly Arrival[], day: number): void {
  const { scenario, state } = umpire;
  for (const { force, step, before } of arrivals) {
    const rest = routeOf(force).slice(1);
    // A voyage by river ends at any enemy.
    const goesOn =
      rest.length > 0 && !(step.by === 'river' && hasTroops(state, step.to, enemyOf(force.side)));
    force.order = goesOn ? { kind: 'move', route: rest } : null;
    force.aboard = goesOn && rest[0]?.by === step.by && step.by !== 'sea' ? step.by : 'march';
    Object.assign(force, {
      area: step.to,
      spent: 0,
      arrived: day,
      fieldworks: false,
      back: { to: before.area, by: step.by },
    });
  }
  const intruders = arrivals.filter(
    (arrival) => state.board.control[arrival.step.to] === null && lands(arrival),
  );
  if (intruders.length > 0)
    violateKentucky(
      umpire,
      SIDES.filter((side) => intruders.some(({ force }) => force.side === side)),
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
  for (const arrival of entered) {
    const { force, step, before } = arrival;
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
    const takes = lands(arrival) && (!isCity(scenario, area) || menOf(force, 'infantry') > 0);
    if (takes && !hasTroops(state, area, enemyOf(force.side)))
      state.passed = [...state.passed, { area, department: force.department }];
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
