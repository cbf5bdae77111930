// Which blocks each of a side's stacks may hold, followed through a viewer's log from the published set-up.
import { narrowed } from '../../../engine/assignment';
import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Event, EventOf } from './events';
import type { BlockId, Scenario, Unit } from './scenario';
import { canFight, isCavalry, isInfantry, type Report, stands } from './state';
import type { Back, View } from './view';

/** Places off the map. A block that was deployed in secret is unplaced until something shows where. */
export const [RAIDING, GONE, UNPLACED] = [-2, -3, -4];

/** One block as a watcher follows it. */
export interface Trace {
  area: AreaId;
  /** The blocks that it may be. */
  may: readonly BlockId[];
  faceUp?: boolean;
  /** It cannot move again this turn. */
  moved?: boolean;
  /** The last report on the stack that it was in. */
  report?: Report;
  /** What it is in the view, if it is face down on the map. */
  back?: Back;
}

type Fits = (unit: Unit) => boolean;

class Watcher {
  traces: Trace[];
  /** The areas where unplaced blocks may stand. */
  readonly unsure: Set<AreaId>;
  /** The blocks that may have dug in, in each area. */
  readonly dug = new Map<AreaId, readonly BlockId[]>();
  readonly scenario: Scenario;

  constructor(scenario: Scenario, side: Side) {
    this.scenario = scenario;
    const { units, deployment } = scenario;
    const starting = units.filter((unit) => unit.side === side && unit.turn === 0);
    this.unsure = new Set(deployment?.side === side ? deployment.areas : []);
    const deployed = starting.filter(({ kind }) => this.unsure.size > 0 && kind !== 'garrison');
    this.traces = starting.map((unit) =>
      deployed.includes(unit)
        ? { area: UNPLACED, may: deployed.map(({ id }) => id) }
        : { area: unit.area, may: [unit.id] },
    );
    for (const { area } of deployed) this.unsure.add(area);
    for (const unit of starting.filter(({ entrenched }) => entrenched))
      for (const area of deployed.includes(unit) ? this.unsure : [unit.area]) this.dig(area, [unit.id]);
  }

  in = (area: AreaId) => this.traces.filter((trace) => trace.area === area);
  hiddenIn = (area: AreaId) => this.in(area).filter(({ faceUp }) => !faceUp);
  shown = (block: BlockId) => this.traces.find(({ faceUp, may }) => faceUp && may[0] === block);
  only = (may: readonly BlockId[], fits: Fits) => may.filter((id) => fits(at(this.scenario.units, id)));

  dig(area: AreaId, blocks: readonly BlockId[]): void {
    this.dug.set(area, [...(this.dug.get(area) ?? []), ...blocks]);
  }

  /** So many of an area's face-down blocks are of a kind. Those that might have been can no longer be told apart. */
  pick(area: AreaId, count: number, fits: Fits, unmoved = false): Trace[] {
    const pool = [...this.hiddenIn(area), ...(this.unsure.has(area) ? this.in(UNPLACED) : [])].filter(
      ({ may, moved }) => !(unmoved && moved) && this.only(may, fits).length > 0,
    );
    if (count > 0 && count < pool.length) {
      const { report } = at(pool, 0);
      const alike = {
        may: unique(pool.flatMap(({ may }) => may)),
        moved: pool.every(({ moved }) => moved),
        report: pool.every((trace) => trace.report === report) ? report : undefined,
      };
      for (const trace of pool) Object.assign(trace, alike);
    }
    return pool
      .slice(0, count)
      .map((trace) => Object.assign(trace, { area, may: this.only(trace.may, fits) }));
  }

  send(traces: readonly Trace[], area: AreaId, moved = false): void {
    for (const trace of traces) Object.assign(trace, { area, moved, faceUp: false });
  }

  show(block: BlockId, area: AreaId): void {
    if (this.shown(block)) return;
    const [found] = this.pick(area, 1, ({ id }) => id === block);
    for (const trace of this.traces) {
      if (trace === found) Object.assign(trace, { faceUp: true, report: undefined });
      else if (trace.may.includes(block)) trace.may = trace.may.filter((id) => id !== block);
    }
  }

  remove(block: BlockId, area: AreaId): void {
    this.show(block, area);
    const gone = this.shown(block);
    this.traces = this.traces.filter((trace) => trace !== gone);
  }

  /** At least one block in the area is of a kind. */
  holds(area: AreaId, fits: Fits): void {
    if (!this.in(area).some(({ may }) => this.only(may, fits).length === may.length))
      this.pick(area, 1, fits);
  }

  /** Strikes out what the other stacks leave impossible, and returns whether anything is left possible. */
  narrow(): boolean {
    const left = narrowed(this.traces.map(({ may }) => may));
    left?.forEach((may, index) => (at(this.traces, index).may = may));
    return left !== null;
  }
}

/** A face-up block is sighted as it leaves: just after its march is told, or just before any other going. */
function leaverIn(event: Event | undefined, side: Side, area: AreaId): BlockId | undefined {
  const left = event?.type === 'sighted' && event.side === side && event.sighting.area === area;
  return left ? event.sighting.block : undefined;
}

const ENDS_A_MARCH = ['moved', 'turn-began', 'raid-began', 'expedition-joined', 'battle-opened'];

