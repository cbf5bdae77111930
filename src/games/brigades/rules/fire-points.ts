// Who fires at whom, and with how many points.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Firer } from './events';
import { entryOf, type Field, isEnemy, isNextTo } from './field';
import { frontOf, type HalfTurn } from './half-turn';
import { longestRange, type Sight } from './sight';
import type { Unit } from './state';
import { hasGround } from './terrain';

/** By range in links. The first is at its own chargers. */
const BATTERY = [8, 3, 2, 1, 1, 0.5, 0.5, 0.5, 0.5];
const STAND = [1, 0.5];

/** `range` is 0 at its own chargers. */
export function pointsOf(field: Field, unit: Unit, range: number): number {
  if (unit.status === 'broken' || unit.status === 'silenced') return 0;
  const full =
    entryOf(field, unit).arm === 'guns' ? (BATTERY[range] ?? 0) : (STAND[range] ?? 0) * unit.stands;
  return full / (unit.status === 'disordered' || unit.damaged ? 2 : 1) / (unit.lowOnAmmunition ? 2 : 1);
}

/** Guns off the board are reached last, and from as far as they fire. */
export function batteryHit(field: Field, area: AreaId): Unit | undefined {
  const batteries = at(field.batteries, area);
  return batteries.find((unit) => entryOf(field, unit).behind === 0) ?? batteries[0];
}

function linksBehind(field: Field, area: AreaId): number {
  const battery = at(field.brigades, area).length === 0 && batteryHit(field, area);
  return battery ? entryOf(field, battery).behind : 0;
}

/** The range from a battery to an area that it sees, or null if it may not fire there. */
export function rangeOf(field: Field, unit: Unit, sight: Sight): number | null {
  const { side, behind } = entryOf(field, unit);
  const range = sight.range + behind + linksBehind(field, sight.area);
  const isBarred =
    range > longestRange(field.scenario, field.state.turn) ||
    (behind > 0 && isNextTo(field, side, sight.area));
  return isBarred ? null : range;
}

export interface Aimed extends Firer {
  sight: Sight;
}

/** Troops that fire together: at their chargers, or those whom they charge, or any chargers, or the nearest. */
function aim(half: HalfTurn, side: Side, area: AreaId, units: readonly Unit[]): Aimed | null {
  const first = at(units, 0);
  const hasGuns = units.some((unit) => entryOf(half, unit).arm === 'guns');
  let chosen: { sight: Sight; range: number; urgency: number } | null = null;
  let highest = -Infinity;
  for (const sight of half.scenario.sightFrom(area)) {
    if (sight.range > 1 && (!hasGuns || (chosen && half.chargers.length === 0 && sight.range > chosen.range)))
      break;
    if (!isEnemy(half, side, sight.area)) continue;
    const range = rangeOf(half, first, sight);
    if (range === null || (range > 1 && !hasGuns)) continue;
    let urgency = 0;
    for (const { from, target } of half.chargers) {
      if (from === sight.area) urgency = Math.max(urgency, target === area ? 3 : 1);
      else if (from === area && target === sight.area) urgency = Math.max(urgency, 2);
    }
    const stands =
      sum(at(half.brigades, sight.area), (unit) => unit.stands) + at(half.batteries, sight.area).length;
    const merit = 100_000 * urgency - 1000 * range + stands;
    if (merit > highest) [chosen, highest] = [{ sight, range, urgency }, merit];
  }
  if (!chosen) return null;
  const { sight, range, urgency } = chosen;
  const firing = units
    .map((unit) => ({ unit: unit.id, points: pointsOf(half, unit, urgency === 3 ? 0 : range) }))
    .filter(({ points }) => points > 0);
  return firing.length > 0 ? { area, range, close: urgency >= 2, units: firing, sight } : null;
}

/** All of a side's fire, by the area that it falls on, in table order. */
export function fireOf(half: HalfTurn, side: Side): [AreaId, Aimed[]][] {
  const targets = new Map<AreaId, Aimed[]>();
  half.holders.forEach((holder, area) => {
    if (holder !== side) return;
    const batteries = hasGround(half.scenario, area, 'sunken-road') ? [] : at(half.batteries, area);
    const ready = batteries.filter((unit) => unit.status === 'good' && !half.silent.has(unit.id));
    const groups = [frontOf(half, area)];
    for (const unit of ready) (groups[entryOf(half, unit).behind] ??= []).push(unit);
    groups.forEach((units) => {
      const aimed = units.length > 0 && aim(half, side, area, units);
      if (aimed && !targets.get(aimed.sight.area)?.push(aimed)) targets.set(aimed.sight.area, [aimed]);
    });
  });
  return [...targets].sort(([a], [b]) => a - b);
}
