// Ground that a general does not walk away from.
import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import type { Board } from './board';
import { PACE } from './marching';
import type { Threats } from './threats';

/** So great a fortress is a capital, even in a campaign that its fall does not end. */
const CAPITAL_WALLS = 3;
/** Beyond these odds a capital is too thinly held, whatever the chance of its falling in one turn. */
const SAFE_ODDS = 2;
/** VP that it costs at twice those odds. */
const THIN_GUARD = 3;
/** The share of an objective's VP that it costs to leave it for the enemy to walk into. */
const DESERTION = 0.35;

/** The lessons think little of giving up what can be retaken, and so would march an army to and fro between two towns. */
export function postsValue(board: Board, { blow }: Threats): number {
  const { mover, waiter, control, terrain } = board;
  let value = 0;
  for (const { kind, side, area, vp, roads } of board.prizes) {
    if (control[area] !== mover.side || waiter.phases === 0) continue;
    const post = mover.campAt[area];
    const isCapital =
      kind === 'sudden-death' || (kind === 'objective' && at(terrain.walls, area) >= CAPITAL_WALLS);
    if (isCapital && side === waiter.side) {
      let near = 0;
      for (const camp of waiter.camps) if ((roads.links[camp.area] ?? Infinity) <= PACE) near += camp.mobile;
      let guard = post?.sp ?? 0;
      for (const camp of mover.camps) if (roads.links[camp.area] === 1) guard += camp.mobile;
      value -= THIN_GUARD * clamp(near / (guard + 1) / SAFE_ODDS - 1);
    }
    if (kind === 'objective' && !post?.foot) {
      const left = mover.pieces.some(({ foot, path }) => foot > 0.5 && path[0] === area);
      if (left) value -= DESERTION * vp * (blow[area] ?? 0);
    }
  }
  return value;
}
