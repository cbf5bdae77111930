// Trying the best few plans against the enemy's best answer, and the answer to that.
import { at } from '../../../engine/lists';
import { idleCommand } from '../rules/state';
import { appraise, type Judge, standing } from './appraise';
import { type Board, holds } from './board';
import { manoeuvresOn, movesInfantry } from './manoeuvres';
import { optionsOn } from './options';
import { Search, type Tried } from './search';
import { turnabout } from './turnabout';

/** How far he trusts an imagined answer over his first judgement. Each errs in its own way. */
const TRUST = 0.6;
/** An answer's cost grows a little faster than the square of the pieces. A doctrine's allowance is for this many. */
const FEW_PIECES = 15;
/** The share of a plan's appraisals that an answer may use. */
const BREVITY = 1 / 7;

export class Foresight {
  private answers: number;

  constructor(
    private readonly board: Board,
    private readonly search: Search,
  ) {
    const pieces = board.mover.pieces.length + board.waiter.pieces.length;
    this.answers = board.doctrine.answers * Math.min(1, (FEW_PIECES / pieces) ** 2.2);
  }

  /** Each round looks one turn further at the better half of the plans, for as long as the allowance lasts. */
  wisest(plans: readonly Tried[]): Tried {
    for (let plies = 1; plies <= this.board.doctrine.plies && plans.length > 1; plies++) {
      const tested = plans.flatMap((plan) => {
        const value = this.valueOf(plan, plies);
        return value === null ? [] : { ...plan, value };
      });
      if (tested.length < 2) break;
      plans = tested.sort((a, b) => b.value - a.value).slice(0, Math.ceil(tested.length / 2));
    }
    return at(plans, 0);
  }

  /** Null if the allowance ran out. */
  private valueOf(plan: Tried, plies: number): number | null {
    const value = this.search.layOut(plan) + appraise(this.board, this.judge(plies));
    return this.answers < 0 ? null : value;
  }

  private judge(plies: number): Judge {
    if (plies === 0) return standing;
    return (board) => {
      const glance = standing(board);
      if (isOver(board) || --this.answers < 0) return glance;
      const { next, paid } = turnabout(board);
      const command = { ...idleCommand(), cap: next.mover.cap };
      const options = optionsOn(next, { command, screened: [], onward: () => undefined });
      const search = new Search(next, command, options, board.doctrine.budget * BREVITY);
      const answer = search.sketch(manoeuvresOn(next, options).filter(movesInfantry(next)));
      const reply = search.layOut(answer) + appraise(next, this.judge(plies - 1));
      return (1 - TRUST) * glance + TRUST * (paid - reply);
    };
  }
}

function isOver(board: Board): boolean {
  const { mover, waiter, prizes } = board;
  return (
    waiter.phases === 0 ||
    prizes.some(
      ({ kind, side, area }) => kind === 'sudden-death' && side === mover.side && holds(board, mover, area),
    )
  );
}
