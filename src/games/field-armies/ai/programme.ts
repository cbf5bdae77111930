// Budgeting the turn's RP among the armies.
import { best, lastOf, timesIn } from '../../../engine/lists';
import type { ArmyId } from '../rules/state';
import { type Force, forceAt } from './position';
import { reliefFor } from './relief';
import type { Proposal, Staff } from './staff';

const MOST_ORDERS = 12;
/** An order that gains less than this is mere shuffling. */
export const LEAST_GAIN = 0.12;
const DEAREST_RP = 0.45;

/** RP are dear when they are few for the armies that want them, and are lost if they are not spent. */
export const priceOf = (rp: number, rivals: number) =>
  DEAREST_RP * Math.min(Math.min(rivals, 4) / Math.max(rp, 1), 1) + 0.02;

/** The turn's orders, most rewarding first, for as long as the RP last. */
export function programme(staff: Staff, rp: number, costOfMarker: (nth: number) => number) {
  let { position } = staff;
  const orders: Proposal[] = [];
  const price = priceOf(rp, staff.own().length - 1);
  // An army's best order seldom gets better because another has moved, so only the leader is looked at again.
  const hopes = new Map<ArmyId, number>();
  const hopeOf = ({ id }: Force) => hopes.get(id) ?? Infinity;
  let fresh = new Map<ArmyId, Proposal | undefined>();
  while (orders.length < MOST_ORDERS) {
    const repeats = ({ id }: Force) =>
      timesIn(
        orders.map(({ force }) => force.id),
        id,
      );
    const able = staff
      .own(position)
      .filter(
        (force) =>
          force.ready &&
          force.id >= 0 &&
          repeats(force) < (force.box || staff.survey.temper.farSighted ? 3 : 1),
      );
    const force = best(able, hopeOf);
    const budget = rp - costOfMarker(orders.length);
    if (!force || hopeOf(force) < LEAST_GAIN || budget < 0) break;
    const wanted = fresh.get(force.id);
    if (wanted) {
      const spare = budget - wanted.rp - costOfMarker(orders.length + 1);
      const order = reliefFor(staff, position, wanted, spare, price) ?? wanted;
      orders.push(order);
      rp = budget - order.rp;
      position = best(order.futures, ({ chance }) => chance)?.position ?? position;
      hopes.delete(force.id);
      // An army that another has joined may now have something to do.
      const host = order.order.type === 'move' && forceAt(position, lastOf(order.order.path));
      if (host) hopes.delete(host.id);
      fresh = new Map();
    } else {
      const [first] = staff.proposals(position, force, budget, price);
      fresh.set(force.id, first);
      hopes.set(force.id, first?.gain ?? 0);
    }
  }
  return { orders, rp };
}
