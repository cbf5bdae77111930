// The urges of the generals who have one idea. Such a general still reckons the odds, digs in and guards his capital.
import { best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Judge } from './appraise';
import { type Board, holds } from './board';
import { isHeld, type Prize } from './prizes';
import { FAR } from './terrain';

/** VP for bringing one SP one link nearer to where the idea wants it. */
const PULL = 0.05;

const linksTo = ({ roads }: Prize, area: AreaId) => roads.links[area] ?? FAR;

const wanted = ({ prizes, mover, control }: Board) =>
  prizes.filter(
    (prize) => prize.side === mover.side && !(isHeld(prize) && control[prize.area] === mover.side),
  );

/** Everyone makes for the enemy's capital, or for his richest town if he has none. */
export const rush: Judge = (board) => {
  const { mover } = board;
  const goal = best(wanted(board).filter(isHeld), ({ vp }) => vp);
  if (!goal || holds(board, mover, goal.area)) return 0;
  return -PULL * sum(mover.camps, ({ area, mobile }) => mobile * linksTo(goal, area));
};

/** Everyone joins the largest stack, and stays with it. */
export const gather: Judge = ({ mover, terrain }) => {
  const stack = best(mover.camps, ({ mobile }) => mobile);
  return -sum(mover.camps, (camp) =>
    !stack || camp === stack
      ? 0
      : camp.foot * (4 + 3 * PULL * camp.mobile * terrain.between(stack.area, camp.area)),
  );
};

/** The cavalry rides off, and each corps makes on its own for the nearest place that pays. */
export const scatter: Judge = (board) => {
  const prizes = wanted(board);
  return -sum(board.mover.camps, ({ area, pieces, mobile, foot }) => {
    const links = Math.min(FAR, ...prizes.map((prize) => linksTo(prize, area)));
    const marchers = pieces.filter(({ garrison }) => !garrison);
    const riders = marchers.filter((piece) => piece.foot === 0).length;
    return 0.5 * riders + foot * (PULL * mobile * links + 0.5 * (marchers.length - riders - 1));
  });
};
