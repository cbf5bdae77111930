// What a department writes down of the enemy.
import { at, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { commanderOf, menIn, squadronsAt } from './forces';
import type { Arm, DepartmentId, Force, Sighting } from './state';
import type { Umpire } from './umpire';

/** The troopers that it takes to see each thing. */
export const SCOUTS = { presence: 500, size: 1000, detail: 1500 };
const SIZE_STEP = 3000;
const RECENT = 2;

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
  seesRiver = true,
): void {
  const turn = state.turn + 1;
  for (const id of told) {
    const department = at(state.departments, id);
    const old = department.sightings.find((each) => each.area === area);
    const known = old?.turn === turn ? old : undefined;
    const enemy = enemyOf(at(scenario.departments, id).side);
    const ships = seesRiver
      ? squadronsAt(state, area, enemy).flatMap((each) => each.ships)
      : (known?.ships ?? []);
    const isVaguer = known?.men && !detail && (men === null || men === known.men);
    const sighting = isVaguer ? { ...known, ships } : { area, turn, men, detail, ships };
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

/** Enemies who were met are seen to go off to other areas, of which nothing else is learned. */
export function glimpse(
  umpire: Umpire,
  told: readonly DepartmentId[],
  enemies: readonly Force[],
  goneTo = ({ area }: Force) => area,
): void {
  for (const area of unique(enemies.map(goneTo))) {
    const there = enemies.filter((force) => goneTo(force) === area);
    note(umpire, told, area, menIn(there), detailOf(there), false);
  }
}

/** Those who lose a clash know only that somebody is there, so they keep a recent count. */
export function noteScreen(umpire: Umpire, told: readonly DepartmentId[], area: AreaId): void {
  const { departments, turn } = umpire.state;
  const hasCount = (id: DepartmentId) =>
    at(departments, id).sightings.some((each) => each.area === area && each.men && turn - each.turn < RECENT);
  note(
    umpire,
    told.filter((id) => !hasCount(id)),
    area,
    null,
    null,
    false,
  );
}

export function scout(
  umpire: Umpire,
  told: readonly DepartmentId[],
  area: AreaId,
  enemies: readonly Force[],
  troopers: number,
) {
  if (troopers < SCOUTS.presence) return;
  if (enemies.length === 0) {
    note(umpire, told, area, 0);
    return;
  }
  const size = SIZE_STEP * Math.max(1, Math.round(menIn(enemies) / SIZE_STEP));
  note(
    umpire,
    told,
    area,
    troopers >= SCOUTS.size ? size : null,
    troopers >= SCOUTS.detail ? detailOf(enemies) : null,
  );
}
