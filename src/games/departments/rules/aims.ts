// What a turn's orders are for, as far as the player's own view can tell.
import { type Aim, aimAt, aimOfMarch, type Stake } from '../../../engine/aims';
import { at, lastOf } from '../../../engine/lists';
import type { Instruction } from './actions';
import { menIn, routeOf } from './forces';
import { instruct } from './orders';
import { battleOn } from './outlook';
import { arrivalDays } from './routes';
import { holderOf, menToTake, type Scenario } from './scenario';
import { DAYS, type Force, type View } from './state';
import { feedingAfter } from './supply';
import { copyOf } from './umpire';

/** The view once some instructions are given, and the pieces whose orders they set. */
export function draftOf(view: View, orders: readonly Instruction[]) {
  const draft = copyOf(view);
  for (const order of orders) instruct(draft, order);
  const told = orders.map((order) =>
    order.type === 'order' ? order.force : order.type === 'sail' && order.squadron,
  );
  const isTold = ({ id }: { id: number }) => told.includes(id);
  return { draft, forces: draft.forces.filter(isTold), squadrons: draft.squadrons.filter(isTold) };
}

/** Of a force's march or digging. */
export function aimsOf(scenario: Scenario, view: View, force: Force): Aim[] {
  const { board } = view;
  const { area, side, order } = force;
  const stakes = scenario.cities.flatMap((city): Stake | [] => {
    const holder = holderOf(scenario, board, city);
    return holder ? { area: city, vp: at(board.worth, city), held: holder === side } : [];
  });
  if (order?.kind === 'work' && order.work === 'dig')
    return [{ ...aimAt('holds', stakes, area), digs: true }];
  const route = routeOf(force);
  if (route.length === 0) return [];
  const goal = lastOf(route).to;
  const isSoon = lastOf(arrivalDays(scenario, force, route)) <= DAYS;
  const battle = battleOn(scenario, view, force, route);
  if (battle && !isSoon) return [aimAt('nears', stakes, goal)];
  if (battle) {
    const { enemy, odds } = battle;
    // A general who will not attack only invests a fort, or has a look.
    if (odds?.declines) return [aimAt('threatens', stakes, enemy.area)];
    return [
      odds
        ? { ...aimAt('takes', stakes, enemy.area), chances: () => [odds.chance] }
        : aimAt('attacks', stakes, enemy.area),
    ];
  }
  if (
    feedingAfter(scenario, view, force, []) === 'none' &&
    feedingAfter(scenario, view, force, route) !== 'none'
  )
    return [{ kind: 'supplied', area: goal, vp: 0 }];
  const bound = view.forces.filter(
    (each) => each.away === 0 && (routeOf(each).at(-1)?.to ?? each.area) === goal,
  );
  const falls = isSoon && menIn(bound, 'infantry') > 0 && menIn(bound) >= menToTake(scenario, board, goal);
  return aimOfMarch(scenario.map, stakes, area, goal).map((aim) =>
    aim.kind === 'takes' && !falls ? { ...aim, kind: 'nears' } : aim,
  );
}
