import type { Choice, Decision } from '../../../engine/decision';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Instruction } from './actions';
import { refusal, whereIs } from './orders';
import type { Scenario } from './scenario';
import { HOLD, type Order, type State } from './state';

/** Any area may be ordered, but only those this near are listed. */
const LISTED = { division: 3, unit: 1 };

/** Tapping an enemy area means attack. */
export function orderTo({ units }: Scenario, state: State, to: AreaId): Order {
  const isEnemy = state.units.some(
    ({ id, area }) => area === to && at(units, id).side === enemyOf(state.side),
  );
  return { type: isEnemy ? 'attack' : 'move', to };
}

export function decision(scenario: Scenario, state: State): Decision<Action> | null {
  if (state.result) return null;
  const { side } = state;
  function ordersFor(id: number, links: number): Order[] {
    const from = whereIs({ scenario, state }, at(state.units, id));
    const near =
      from === null ? [] : scenario.linksFrom(from).flatMap((away, area) => (away <= links ? area : []));
    return [HOLD, { type: 'rest' }, ...near.map((area) => orderTo(scenario, state, area))];
  }
  const menu = (piece: number, list: () => Instruction[]): Choice<Action> => ({
    kind: 'menu',
    piece,
    actions: () => list().filter((action) => refusal(scenario, state, action) === null),
  });
  const divisions = scenario.divisions
    .filter((division) => division.side === side)
    .map(({ id: division, corps, brigades, batteries }) =>
      menu(division, () => [
        ...ordersFor(brigades.find((id) => at(state.units, id).stands > 0) ?? 0, LISTED.division).map(
          (order) => ({ type: 'order', division, order }) as const,
        ),
        ...[at(brigades, 0), ...batteries.slice(0, 1)].flatMap((unit) =>
          ordersFor(unit, LISTED.unit).map((order) => ({ type: 'unit-order', unit, order }) as const),
        ),
        ...(corps === null ? [] : [{ type: 'ride', corps, division } as const]),
      ]),
    );
  const arrivals = menu(-1, () =>
    state.arrivals.map(({ held }, arrival) => ({ type: 'hold-back', arrival, held: !held })),
  );
  const end = (playOn: boolean): Choice<Action> => ({
    kind: 'action',
    action: { type: 'end', orders: [], playOn },
  });
  return { side, secret: false, choices: [end(false), end(true), ...divisions, arrivals] };
}
