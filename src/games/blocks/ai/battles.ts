import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Action, ActionOf } from '../rules/actions';
import { cameTogether } from '../rules/battle';
import { withdrawalCost } from '../rules/prospects';
import { reactions } from '../rules/reaction';
import type { Battle } from '../rules/state';
import { facesIn, type View } from '../rules/view';
import { SP_PER_VP } from '../rules/scenario';
import { appraise, type Clash, clashesOn, judgeAfter, oddsOf, standing } from './appraise';
import type { Assault } from './assault';
import type { Board } from './board';
import { hitsOn } from './forecast';
import { rateOf } from './rates';

/** The least that holding a field is worth, in VP. */
const FIELD = 0.15;

/** The block whose coming does the attacker most harm, if any does. */
export function reactionFor(board: Board, view: View): Action {
  // The reaction is being made, so no battle may count on another.
  board.waiter.commanders = board.waiter.commanders.map((each) => ({ ...each, reaction: 0 }));
  const harm = ({ block, area }: ActionOf<'react'>) => {
    const piece = board.waiter.pieces.find(({ id }) => id === block);
    if (!piece) return -Infinity;
    const { area: from, dug } = piece;
    Object.assign(piece, { area, dug: false });
    const value = appraise(board);
    Object.assign(piece, { area: from, dug });
    return -value;
  };
  const reaction = best(reactions(board.scenario, view), harm);
  return reaction && harm(reaction) > -appraise(board) ? reaction : { type: 'no-reaction' };
}

/** The main force is the group that would be most missed: the strongest, and the one with furthest to come. */
export function mainForceFor(view: View, { area }: Battle): Action {
  const attackers = facesIn(view, area, view.active);
  const missed = (leader: (typeof attackers)[number]) =>
    sum(attackers, (block) =>
      cameTogether(block, leader) ? block.sp * (2 + (block.approach?.links ?? 1)) : 0,
    );
  return { type: 'main-force', block: (best(attackers, missed) ?? at(attackers, 0)).id };
}

/** The position once a battle has gone one way, with the changes given, and every other has gone its likelier way. */
function valueIf(
  board: Board,
  clashes: readonly Clash[],
  clash: Clash,
  won: boolean,
  changes: Partial<Clash>,
) {
  const settled = { ...clash, ...changes };
  const all = clashes.map((each) => (each === clash ? settled : each));
  return judgeAfter(board, all, standing, (each) => (each === settled ? won : each.odds.win > 0.5));
}

const UNFOUGHT: Assault = { win: 0, wipes: 0, attackerLoss: 0, defenderLoss: 0, exchange: 0 };

/** Weighs the rounds that are left against the pursuit and the ground that leaving now would cost. */
export function breaksOff(board: Board, view: View, { area, round }: Battle): boolean {
  const { mover } = board;
  const clashes = clashesOn(board);
  const clash = clashes.find(({ defenders }) => defenders.area === area);
  if (!clash) return false;
  const { attackers, defenders } = clash;
  const odds = oddsOf(board, clash, round);
  const [won, lost] = [
    valueIf(board, clashes, clash, true, { odds }),
    valueIf(board, clashes, clash, false, { odds }),
  ];
  // Nobody gives up a field for the sake of being somewhere else: he can march there next turn.
  const lift = Math.max(0, lost + FIELD - won);
  const fighting = lost + odds.win * (won + lift - lost) + odds.exchange + board.appetite * odds.defenderLoss;
  if (view.viewer === view.active) {
    const pursuers = defenders.pieces.filter(({ sp }) => sp > 0).length;
    const attackerLoss = hitsOn(
      sum(attackers, ({ sp }) => sp),
      pursuers,
    );
    const leaving = valueIf(board, clashes, clash, false, { odds: { ...UNFOUGHT, attackerLoss } });
    return fighting < leaving - (attackerLoss * rateOf(board.scenario, board.waiter.side)) / SP_PER_VP;
  }
  if (clash.retreat < 0 || board.terrain.lastDitch[area]) return false;
  if (withdrawalCost(board.scenario, view, board.waiter.side).surrenders === 'all') return false;
  const defenderLoss = hitsOn(defenders.mobile, attackers.length);
  const leaving = valueIf(board, clashes, clash, true, { odds: { ...UNFOUGHT, defenderLoss } });
  const vp =
    rateOf(board.scenario, mover.side) / SP_PER_VP + sum(mover.commanders, (each) => each.victoryBonuses);
  return fighting > leaving + lift + vp * (defenderLoss + defenders.sp - defenders.mobile);
}

export function retreatFor(board: Board, { area, retreats }: Battle): AreaId {
  const clashes = clashesOn(board);
  const clash = clashes.find(({ defenders }) => defenders.area === area);
  return (
    (clash &&
      best(retreats, (to) => -valueIf(board, clashes, clash, true, { retreat: to, odds: UNFOUGHT }))) ??
    at(retreats, 0)
  );
}
