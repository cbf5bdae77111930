import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { gunsMarch } from './batteries';
import { entryOf, type Field, isEnemy } from './field';
import { type HalfTurn, tell } from './half-turn';
import { checkKeys } from './key-positions';
import { afterMove, move, routeFor } from './moves';
import { DOUBLE_QUICK, hasRoom, type March, marchAlong, type Routes } from './routes';
import type { Unit } from './state';

/** Where and when a unit that is off the board may come on. `turn` is null while nothing has released it. */
export function entranceOf(field: Pick<Field, 'scenario' | 'state'>, unit: Unit) {
  if (unit.area !== null || unit.stands === 0) return null;
  if (unit.due) return { ...unit.due, held: false };
  const { arrival } = entryOf(field, unit);
  if (arrival === null) return null;
  const { turn, held } = at(field.state.arrivals, arrival);
  return { area: at(field.scenario.arrivals, arrival).area, turn, held };
}

function marchOn(half: HalfTurn, unit: Unit, area: AreaId, routes: Routes): March {
  const { arm } = entryOf(half, unit);
  // Coming on is a link of road.
  const start: [AreaId, number] = [area, DOUBLE_QUICK[arm] - 1];
  const route = arm === 'guns' ? null : routeFor(half, unit, routes);
  const march = route
    ? marchAlong(half, unit, routes, route, start)
    : arm === 'guns' && gunsMarch(half, unit, routes, start);
  const stops = routes.contact[area] && march && march.path.length > 1;
  if (march && !stops) return march;
  return { path: hasRoom(half, unit, area) ? [area] : [], column: false, beyond: null };
}

/** Returns whether any came. Brigades go before guns, which follow them. */
export function arrive(half: HalfTurn, routes: Routes): boolean {
  const { state } = half;
  const isGuns = (unit: Unit) => Number(entryOf(half, unit).arm === 'guns');
  const waiting = state.units.filter((unit) => unit.area === null && entryOf(half, unit).side === state.side);
  let any = false;
  for (const unit of waiting.sort((a, b) => isGuns(a) - isGuns(b))) {
    const entrance = entranceOf(half, unit);
    if (!entrance || entrance.held || (entrance.turn ?? Infinity) > state.turn) continue;
    if (isEnemy(half, state.side, entrance.area)) continue;
    const march = marchOn(half, unit, entrance.area, routes);
    if (march.path.length === 0) continue;
    const { arrival } = entryOf(half, unit);
    if (arrival !== null) state.arrivals[arrival] = { ...at(state.arrivals, arrival), come: true };
    unit.due = null;
    if (isGuns(unit)) for (const set of [half.silent, half.moved]) set.add(unit.id);
    const charges = move(half, unit, march);
    tell(half, state.side, { type: 'arrives', unit: unit.id, path: march.path, charges });
    afterMove(half, unit, march);
    checkKeys(half);
    any = true;
  }
  return any;
}
