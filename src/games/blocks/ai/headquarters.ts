// A commander who can send help to a battle belongs with his army, and not with a detachment.
import { at, best } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { OFF_MAP } from '../rules/state';
import type { Commander } from './army';
import type { Board } from './board';
import { STEADILY } from './marching';
import { time } from './signs';

/** VP for having the whole army under his eye, early in a campaign. */
const OVERSIGHT = 2.5;
/** What men count for who are not in his own camp. Without it he would ride with any outpost between two corps. */
const ELSEWHERE = 0.7;

/** One who earns laurels must go where the fighting is. */
const isStaffOfficer = ({ reaction, victoryBonuses }: Commander) => reaction > 0 && victoryBonuses === 0;

/** The share of the mover's army that is near one of its pieces. */
function shareNear({ mover, terrain }: Board, place: number): number {
  const { area } = at(mover.pieces, place);
  if (area === OFF_MAP) return 0;
  const away = terrain.from(area);
  let near = 0;
  for (const camp of mover.camps)
    near += camp.mobile * (STEADILY[away[camp.area] ?? 0] ?? 0) * (camp.area === area ? 1 : ELSEWHERE);
  return near / (mover.mobile + 1);
}

export function headquartersValue(board: Board): number {
  let value = 0;
  for (const commander of board.mover.commanders) {
    if (!isStaffOfficer(commander)) continue;
    let share = 0;
    for (const place of commander.mounts) share = Math.max(share, shareNear(board, place));
    value += OVERSIGHT * share * time(board.mover.phases);
  }
  return value;
}

/** Before a plan that has been laid out is carried out, he changes to the block that will be nearest the army. */
export function remounts(board: Board): Action[] {
  return board.mover.commanders.filter(isStaffOfficer).flatMap(({ leader, mount, mounts }) => {
    const place = best(mounts, (each) => shareNear(board, each)) ?? mount;
    const better = shareNear(board, place) > shareNear(board, mount);
    return better ? { type: 'lead' as const, leader, block: at(board.mover.pieces, place).id } : [];
  });
}
