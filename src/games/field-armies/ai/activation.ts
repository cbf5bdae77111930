// Which order to give now.
import { best } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { moveRefusal } from '../rules/move-refusal';
import { markersOf } from '../rules/spending';
import { sleighOf } from '../rules/state';
import { linesOf } from './foresight';
import { LEAST_GAIN, priceOf } from './programme';
import type { Force, Position } from './position';
import { reliefFor } from './relief';
import { sortieFor } from './sorties';
import type { Proposal, Staff } from './staff';

/** In VP: what an order must gain by waiting, and the most that a marker can promise and still be thrown away. */
const WORTH_WAITING = 0.8;
const DISPENSABLE = 0.3;

export function activation(staff: Staff): Action[] {
  const { scenario, board, side, temper } = staff.survey;
  const { position } = staff;
  const { left } = board.accounts[side];
  const price = priceOf(left, markersOf(board, side) - 1);
  const isLegal = ({ order }: Proposal) =>
    order.type === 'send' || moveRefusal(scenario, staff.view, order) === null;
  const ordersIn = (imagined: Position, force: Force) =>
    staff.proposals(imagined, force, left, price).filter(isLegal);
  const inPrivate = (order: Action): Action[] => (board.consulting ? [order] : [{ type: 'consult' }, order]);
  const enemyWaits = markersOf(board, enemyOf(side)) > 0;
  const quiet = {
    ...position,
    forces: position.forces.map((force) => (force.side === side ? force : { ...force, ready: false })),
  };
  const ready = staff.own().filter((force) => force.ready);
  const lists = ready.map((force) => ordersIn(position, force));
  const lines = temper.farSighted ? linesOf(staff, lists, price) : [];
  const finest = Math.max(...lines.map((line) => line?.total ?? 0));

  // `later` is what an army's move would be worth once the enemy can no longer answer it.
  const armies = ready.map((force, index) => {
    const line = lines[index];
    const proposal = line?.first ?? lists[index]?.[0];
    const now = proposal?.gain ?? 0;
    const later = temper.patient && enemyWaits ? (ordersIn(quiet, force)[0]?.gain ?? 0) : now;
    const regret = line ? finest - line.total : 0;
    const promise = sleighOf(board, force.id).markers > 1 ? -10 : Math.max(now, later);
    return { force, proposal, now, later, regret, promise };
  });
  const useful = armies.filter(({ now }) => now >= LEAST_GAIN / 2);
  const chosen = best(useful, ({ now, later, regret }) => now - later / 2 - regret * 2);
  // A strong army keeps its marker longest, since it can best answer what the enemy does.
  const spare = best(armies, ({ force, promise }) => -promise - force.might.value / 10);
  const canWait = enemyWaits && spare && markersOf(board, side) > 1;
  const isIdle = canWait && spare.promise < DISPENSABLE;
  // A sortie takes a marker that its army can spare, and RP that the best order leaves.
  const sorties = armies.flatMap(({ force, now, later }) => {
    const sortie = temper.detaches && left > (chosen?.proposal?.rp ?? 0) && sortieFor(staff, force);
    const forgone = sleighOf(board, force.id).markers > 1 ? 0 : Math.max(now, later, 0);
    return sortie ? { order: sortie.order, gain: sortie.gain - price - forgone } : [];
  });
  const sortie = best(sorties, ({ gain }) => gain);
  if (sortie && sortie.gain > LEAST_GAIN) return inPrivate(sortie.order);
  if (chosen?.proposal && !(isIdle && chosen.later > chosen.now + WORTH_WAITING)) {
    const { proposal } = chosen;
    const { order } = reliefFor(staff, position, proposal, left - proposal.rp, price) ?? proposal;
    return inPrivate(order);
  }
  // He looks again before he throws away a move that cannot be answered.
  if (temper.patient && !enemyWaits && temper.range < Infinity) return activation(staff.thorough());
  return [canWait ? { type: 'discard', army: spare.force.id } : { type: 'discard-all' }];
}
