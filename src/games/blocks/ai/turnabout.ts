// The board as the enemy will find it, when the mover's battles are over.
import { OFF_MAP } from '../rules/state';
import { type Army, marchesThrough, muster } from './army';
import { type Board, controlAfter, feed, stacksOn } from './board';
import { copyPiece, NO_PATH } from './piece';
import { chanceIn, despoils, type Prize } from './prizes';

/** The enemy's board, and the VP that the mover has gained by prizes which it no longer shows. */
export function turnabout(board: Board): { next: Board; paid: number } {
  const { scenario, mover, waiter } = board;
  const control = controlAfter(board);
  const scored = mover.side !== scenario.campaign.first;
  let paid = 0;
  const prizes = board.prizes.filter((prize) => {
    const ours = prize.side === mover.side;
    const share =
      prize.kind === 'spoil'
        ? Number(ours && despoils(scenario, prize, mover))
        : payment(prize, ours ? mover : waiter, scored);
    paid += (ours ? share : -share) * prize.vp;
    return prize.kind === 'bounty' || share === 0;
  });
  const next: Board = {
    ...board,
    mover: rested(waiter, waiter.phases - 1),
    waiter: rested(mover, mover.phases),
    doctrine: { ...board.doctrine, rashness: 0 },
    control,
    prizes,
    gamble: -board.gamble,
    appetite: 0,
    overlooked: [],
  };
  const stacks = stacksOn(next);
  for (const { side, pieces } of [next.mover, next.waiter]) feed(scenario, { control, stacks }, side, pieces);
  // Supply is traced from the camps, and the camps must then be told of it.
  muster(next.mover);
  muster(next.waiter);
  return { next, paid };
}

function payment(prize: Prize, army: Army, scored: boolean): number {
  const { kind, area } = prize;
  if (kind === 'inroad') return Number(marchesThrough(army, area));
  if (!scored || (kind !== 'bounty' && kind !== 'once')) return 0;
  const there = chanceIn(prize, army);
  return kind === 'bounty' ? there : Number(there > 0.5);
}

function rested(army: Army, phases: number): Army {
  const pieces = army.pieces.map((piece) => {
    const copy = copyPiece(piece);
    // A block that has most likely been destroyed takes no further part.
    if (piece.foot > 0 && piece.foot < 0.5 && piece.sp < 1) copy.area = OFF_MAP;
    copy.path = NO_PATH;
    copy.from = copy.area;
    copy.links = 0;
    copy.paired = copy.bySea = false;
    return copy;
  });
  const copy = { ...army, pieces, phases, camps: [], campAt: army.campAt.map(() => null) };
  muster(copy);
  return copy;
}
