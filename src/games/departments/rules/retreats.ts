import { at, best } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { endOrder, hasTroops, menOf, theOne, whoIs } from './forces';
import { holderOf } from './scenario';
import type { Force } from './state';
import { remove, tell, type Umpire } from './umpire';

/** The areas from which these forces marched in. */
export const cameFrom = (forces: readonly Force[]) => forces.flatMap(({ back }) => (back ? back.to : []));

/** A linked area with no enemy, that is not `barred`: a friendly one first, and then the nearest to a depot. */
export function refugeOf(
  { scenario, state }: Umpire,
  force: Force,
  barred: readonly AreaId[],
): AreaId | undefined {
  const { side, area, department } = force;
  const { depots } = theOne(state.departments, department);
  const open = at(scenario.map.roads, area)
    .filter(
      (to) =>
        !barred.includes(to) && state.board.control[to] !== null && !hasTroops(state, to, enemyOf(side)),
    )
    .sort((a, b) => a - b);
  return best(open, (to) => {
    const away = distancesFrom(scenario.map, to);
    const nearest = Math.min(99, ...depots.map((depot) => at(away, depot.area)));
    return (holderOf(scenario, state.board, to) === side ? 100 : 0) - nearest;
  });
}

/** The way that it came, if that is still open, and otherwise as a defender goes. */
export function wayBack(umpire: Umpire, force: Force): AreaId | undefined {
  const { back, side } = force;
  return back && !hasTroops(umpire.state, back.to, enemyOf(side)) ? back.to : refugeOf(umpire, force, []);
}

export function retreat(umpire: Umpire, force: Force, to: AreaId, day: number, beaten: boolean): void {
  tell(umpire, force.department, {
    type: 'retreated',
    who: whoIs(force),
    day,
    from: force.area,
    area: to,
    beaten,
  });
  endOrder(force);
  Object.assign(force, {
    area: to,
    back: null,
    arrived: day,
    moved: true,
    retreated: true,
    fieldworks: false,
    besieged: false,
  });
}

/** Returns the men who are lost. */
export function surrender(umpire: Umpire, force: Force): number {
  tell(umpire, force.department, { type: 'surrendered', who: whoIs(force), area: force.area });
  remove(umpire, (each) => each === force);
  return menOf(force);
}
