import type { View } from '../rules/view';
import { appraise } from './appraise';
import { arrears, banked } from './arrears';
import type { Board } from './board';
import { maximsOf } from './maxims';
import { edge } from './signs';

/** The `gamble` of a side that is sure to lose as things stand, with no time left. */
const GAMBLE = 0.5;
/** How much more such a side makes of its own prizes, and less of the enemy's. */
const DARING = 0.3;
/** A general fears losing his capital more than he hopes to take the enemy's. */
const [FEAR, HOPE] = [3, 0.7];
/** The share of a stronger enemy's appetite for battle by which a general holds back. */
const SHYNESS = 0.3;

/** The board as one sees it who must pass par, and gains nothing by passing it far. */
export function playedToTheScore(board: Board, view: View): Board {
  const { scenario, mover } = board;
  // Maxims and a well-placed commander guide his choices, but are not VP.
  const plain = { ...board, maxims: null, doctrine: { ...board.doctrine, seasoned: false } };
  const lead =
    banked(scenario, view, mover.side) + appraise(plain) + maximsOf(board).confidence * mover.phases;
  const behind = arrears(scenario, view.turn, mover.side, lead);
  const prizes = board.prizes.map((prize) => {
    const need = prize.side === mover.side ? behind : -behind;
    if (prize.kind !== 'sudden-death') return { ...prize, vp: prize.vp * (1 + DARING * need) };
    return { ...prize, vp: prize.vp * (prize.side === view.viewer ? HOPE : FEAR) * (1 + 0.6 * need) };
  });
  // With time in hand there is less need to gamble.
  const late = 1 - (0.7 * mover.phases) / scenario.campaign.turns;
  const appetite = view.viewer === mover.side ? appetiteOf(board) : 0;
  return { ...board, prizes, appetite, gamble: GAMBLE * late * (behind > 0 ? behind : behind / 2) };
}

/** Even losses favour an army that is both larger and quicker to refill. It seeks battle, and its enemy is shy of it. */
function appetiteOf({ mover, waiter, doctrine }: Board): number {
  const odds = edge(mover.mobile, waiter.mobile);
  if (odds * (mover.recruits - waiter.recruits) <= 0) return 0;
  return doctrine.attrition * odds * (odds > 0 ? 1 : SHYNESS);
}
