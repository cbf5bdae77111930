// What it is worth to dig, to burn a bridge, or to give a special rule's order.
import { at } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { SpecialAction, Work } from '../rules/actions';
import { bridgeAt } from '../rules/bridges';
import { fatigueCost, type Outlook, standingAt, threatTo } from './gains';
import { bestAttack } from './march-gains';
import { awayFrom, type Force } from './survey';
import { THUMB } from './thumb';

export function workGain(outlook: Outlook, force: Force, work: Work): number {
  const { side, jobs, distances, manpower } = outlook;
  const job = jobs.get(force.id);
  if (!job) return -1;
  const cost = 0.1 + fatigueCost(outlook, force) + 0.1 * force.unit.fatigue;
  const posted = job.defends && awayFrom(job.away, force.hex) <= 1;
  const pressed = Math.min(1, threatTo(outlook, side, force.hex) / (force.defence + 1));
  const settled = job.defends ? posted : awayFrom(job.away, force.hex) === 0;
  if (work.type === 'dig') return (settled ? THUMB.digging * manpower[side] * pressed : 0) - cost;
  const onOwnWay = distances[side].next(job.away, force.hex) === work.hex;
  if (work.type === 'special') return onOwnWay ? 0.5 * job.worth : -1;
  const bridge = bridgeAt(outlook.board, [force.hex, work.hex]);
  if (bridge?.kind === 'pontoon') return bridge.side === side ? -9 : 0.5 * job.prize;
  const strands = outlook.forces[side].some(({ id, hex }) => {
    const away = jobs.get(id)?.away;
    return (
      away &&
      awayFrom(away, force.hex) < awayFrom(away, work.hex) &&
      awayFrom(away, work.hex) <= awayFrom(away, hex)
    );
  });
  if (strands) return -9;
  const onTheirWay = outlook.goals.some(({ hexes }) => {
    const away = distances[enemyOf(side)].to(hexes);
    return awayFrom(away, work.hex) > awayFrom(away, force.hex);
  });
  const delays = !onOwnWay && onTheirWay && (posted || outlook.daysLeft === 0);
  return (delays ? THUMB.burning * job.worth * pressed : -0.5) - cost;
}

/** A special rule's action puts a unit in a hex, or gets it marching. */
export function specialGain(outlook: Outlook, order: SpecialAction): number {
  const { scenario, side, forces, jobs } = outlook;
  const force = forces[side].find(({ id }) => id === order.unit);
  const { hex } = order;
  if (hex === undefined) return force ? 0.3 * force.attack : 0;
  if (force) {
    const moved = standingAt(outlook, force, hex) - standingAt(outlook, force, force.hex);
    // Such a chance is lost once the unit has marched, so it comes first.
    return 4 * (moved + bestAttack(outlook, force, hex, 'prepared'));
  }
  const posts = [...jobs.values()].map(({ away }) => awayFrom(away, hex));
  return 4 + 0.5 * at(scenario.units, order.unit ?? 0).manpower - 0.1 * Math.min(30, ...posts);
}
