// Carries out one unit's move, whether it rolled for it or has just arrived.
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { conditionOf, entryOf, type Field, orderOf } from './field';
import { type HalfTurn, place, tell } from './half-turn';
import { noteAdvance } from './key-positions';
import type { March, Route, Routes } from './routes';
import type { Unit } from './state';
import { hasGround } from './terrain';

export const MOST_CHARGERS = { link: 2, area: 4, sunkenRoad: 2 };

/** The route that a brigade's order asks for. Null if it holds. */
export function routeFor(field: Field, unit: Unit, routes: Routes): Route | null {
  const order = orderOf(field, unit);
  const { arm } = entryOf(field, unit);
  if (order.type === 'hold') return null;
  if (order.type === 'rest') return unit.area !== null && routes.contact[unit.area] ? routes.away(arm) : null;
  if (order.type === 'attack' && conditionOf(field, unit) === 'spent') return null;
  return routes.to([order.to], arm, order.type === 'attack');
}

export function hasRoomToCharge({ scenario, chargers }: HalfTurn, from: AreaId, area: AreaId): boolean {
  const others = chargers.filter(({ target }) => target === area);
  return (
    others.length < MOST_CHARGERS[hasGround(scenario, area, 'sunken-road') ? 'sunkenRoad' : 'area'] &&
    others.filter((other) => other.from === from).length < MOST_CHARGERS.link
  );
}

/** Returns the area that it charges, if any. */
export function move(half: HalfTurn, unit: Unit, { path, column, beyond }: March): AreaId | null {
  const { arm } = entryOf(half, unit);
  const from = lastOf(path);
  place(half, unit, from);
  unit.column = column && arm !== 'guns';
  const attacks = arm !== 'guns' && orderOf(half, unit).type === 'attack';
  if (!attacks || beyond?.turns !== 0 || !hasRoomToCharge(half, from, beyond.to)) return null;
  half.chargers.push({ unit, from, target: beyond.to });
  return beyond.to;
}

/** What a move sets off, once it has been told. */
export function afterMove(
  half: HalfTurn,
  unit: Unit,
  { path, beyond }: Pick<March, 'path' | 'beyond'>,
): void {
  const { scenario, state } = half;
  const { side, arm, division } = entryOf(half, unit);
  if (arm !== 'guns') noteAdvance(half, side, lastOf(path));
  scenario.arrivals.forEach(({ side: own, afterMove: cause }, arrival) => {
    const { turn } = at(state.arrivals, arrival);
    if (turn !== null || cause?.division !== division || !path.some((area) => cause.enters.includes(area)))
      return;
    state.arrivals[arrival] = { ...at(state.arrivals, arrival), turn: state.turn + 1 };
    tell(half, own, { type: 'released', arrival });
  });
  if (!beyond || beyond.turns === 0) return;
  const due = state.turn + beyond.turns;
  unit.due = { area: beyond.to, turn: due };
  place(half, unit, null);
  tell(half, side, { type: 'leaves', unit: unit.id, from: beyond.from, to: beyond.to, due });
}
