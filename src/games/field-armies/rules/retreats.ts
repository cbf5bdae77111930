import { at } from '../../../engine/lists';
import { type AreaId, goalOf, linkBetween } from '../../../engine/map';
import { isBarred, isDefended, areasBesideEnemy } from './ground';
import type { Scenario } from './scenario';
import { battleOf, type Board, sleighOf } from './state';

export interface Retreat {
  /** From the army's own area. */
  path: readonly AreaId[];
  /** One for each area linked to an enemy army. */
  hits: number;
}

/** Every legal retreat: clean ones if there are any, else those that cost hits, else any that fall short. */
export function retreatsOf(scenario: Scenario, board: Board, retreat = battleOf(board).retreat): Retreat[] {
  if (!retreat) return [];
  const { side, area } = sleighOf(board, retreat.army);
  const watched = areasBesideEnemy(scenario, board, side);
  let retreats: Retreat[] = [{ path: [area], hits: 0 }];
  for (let step = 0; step < retreat.areas; step++) {
    const longer = retreats.flatMap(({ path, hits }) =>
      at(scenario.map.exits, at(path, step))
        .filter(({ to }) => !path.includes(to) && !retreat.behind.includes(to) && board.control[to] !== null)
        .filter(({ to, link }) => !isDefended(board, side, to) && !isBarred(scenario, board, side, link))
        .map(({ to }) => ({ path: [...path, to], hits: hits + (watched.has(to) ? 1 : 0) })),
    );
    if (longer.length === 0 && step === 0) return [];
    if (longer.length === 0) break;
    retreats = longer;
  }
  const preferences = [
    ({ hits }: Retreat) => hits === 0,
    // Two areas means two areas away, and a retreat is not an invasion.
    (each: Retreat) => each.path.length < 3 || !linkBetween(scenario.map, area, goalOf(each)),
    (each: Retreat) => board.control[goalOf(each)] === side,
  ];
  return preferences.reduce((open, prefer) => (open.some(prefer) ? open.filter(prefer) : open), retreats);
}

export function retreatAlong(scenario: Scenario, board: Board, path: readonly AreaId[]): Retreat | undefined {
  return retreatsOf(scenario, board).find((each) => each.path.join() === path.join());
}