function followMarch(watcher: Watcher, march: EventOf<'moved'>, log: readonly Event[], index: number): void {
  const { side, path, by, count, attack } = march;
  const from = at(path, 0);
  const known: Trace[] = [];
  for (let next = index + 1; log[next] && !ENDS_A_MARCH.includes(at(log, next).type); next++) {
    const trace = watcher.shown(leaverIn(log[next], side, from) ?? -1);
    const after = log[next + 1];
    if (!trace || after?.type === 'expedition-joined') continue;
    // The log does not say whether this cavalry went on the march or on the raid.
    const mayRaid = after?.type === 'raid-began' && after.area === from;
    if (mayRaid && watcher.only(trace.may, isCavalry).length > 0) trace.faceUp = false;
    else known.push(trace);
  }
  const fits: Fits = (unit) =>
    unit.kind !== 'garrison' &&
    (!attack || canFight(unit)) &&
    (by === 'rail' ? isInfantry(unit) : unit.moves >= path.length - 1);
  // An attacker may march on, if he meets nothing but a screen.
  watcher.send([...known, ...watcher.pick(from, count - known.length, fits, true)], lastOf(path), !attack);
}

function followOwnEvent(watcher: Watcher, event: Event, log: readonly Event[], index: number): void {
  const leaver = (area: AreaId, fits: Fits) => {
    const trace = watcher.shown(leaverIn(log[index - 1], event.side, area) ?? -1);
    return trace?.area === area ? [trace] : watcher.pick(area, 1, fits);
  };
  switch (event.type) {
    case 'moved':
      return followMarch(watcher, event, log, index);
    case 'reacted':
      return watcher.send(leaver(event.from, isInfantry), event.to);
    case 'raid-began':
      return watcher.send(leaver(event.area, isCavalry), RAIDING);
    case 'raider-returned':
      return watcher.send(watcher.pick(RAIDING, 1, isCavalry), event.lost ? GONE : event.area);
    case 'disbanded':
      if (leaverIn(log[index + 1], event.side, event.area) !== undefined) return;
      return watcher.send(watcher.pick(event.area, 1, isInfantry), GONE);
    case 'screened':
      if (event.to === null) return;
      watcher.holds(event.area, isCavalry);
      // Nobody was told how many fell back, so any that are still unplaced may have.
      if (watcher.unsure.delete(event.area)) watcher.unsure.add(event.to);
      for (const trace of watcher.in(event.area)) trace.may = watcher.only(trace.may, isCavalry);
      return watcher.send(watcher.in(event.area), event.to);
    case 'retreated':
      for (const trace of event.blocks.map(watcher.shown)) if (trace) trace.area = event.to;
      return;
    case 'arrived':
      watcher.traces.push({ area: event.area, may: [event.block] });
      if (at(watcher.scenario.units, event.block).entrenched) watcher.dig(event.area, [event.block]);
      return;
    case 'entrenched': {
      const there = [...watcher.in(event.area), ...watcher.in(UNPLACED)].flatMap(({ may }) => may);
      return watcher.dig(
        event.area,
        watcher.only(there, (unit) => !isCavalry(unit)),
      );
    }
    case 'captured':
      return watcher.holds(event.area, isInfantry);
    case 'expedition-joined':
      return watcher.remove(event.block, event.area);
    case 'sighted':
      if (event.sighting.lost) watcher.remove(event.sighting.block, event.sighting.area);
      return;
    default:
    // Nothing else moves a block.
  }
}

function followOtherEvent(watcher: Watcher, event: Event): void {
  if (event.type === 'probed') watcher.show(event.found, event.area);
  if (event.type === 'enemy-stood') watcher.holds(event.area, stands);
  if (event.type !== 'reported') return;
  const { report } = event;
  place(watcher, report.area, report.count);
  for (const trace of watcher.hiddenIn(report.area)) trace.report = report;
}

/** An area's face-down blocks have been counted, which says how many were deployed there. */
function place(watcher: Watcher, area: AreaId, count: number): void {
  if (!watcher.unsure.delete(area)) return;
  watcher.send(watcher.in(UNPLACED).slice(0, Math.max(0, count - watcher.hiddenIn(area).length)), area);
}

/** Null if the log does not lead to the view. It reads no block's id but those that were shown to all. */
export function whereabouts(
  printed: Scenario,
  view: View,
  log: readonly Event[],
  side: Side,
): Trace[] | null {
  const watcher = new Watcher(printed, side);
  let learned = false;
  log.forEach((event, index) => {
    if (event.type === 'turn-began' && event.side === side) {
      for (const trace of watcher.traces) trace.moved = false;
      if (learned) watcher.narrow();
      learned = false;
    } else if (event.type === 'battle-opened') {
      for (const { block } of event.combatants)
        if (at(printed.units, block).side === side) watcher.show(block, event.area);
      watcher.unsure.delete(event.area);
    } else if (event.side === side) followOwnEvent(watcher, event, log, index);
    else followOtherEvent(watcher, event);
    learned ||= event.type === 'battle-opened' || event.type === 'probed';
  });

  const backs = view.backs.filter((back) => back.side === side);
  for (const area of unique(backs.map((back) => back.area))) {
    const here = backs.filter((back) => back.area === area);
    place(watcher, area, here.length);
    const dug = watcher.dug.get(area) ?? [];
    const trenches = here.filter(({ entrenched }) => entrenched).length;
    const diggers = watcher.pick(area, trenches, ({ id }) => dug.includes(id));
    // Entrenched backs come first.
    unique([...diggers, ...watcher.hiddenIn(area)]).forEach((trace, index) => (trace.back = here[index]));
  }
  const hidden = watcher.traces.filter(({ area, faceUp }) => !faceUp && area !== RAIDING && area !== GONE);
  const agrees = hidden.length === backs.length && hidden.every(({ back }) => back);
  return agrees && watcher.narrow() ? watcher.traces.filter(({ faceUp }) => !faceUp) : null;
}
