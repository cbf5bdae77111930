// What it is worth to march a unit, before the roll.
import { NOWHERE, sideIndex } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { groundOf } from '../rules/ground';
import type { AttackKind } from '../rules/state';
import { marchRisk } from '../rules/straggling';
import { hasWeather } from '../rules/units';
import { ANY_ZONE, has, OCCUPIED, presenceOf, targetsFrom } from '../rules/zones';
import { attackGain, fatigueCost, type Outlook, standingAt } from './gains';
import { awayFrom, enemiesOf, type Force, gap } from './survey';
import { THUMB } from './thumb';

/** The best attack by a force from a hex, if any is worth making. */
export function bestAttack(outlook: Outlook, force: Force, hex: AreaId, kind: AttackKind): number {
  const { scenario, board } = outlook;
  const targets = force.attack > 0 ? targetsFrom(scenario, board, force.id, hex) : [];
  if (targets.length === 0) return 0;
  const there =
    hex === force.hex ? board : { ...board, units: board.units.with(force.id, { ...force.unit, hex }) };
  return Math.max(
    0,
    ...targets.map((target) => attackGain(outlook, there, { attackers: [force.id], target, kind })),
  );
}

/** Where a usual march along its way would take a force, and the points that it would have left. */
function usualStop({ scenario, board, side, jobs, distances }: Outlook, force: Force): [AreaId, number] {
  const job = jobs.get(force.id);
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const [own, { foot }] = [presenceOf(scenario, board, side), groundOf(scenario, board)];
  let [hex, points] = [force.hex, force.pace];
  while (job && (hex === force.hex || !has(enemy, hex, ANY_ZONE))) {
    const next = distances[side].next(job.away, hex);
    if (next === NOWHERE || has(enemy, next, OCCUPIED)) break;
    const cost =
      (foot[sideIndex(scenario.hexes, hex, next)] || Infinity) + (has(own, next, OCCUPIED) ? 2 : 0);
    if (cost === Infinity) break;
    if (hex !== force.hex && cost > points) break;
    [hex, points] = [next, points - cost];
  }
  return [hex, points];
}

/** Keeping out of zones, as a march alone, and with an attack at its end. */
export interface Gains {
  wary: number;
  plain: number;
  fighting: number;
}

export function marchGains(outlook: Outlook, force: Force): Gains {
  const { scenario, board, side, manpower, daysLeft, jobs } = outlook;
  const { fatigue, laying } = force.unit;
  const [hex, left] = usualStop(outlook, force);
  const here = standingAt(outlook, force, force.hex);
  const onward = hex === force.hex ? 0 : standingAt(outlook, force, hex) - here;
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const wary = has(enemy, hex, ANY_ZONE) ? 0 : Math.max(0, onward);
  let moved = Math.max(0, onward);
  if (enemiesOf(outlook, side).some((each) => gap(each.at, force.at) <= 2 && each.infantry)) {
    const { foot } = groundOf(scenario, board);
    for (let index = force.hex * 6; index < force.hex * 6 + 6; index++) {
      const next = at(scenario.hexes.around, index);
      if (foot[index] && !has(enemy, next, OCCUPIED))
        moved = Math.max(moved, standingAt(outlook, force, next) - here - 0.03 * force.attack);
    }
  }
  const attacks = hex !== force.hex && !hasWeather(board, 'fog');
  const onArrival = attacks ? onward + bestAttack(outlook, force, hex, left >= 2 ? 'normal' : 'hasty') : 0;
  const onTheSpot = bestAttack(outlook, force, force.hex, 'prepared');
  const risk = marchRisk(scenario, board, force.id);
  const job = jobs.get(force.id);
  // A march that there is time for tomorrow is worth less than its men.
  const pressing = job && daysLeft === 0 ? 0.4 : 1;
  const cost =
    THUMB.marching +
    // Fatigue that must be spent to reach the goal is no reason to wait.
    (daysLeft === 0 && job && awayFrom(job.away, force.hex) > 0 ? 0 : fatigueCost(outlook, force)) +
    pressing * manpower[side] * THUMB.straggling * (risk.loss + 0.05 * risk.disorganised * force.attack) +
    (daysLeft > 0 && fatigue === 3 ? 0.3 + 0.02 * force.attack : 0) +
    (laying === NOWHERE ? 0 : 9) +
    // A defender who stays fresh digs in tonight.
    (job?.defends && force.infantry && daysLeft > 0 && fatigue === 0
      ? THUMB.resting * manpower[side] * force.attack
      : 0);
  return { wary: wary - cost, plain: moved - cost, fighting: Math.max(moved, onArrival, onTheSpot) - cost };
}
