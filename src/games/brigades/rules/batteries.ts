// Batteries do not roll. They refill, recover, and follow their divisions.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { entryOf, type Field, isEnemy, orderOf } from './field';
import { type HalfTurn, tell } from './half-turn';
import { centreOf, divisionsFor, mayGunsStand } from './leaders';
import { afterMove, goesAnywhere, move } from './moves';
import { FULL_MOVE, type March, marchAlong, type Routes } from './routes';
import { longestRange } from './sight';
import type { Unit } from './state';
import { hasGround, isDitch } from './terrain';

/** Guns that follow halt when they see an enemy this near. */
const GOOD_RANGE = 2;

export const isInPit = (field: Field, unit: Unit, area: AreaId) =>
  unit.area === area && at(field.batteries, area).indexOf(unit) < at(field.scenario.pits, area);

function seesEnemy(field: Field, unit: Unit, area: AreaId): boolean {
  const most = Math.min(GOOD_RANGE, longestRange(field.scenario, field.state.turn));
  for (const sight of field.scenario.sightFrom(area)) {
    if (sight.range > most) break;
    if (isEnemy(field, entryOf(field, unit).side, sight.area)) return true;
  }
  return false;
}

/** Where a battery's order takes it. Null if it stays. */
export function gunsMarch(field: Field, unit: Unit, routes: Routes, start: [AreaId, number]): March | null {
  const [area] = start;
  const entry = entryOf(field, unit);
  if (entry.fixed) return null;
  const order = orderOf(field, unit);
  if (order.type === 'rest' && routes.contact[area])
    return marchAlong(field, unit, routes, routes.away('guns'), start);
  const divisions = divisionsFor(field, entry);
  const inReach = (there: AreaId) => mayGunsStand(field, divisions, there);
  const isInReach = inReach(area);
  if (unit.order && 'to' in unit.order && isInReach) {
    const limits = { halts: () => false, allows: inReach };
    return marchAlong(field, unit, routes, routes.to([unit.order.to], 'guns', false), start, limits);
  }

  const linksTo = (division: number) => at(field.scenario.linksFrom(area), centreOf(field, division) ?? area);
  const division = best(divisions, (each) => -linksTo(each));
  if (division === undefined) return null;
  const hasTarget = (there: AreaId) => inReach(there) && seesEnemy(field, unit, there);
  const follows =
    !unit.order && 'to' in at(field.state.divisions, division).order && !isInPit(field, unit, area);
  if (isInReach && (!follows || seesEnemy(field, unit, area))) return null;
  const centre = centreOf(field, division) ?? area;
  const isClosed =
    isDitch(field.scenario, centre) || at(field.scenario.waysInto[entry.side].guns, centre).length === 0;
  const goals = isClosed
    ? at(field.scenario.neighbours, centre).filter((each) => !isDitch(field.scenario, each))
    : [centre];
  return marchAlong(field, unit, routes, routes.to(goals, 'guns', false), start, {
    halts: follows ? hasTarget : inReach,
    // Guns with no brigade are lost to any charge, and those in a sunken road cannot fire.
    allows: (there) =>
      (!routes.contact[there] || at(field.brigades, there).length > 0) &&
      !hasGround(field.scenario, there, 'sunken-road'),
  });
}

function manoeuvreBattery(half: HalfTurn, unit: Unit, area: AreaId, routes: Routes): void {
  const { side, fixed } = entryOf(half, unit);
  const refillsHere = fixed || (side === half.scenario.defender && isInPit(half, unit, area));
  let march: March | null = null;
  const start: [AreaId, number] = [area, FULL_MOVE.guns];
  if (!unit.lowOnAmmunition) march = gunsMarch(half, unit, routes, start);
  else if (!refillsHere) march = marchAlong(half, unit, routes, routes.away('guns', area), start);
  if (march && goesAnywhere(half, unit, march)) {
    half.silent.add(unit.id);
    half.moved.add(unit.id);
    move(half, unit, march);
    tell(half, side, { type: 'guns-move', unit: unit.id, path: march.path, charges: null });
    afterMove(half, unit, march);
  }
  const now = unit.area ?? area;
  if (unit.lowOnAmmunition && (refillsHere || (now !== area && !routes.contact[now]))) {
    unit.lowOnAmmunition = false;
    half.silent.add(unit.id);
    tell(half, side, { type: 'refills', unit: unit.id, area: now });
  }
  if (unit.status === 'silenced') {
    unit.status = 'good';
    half.silent.add(unit.id);
    tell(half, side, { type: 'recovers', unit: unit.id, area: now });
  }
}

export function manoeuvreBatteries(half: HalfTurn, routes: Routes): void {
  for (const unit of half.state.units) {
    const { side, arm } = entryOf(half, unit);
    if (side === half.state.side && arm === 'guns' && unit.area !== null)
      manoeuvreBattery(half, unit, unit.area, routes);
  }
}
