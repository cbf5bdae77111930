// How strong the stacks with face-down blocks are, by all that a viewer has been told.
import { assign } from '../../../engine/assignment';
import type { Dice } from '../../../engine/dice';
import { at, best, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, type BySide, type Side, SIDES } from '../../../engine/side';
import type { Event } from './events';
import { imagine } from './imagine';
import type { BlockId, Scenario } from './scenario';
import { reportedRange } from './special/graded-probes';
import { blocksIn, canFight, isCavalry, type Report, stands, type State } from './state';
import { facesIn, type View } from './view';
import { GONE, type Trace, whereabouts } from './whereabouts';

/** A face-down block counts for its strength when last seen, or else at the start. */
export interface Estimate {
  side: Side;
  area: AreaId;
  /** The whole stack's SP, and how many of them are face up. */
  least: number;
  most: number;
  faceUp: number;
  /** The face-down blocks that must be there, and the others that may be. */
  sure: readonly BlockId[];
  maybe: readonly BlockId[];
  /** A probe's report of this turn or the last. It has narrowed the figures if it can be true. */
  report?: Report & { credible: boolean };
}

interface Memory {
  traces: BySide<Trace[] | null>;
  estimates: Estimate[];
}

export const lastSeenSp = ({ units }: Scenario, view: View, id: BlockId) =>
  view.sightings[id]?.sp ?? at(units, id).sp;

const memories = new WeakMap<View, Memory & { log: readonly Event[] }>();

/** The map, the sheet and the odds all ask, so it is worked out once for a view. */
function memoryOf(scenario: Scenario, view: View, log: readonly Event[]): Memory {
  const kept = memories.get(view);
  if (kept?.log === log) return kept;
  const traces = bySide((side) =>
    side === view.viewer ? null : whereabouts(scenario.printed ?? scenario, view, log, side),
  );
  const estimates = SIDES.flatMap((side) => {
    const all = traces[side] ?? [];
    const areas = unique(all.flatMap(({ back }) => back?.area ?? []));
    return areas.sort((a, b) => a - b).map((area) => estimate(scenario, view, all, side, area));
  });
  memories.set(view, { log, traces, estimates });
  return { traces, estimates };
}

/** One for each stack that has a face-down block. There are none without the log that led to the view. */
export const estimatesOf = (scenario: Scenario, view: View, log?: readonly Event[]) =>
  log ? memoryOf(scenario, view, log).estimates : [];

/** On the table both sides may be face down in one area, and then `side` says which is meant. */
export function estimateAt(
  scenario: Scenario,
  view: View,
  log: readonly Event[] | undefined,
  area: AreaId,
  side?: Side,
) {
  return estimatesOf(scenario, view, log).find(
    (each) => each.area === area && each.side === (side ?? each.side),
  );
}

/** A block for each trace. */
const dealOut = (traces: readonly Trace[], costOf: (trace: Trace, id: BlockId) => number) =>
  assign(
    traces.map(({ may }) => may),
    (index, id) => costOf(at(traces, index), id),
  ) ?? [];

function estimate(scenario: Scenario, view: View, all: Trace[], side: Side, area: AreaId): Estimate {
  const spOf = (id: BlockId) => lastSeenSp(scenario, view, id);
  const here = all.filter((trace) => trace.area === area);
  const possible = unique(here.flatMap(({ may }) => may)).sort((a, b) => a - b);
  const maybe = possible.filter((id) => all.some((trace) => trace.area !== area && trace.may.includes(id)));
  const sure = possible.filter((id) => !maybe.includes(id));
  const extreme = (sign: number) => {
    if (maybe.length === 0) return sum(sure, spOf);
    const dealt = dealOut(all, (trace, id) => (trace.area === area ? sign * spOf(id) : 0));
    return sum(here, (trace) => spOf(at(dealt, all.indexOf(trace))));
  };
  let [least, most] = [extreme(1), extreme(-1)];

  const filed = at(here, 0).report;
  const isCurrent = filed?.count === here.length && here.every((trace) => trace.report === filed);
  let report: Estimate['report'];
  if (isCurrent && filed.turn >= view.turn - 1 && scenario.grades) {
    const [low, high] = reportedRange(scenario.grades, filed);
    const ofArm = possible.filter((id) =>
      (filed.arm === 'cavalry' ? isCavalry : stands)(at(scenario.units, id)),
    );
    const cap = filed.arm === 'cavalry' ? Math.min(high, sum(ofArm, spOf)) : high;
    report = { ...filed, credible: ofArm.length > 0 && Math.max(least, low) <= Math.min(most, cap) };
    if (report.credible) [least, most] = [Math.max(least, low), Math.min(most, cap)];
  }
  const faceUp = sum(facesIn(view, area, side), ({ sp }) => sp);
  return { side, area, least: least + faceUp, most: most + faceUp, faceUp, sure, maybe, report };
}

/** One end of a stack's estimate. */
export interface Extreme {
  area: AreaId;
  end: 'least' | 'most';
}

/** As `imagine`, with each block where the viewer could have followed it, and perhaps one stack at an extreme. */
export function imagineAsRemembered(
  scenario: Scenario,
  view: View,
  log: readonly Event[] | undefined,
  dice: Dice,
  extreme?: Extreme,
): State {
  if (!log) return imagine(scenario, view, dice);
  const stack = extreme && estimateAt(scenario, view, log, extreme.area);
  const wanted = stack ? stack[extreme.end] - stack.faceUp : 0;
  const state = imagine(scenario, view, dice, (side) => {
    const all = memoryOf(scenario, view, log).traces[side];
    if (!all) return null;
    const misfit = ({ area }: Trace, id: BlockId) => {
      if (stack?.side !== side || area !== stack.area) return 0;
      const sp = lastSeenSp(scenario, view, id);
      if (!stack.report?.credible) return extreme?.end === 'most' ? -sp : sp;
      return wanted > 0 !== sp > 0 ? 99 : Math.abs(sp - wanted / stack.report.count);
    };
    // The dice only break ties.
    const dealt = dealOut(all, (trace, id) => 1000 * misfit(trace, id) + dice.draw(10));
    return new Map(
      all.flatMap(({ area, back = null }, index) =>
        area === GONE ? [] : [[at(scenario.units, at(dealt, index)), back]],
      ),
    );
  });
  if (stack) bringTo(state, stack, wanted);
  return state;
}

/** A report may give a strength that no set of blocks had when last seen. */
function bringTo(state: State, { area, side }: Estimate, wanted: number): void {
  const hidden = blocksIn(state, area, side).filter((block) => !block.faceUp && canFight(block));
  for (let gap = wanted - sum(hidden, ({ sp }) => sp); gap !== 0; gap -= Math.sign(gap)) {
    const block = best(hidden, ({ sp }) => -gap * sp);
    if (block) block.sp = Math.max(1, block.sp + Math.sign(gap));
  }
}
