// A division, a brigade or a battery, as something to give an order to.
import { at, groupBy, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { capitalised, listOf } from '../../../engine/words';
import type { Arrow } from '../../../ui/map/scene';
import type { Instruction } from '../rules/actions';
import { entranceOf } from '../rules/arrivals';
import { entryOf, type Field, isEnemy, orderOf } from '../rules/field';
import { centreOf } from '../rules/leaders';
import { whereIs } from '../rules/orders';
import { routesOf } from '../rules/routes';
import type { Order, Unit } from '../rules/state';
import { namesOf, troublesOf } from './names';
import type { Who } from './panel-props';

/** `units` are those that are left, and `following` those of them that are under `order`. */
export function troopsOf(field: Field, who: Who) {
  const { scenario, state } = field;
  const names = namesOf(scenario);
  if ('unit' in who) {
    const unit = at(state.units, who.unit);
    const [units, name] = [[unit], capitalised(names.unit(unit.id))];
    return { who, name, units, following: units, order: orderOf(field, unit), area: whereIs(field, unit) };
  }
  const { name, brigades, batteries } = at(scenario.divisions, who.division);
  const units = [...brigades, ...batteries]
    .map((id) => at(state.units, id))
    .filter(({ stands }) => stands > 0);
  const area = centreOf(field, who.division) ?? (units[0] ? whereIs(field, units[0]) : null);
  const { order } = at(state.divisions, who.division);
  return { who, name, units, following: units.filter((unit) => !unit.order), order, area };
}

export type Troops = ReturnType<typeof troopsOf>;

/** Their order, or that it is carried out. */
export function orderWords({ scenario }: Field, { order, following }: Troops): string {
  const names = namesOf(scenario);
  const brigades = following.filter(
    ({ id }) => following.length === 1 || at(scenario.units, id).arm !== 'guns',
  );
  const isThere =
    order.type === 'move' && brigades.length > 0 && brigades.every(({ area }) => area === order.to);
  return isThere ? `At ${names.area(order.to)}` : capitalised(names.order(order));
}

export const isBrigade = (field: Field) => (unit: Unit) => entryOf(field, unit).arm !== 'guns';

export const ordering = (who: Who, order: Order): Instruction =>
  'unit' in who ? { type: 'unit-order', ...who, order } : { type: 'order', ...who, order };

/** Those in an area whom the side to play can order: its divisions, and then guns that belong to none. */
export function whoIsAt(field: Field, area: AreaId): Who[] {
  if (field.holders[area] !== field.state.side) return [];
  const entries = [...at(field.brigades, area), ...at(field.batteries, area)].map((unit) =>
    entryOf(field, unit),
  );
  return [
    ...unique(entries.flatMap(({ division }) => division ?? [])).map((division) => ({ division })),
    ...entries.flatMap(({ id, division, fixed }) => (division === null && !fixed ? { unit: id } : [])),
  ];
}

/** The way that an order leads, from its start to its goal. Empty if it leads nowhere. */
export function wayOf(field: Field, { following: [unit], order, area }: Troops): AreaId[] {
  if (!unit || area === null || !('to' in order)) return [];
  const { side, arm } = entryOf(field, unit);
  const { next } = routesOf(field, side).to([order.to], arm, order.type === 'attack');
  const path = [area];
  for (let way = next[area]; way; way = next[way.to]) path.push(way.to);
  return path.length > 1 ? path : [];
}

export function arrowOf(field: Field, troops: Troops): Arrow[] {
  const path = wayOf(field, troops);
  return path.length > 0
    ? [{ path, tone: troops.order.type === 'attack' ? 'attack' : field.state.side }]
    : [];
}

/** Every division of the side to play, and every unit of it that has its own order. */
export function allTroops(field: Field): Troops[] {
  const { scenario, state } = field;
  const own = state.units.filter(
    (unit) => unit.order && unit.stands > 0 && entryOf(field, unit).side === state.side,
  );
  return [
    ...scenario.divisions.flatMap(({ id, side }) => (side === state.side ? { division: id } : [])),
    ...own.map(({ id }) => ({ unit: id })),
  ].map((who) => troopsOf(field, who));
}

/** Where and when a unit that is off the board comes on, or why it has not. */
export function arrivalWords(field: Field, unit: Unit): string | undefined {
  const { scenario, state } = field;
  const entrance = entranceOf(field, unit);
  if (!entrance) return undefined;
  const { side } = entryOf(field, unit);
  const names = namesOf(scenario);
  const place = names.area(entrance.area);
  if (entrance.held) return `held back from ${place}`;
  if (entrance.turn === null) return `not yet released to ${place}`;
  if (entrance.turn > scenario.campaign.turns) return 'too late for the battle';
  const next = state.turn + Number(side === scenario.attacker && state.side === enemyOf(side));
  if (entrance.turn >= next)
    return `due at ${place} ${entrance.turn === state.turn ? 'this turn' : `on turn ${entrance.turn}`}`;
  return isEnemy(field, side, entrance.area)
    ? `waiting: the enemy holds ${place}`
    : `waiting for room at ${place}`;
}

/** "30 stands", "2 disordered", "Robinson due at the crossing on turn 3". */
export function divisionFacts(field: Field, { units }: Troops) {
  const { scenario } = field;
  const brigades = units.filter(isBrigade(field));
  const troubles = brigades.flatMap((unit) => troublesOf(scenario, unit));
  const coming = groupBy(brigades, (unit) => arrivalWords(field, unit));
  return {
    stands: sum(brigades, ({ stands }) => stands),
    troubles: ['broken', 'disordered', 'spent', 'low on ammunition'].flatMap((trouble) => {
      const many = troubles.filter((each) => each === trouble).length;
      return many > 0 ? `${many} ${trouble}` : [];
    }),
    arrivals: [...coming].flatMap(([words, some]) => {
      const who =
        some.length < brigades.length ? `${listOf(some.map((unit) => entryOf(field, unit).name))} ` : '';
      return words ? who + words : [];
    }),
  };
}
