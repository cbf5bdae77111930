// Orders that cost no initiative are given as soon as they are of use.
import { NOWHERE, sideIndex } from '../../../engine/hexes';
import { best, sum } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { layingSites } from '../rules/bridges';
import { dawnRides, mayRideWith } from '../rules/command';
import { isBarred, specialActions } from '../rules/decision';
import { groundOf } from '../rules/ground';
import { kindOfOrder } from '../rules/special-rule';
import type { LeaderId } from '../rules/state';
import type { Outlook } from './gains';
import { enemiesOf, type Force, gap } from './survey';

/** A unit whose way lies over an unbridged river bridges it. */
function pontoonOrder(
  { scenario, board, side, forces, jobs, distances }: Outlook,
  { id, hex }: Force,
): Action[] {
  const job = jobs.get(id);
  const next = job ? distances[side].next(job.away, hex) : NOWHERE;
  if (next === NOWHERE || groundOf(scenario, board).foot[sideIndex(scenario.hexes, hex, next)]) return [];
  const isOrdered = forces[side].some((other) => other.unit.laying === next && other.hex === hex);
  const able = !isOrdered && !board.hidden.includes(id) && layingSites(scenario, board, id).includes(next);
  return able ? [{ type: 'lay', unit: id, hex: next }] : [];
}

/** A leader rides where most of his men are in reach, and of such places the nearest to the enemy. */
function transferOrder(outlook: Outlook, leader: LeaderId): Action[] {
  const { scenario, board, side, forces } = outlook;
  const own = forces[side].filter(({ id }) => mayRideWith(scenario, leader, id));
  const meritOf = ({ at, attack }: Force) =>
    sum(own, (other) => (gap(at, other.at) <= 3 ? 1 + Number(gap(at, other.at) === 0) / 4 : 0)) +
    (attack > 0 && enemiesOf(outlook, side).some((enemy) => enemy.infantry && gap(at, enemy.at) === 1)
      ? 0.6
      : 0);
  const [now, chosen] = [own.find(({ id }) => id === board.leaders[leader]), best(own, meritOf)];
  if (!chosen || (now && meritOf(chosen) <= meritOf(now))) return [];
  return dawnRides(scenario, board, leader).includes(chosen.id)
    ? [{ type: 'transfer', leader, unit: chosen.id }]
    : [];
}

export function freeOrder(outlook: Outlook): Action | undefined {
  const { scenario, board, side, forces, daysLeft } = outlook;
  const orders: Action[] = specialActions(scenario, board).filter(
    (order) => kindOfOrder(scenario, order) === 'free',
  );
  for (const force of daysLeft > 0 ? forces[side] : []) orders.push(...pontoonOrder(outlook, force));
  for (const leader of board.hidden.length === 0 ? board.transferable : [])
    if (scenario.leaders[leader]?.side === side) orders.push(...transferOrder(outlook, leader));
  return orders.find((order) => !isBarred(scenario, board, order));
}
