// Carries out one unit's move, whether it rolled for it or has just arrived.
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { conditionOf, entryOf, type Field, hasHeavyCasualties, orderOf } from './field';
import { type HalfTurn, place, tell } from './half-turn';
import { noteAdvance } from './key-positions';
import type { March, Route, Routes } from './routes';
import type { Unit } from './state';
import { hasGround, isPrepared } from './terrain';

export const MOST_OVER_A_LINK = 2;

/** How many brigades may charge an area at once. */
export const mostChargers = ({ scenario, state }: Field, area: AreaId) =>
  hasGround(scenario, area, 'sunken-road') || isPrepared(scenario, area, enemyOf(state.side)) ? 2 : 4;

/** A spent brigade never attacks, and one whose command has heavy casualties only to retake a key position. */
export function mayAttack(field: Field, unit: Unit, area: AreaId): boolean {
  const { side, command } = entryOf(field, unit);
  const { defender, sectors } = field.scenario;
  if (conditionOf(field, unit) === 'spent') return false;
  if (command === null || !hasHeavyCasualties(field, command)) return true;
  return side === defender && sectors.some(({ key }) => key.areas.includes(area));
}

/** The route that a brigade's order asks for. Null if it holds. */
export function routeFor(field: Field, unit: Unit, routes: Routes): Route | null {
  const order = orderOf(field, unit);
  const { arm } = entryOf(field, unit);
  if (order.type === 'hold') return null;
  if (order.type === 'rest') return unit.area !== null && routes.contact[unit.area] ? routes.away(arm) : null;
  if (order.type === 'attack' && !mayAttack(field, unit, order.to)) return null;
  return routes.to([order.to], arm, order.type === 'attack');
}

export function hasRoomToCharge(half: HalfTurn, from: AreaId, area: AreaId): boolean {
  const others = half.chargers.filter(({ target }) => target === area);
  return (
    others.length < mostChargers(half, area) &&
    others.filter((other) => other.from === from).length < MOST_OVER_A_LINK
  );
}

/** The area that a move would end by charging, if any. */
function targetOf(half: HalfTurn, unit: Unit, { path, beyond }: March): AreaId | null {
  const attacks = entryOf(half, unit).arm !== 'guns' && orderOf(half, unit).type === 'attack';
  return attacks && beyond?.turns === 0 && hasRoomToCharge(half, lastOf(path), beyond.to) ? beyond.to : null;
}

export const goesAnywhere = (half: HalfTurn, unit: Unit, march: March | null) =>
  march !== null &&
  (march.path.length > 1 || Boolean(march.beyond?.turns) || targetOf(half, unit, march) !== null);

/** Returns the area that it charges, if any. */
export function move(half: HalfTurn, unit: Unit, march: March): AreaId | null {
  const [from, target] = [lastOf(march.path), targetOf(half, unit, march)];
  place(half, unit, from);
  unit.column = march.column && entryOf(half, unit).arm !== 'guns';
  if (target !== null) half.chargers.push({ unit, from, target });
  return target;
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
