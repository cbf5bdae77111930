import type { Moment, Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, seatOf } from '../engine/seat';
import { orderFor } from '../engine/standing-orders';

export interface FileCount {
  /** How often the game would have changed hands. */
  changes: number;
  /** The most in one turn. A change belongs to the turn of the question that it is for. */
  worstTurn: number;
}

/**
 * Adds to `count` the files of one game, if every seat played by file, with its standing orders as they come or with
 * none. It is shown each question, and changes no answer.
 */
export function fileCounter<T extends RulesetTypes>(
  referee: Referee<T>,
  count: FileCount,
  withOrders: boolean,
) {
  const ahead = referee.rules.hints.standing?.ahead;
  /** The stage for which each seat left orders ahead, when it last sent the game. */
  const left = new Map<Seat, string | undefined>();
  let holder: Seat | undefined;
  let [turn, inTurn] = [NaN, 0];

  function isAnswered(moment: Moment<T>, seat: Seat): boolean {
    const view = referee.viewOfAsked(moment);
    const stage = left.get(seat);
    return (!!stage && stage === ahead?.stage(view)?.key) || !!orderFor(referee.rules, view, {}, true);
  }

  return (moment: Moment<T>): void => {
    if (!moment.decision) return;
    const asked = seatOf(moment.decision);
    holder ??= asked;
    if (asked === holder || (withOrders && isAnswered(moment, asked))) return;
    if (withOrders && ahead) left.set(holder, ahead.stage(referee.view(moment.position, holder))?.key);
    holder = asked;
    inTurn = moment.view.turn === turn ? inTurn + 1 : 1;
    turn = moment.view.turn;
    count.changes += 1;
    count.worstTurn = Math.max(count.worstTurn, inTurn);
  };
}
