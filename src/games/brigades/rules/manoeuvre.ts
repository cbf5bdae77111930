// Each brigade rolls to see how much of its order it carries out.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ManoeuvreResult, Term } from './events';
import { conditionOf, entryOf, type Field, hasHeavyCasualties } from './field';
import { goBack } from './going-back';
import { d10, type HalfTurn, lose, loseWhole, rollWith, tell } from './half-turn';
import { checkKeys } from './key-positions';
import { corpsLeaderAt, divisionLeaderAt, isInReach } from './leaders';
import { afterMove, goesAnywhere, move, routeFor } from './moves';
import { FULL_MOVE, marchAlong, type Route, type Routes } from './routes';
import type { Unit } from './state';
import { hasGround } from './terrain';

/** Where the leaders stand as the rolls begin. */
export function leadersOf(field: Field) {
  const { divisions, corps } = field.scenario;
  return {
    divisions: divisions.map(({ id }) => divisionLeaderAt(field, id)),
    corps: corps.map(({ id }) => corpsLeaderAt(field, id)),
  };
}
type Leaders = ReturnType<typeof leadersOf>;

export function conditionTerms(field: Field, unit: Unit): Term[] {
  const condition = conditionOf(field, unit);
  return condition === 'worn' ? [] : [{ name: condition, value: condition === 'fresh' ? 2 : -2 }];
}

export function manoeuvreTerms(field: Field, unit: Unit, area: AreaId, leaders: Leaders): Term[] {
  const { scenario, state, lost } = field;
  const { side, division, corps, command, exceptional } = entryOf(field, unit);
  const terms = conditionTerms(field, unit);
  if (isInReach(field, leaders.divisions[division ?? -1] ?? null, area))
    terms.push({ name: 'division-leader', value: 1 });
  if (corps !== null && isInReach(field, leaders.corps[corps] ?? null, area))
    terms.push({ name: 'corps-leader', value: 1 });
  if (exceptional) terms.push({ name: 'exceptional', value: 1 });
  if (unit.column) terms.push({ name: 'column', value: 1 });
  if (hasGround(scenario, area, 'works') || hasGround(scenario, area, 'sunken-road'))
    terms.push({ name: 'works', value: 1 });
  if (command !== null && hasHeavyCasualties(field, command))
    terms.push({ name: 'heavy-casualties', value: lost[side] > lost[enemyOf(side)] ? -2 : -1 });
  const sector = scenario.sectorOf[area] ?? null;
  if (sector !== null && at(state.keys, sector).lostBy === side) terms.push({ name: 'key-lost', value: -1 });
  return terms;
}

/** A disordered brigade rallies on this total or more. */
export const RALLY = 5;

export function manoeuvreResult(total: number, inGoodOrder: boolean): ManoeuvreResult {
  if (total <= 2) return inGoodOrder ? 'goes-back' : total <= 0 ? 'quits' : 'breaks';
  if (total < RALLY) return 'stays';
  if (total <= 6) return inGoodOrder ? 'half-move' : 'stays';
  return inGoodOrder || total >= 10 ? 'full-move' : 'half-move';
}

function refill(half: HalfTurn, unit: Unit, area: AreaId, routes: Routes): void {
  if (!unit.lowOnAmmunition || unit.area !== area || routes.contact[area]) return;
  unit.lowOnAmmunition = false;
  tell(half, half.state.side, { type: 'refills', unit: unit.id, area });
}

function manoeuvreBrigade(half: HalfTurn, unit: Unit, route: Route | null, routes: Routes, leaders: Leaders) {
  const { area, status } = unit;
  if (area === null) return;
  const { side, arm } = entryOf(half, unit);
  const marchWith = (points: number) => route && marchAlong(half, unit, routes, route, [area, points]);
  const whole = marchWith(FULL_MOVE[arm]);
  const wouldGo = goesAnywhere(half, unit, whole);
  if (status === 'good' && !routes.contact[area] && !wouldGo) {
    unit.column = false;
    refill(half, unit, area, routes);
    return;
  }

  const roll = rollWith(d10(half, 'manoeuvre', unit.id), manoeuvreTerms(half, unit, area, leaders));
  const isSafe = status === 'good' && roll.total > 0 && roll.total <= 2 && !routes.contact[area];
  const result = isSafe ? 'stays' : manoeuvreResult(roll.total, status === 'good');
  const rallies = status !== 'good' && roll.total >= RALLY;
  unit.status = rallies ? 'good' : result === 'breaks' ? 'broken' : status;
  unit.column = false;
  const flees = status === 'broken' && !rallies && half.scenario.rear[side].includes(area);
  const lost =
    result === 'quits' ? lose(half, unit, unit.stands) : result === 'breaks' ? lose(half, unit, 1) : 0;
  const march =
    result === 'full-move' ? whole : result === 'half-move' ? marchWith(FULL_MOVE[arm] / 2) : null;
  const hangsBack =
    wouldGo && (result === 'stays' || result === 'half-move') && !goesAnywhere(half, unit, march);
  const charges = march && move(half, unit, march);
  const path = march?.path ?? [area];
  tell(half, side, {
    type: 'manoeuvre',
    unit: unit.id,
    roll,
    result,
    rallies,
    hangsBack,
    lost,
    path,
    charges,
  });

  if (march) afterMove(half, unit, march);
  if (flees && unit.stands > 0) loseWhole(half, unit, area, 'flees');
  else if (result === 'goes-back' || result === 'breaks')
    goBack(half, unit, result === 'goes-back' && roll.total > 0 ? 1 : 2);
  else refill(half, unit, area, routes);
  if (unit.area !== area) checkKeys(half);
}

/** Those nearest their goal go first, and so leave room for the rest. */
export function manoeuvre(half: HalfTurn, routes: Routes): void {
  const { state } = half;
  const leaders = leadersOf(half);
  const waiting: { unit: Unit; route: Route | null; left: number }[] = [];
  for (const unit of state.units) {
    const { side, arm } = entryOf(half, unit);
    if (side !== state.side || arm === 'guns' || unit.area === null) continue;
    const route = routeFor(half, unit, routes);
    const left = route ? at(route.costs, unit.area) : 0;
    waiting.push({ unit, route, left: left === Infinity ? 0 : left });
  }
  waiting.sort((a, b) => a.left - b.left || b.unit.stands - a.unit.stands || a.unit.id - b.unit.id);
  for (const { unit, route } of waiting) manoeuvreBrigade(half, unit, route, routes, leaders);
}
