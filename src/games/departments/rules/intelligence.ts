// What a department writes down of the enemy.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { commanderOf, menIn, squadronsAt } from './forces';
import type { Arm, DepartmentId, Force, Sighting } from './state';
import type { Umpire } from './umpire';

/** The troopers that it takes to see each thing. */
export const SCOUTS = { presence: 500, size: 1000, detail: 1500 };
const SIZE_STEP = 3000;

export function detailOf(forces: readonly Force[]): NonNullable<Sighting['detail']> {
  const count = (arm: Arm) =>
    sum(forces, ({ brigades }) => sum(brigades, (brigade) => Number(brigade.arm === arm)));
  return {
    generals: forces.flatMap((force) => commanderOf(force)?.name ?? []),
    brigades: {
      infantry: count('infantry'),
      cavalry: count('cavalry'),
      artillery: count('artillery'),
      engineers: count('engineers'),
    },
  };
}

/** Keeps the latest of each area, but never a vaguer one of the same turn. It will be on the next turn's sheet. */
export function note(
  { scenario, state }: Umpire,
  told: readonly DepartmentId[],
  area: AreaId,
  men: Sighting['men'],
  detail: Sighting['detail'] = null,
): void {
  const turn = state.turn + 1;
  for (const id of told) {
    const department = at(state.departments, id);
    const old = department.sightings.find((each) => each.area === area);
    if (old?.turn === turn && men === null && old.men) continue;
    const squadrons = squadronsAt(state, area, enemyOf(at(scenario.departments, id).side));
    const sighting = { area, turn, men, detail, ships: squadrons.flatMap(({ ships }) => ships) };
    department.sightings = [...department.sightings.filter((each) => each !== old), sighting];
  }
}

/** Those who meet see each other exactly. */
export const meet = (
  umpire: Umpire,
  told: readonly DepartmentId[],
  area: AreaId,
  enemies: readonly Force[],
) => note(umpire, told, area, menIn(enemies), enemies.length > 0 ? detailOf(enemies) : null);

export function scout(
  umpire: Umpire,
  told: readonly DepartmentId[],
  area: AreaId,
  enemies: readonly Force[],
  troopers: number,
) {
  if (troopers < SCOUTS.presence) return;
  if (enemies.length === 0) return note(umpire, told, area, 0);
  const size = SIZE_STEP * Math.max(1, Math.round(menIn(enemies) / SIZE_STEP));
  note(
    umpire,
    told,
    area,
    troopers >= SCOUTS.size ? size : null,
    troopers >= SCOUTS.detail ? detailOf(enemies) : null,
  );
}
