// Rules of thumb for what a hex, a march or an attack is worth, in points.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { oddsOf, prospectsOf } from '../rules/odds';
import { type Attack, type Board, MOST_FATIGUE } from '../rules/state';
import { fortAt } from '../rules/units';
import type { Job, Jobs } from './jobs';
import { awayFrom, chanceToReach, enemiesOf, type Force, gap, type Survey } from './survey';
import { THUMB } from './thumb';

/** One side's outlook. */
export interface Outlook extends Survey {
  side: Side;
  jobs: Jobs;
}

/** What a force's job is worth from so many movement points away. */
export function progressAt({ range }: Force, { worth, slack }: Job, points: number): number {
  const left = points - slack;
  if (left <= 0) return worth;
  const nearness = (THUMB.closing / (1 + left / 4) + 1 / (1 + left / THUMB.distance)) / (1 + THUMB.closing);
  return (worth * nearness * chanceToReach(range + 3, left)) / (1 + THUMB.arrival);
}

/** What a side's infantry scores just by standing in a hex. */
function scoreAt({ goals, distances, daysLeft }: Survey, side: Side, { infantry, unit }: Force, hex: AreaId) {
  let score = 0;
  for (const goal of goals) {
    if (!infantry || goal.side !== side || goal.kind === 'control' || goal.kind === 'place') continue;
    if (!unit.demoralised && awayFrom(distances[side].to(goal.hexes), hex) === 0) score += goal.worth;
  }
  return score / (1 + 2 * daysLeft);
}

/** The strength that the enemy could bring against a hex today. His units mostly attack one at a time. */
export function threatTo(survey: Survey, side: Side, hex: AreaId): number {
  const place = at(survey.axes, hex);
  let all = 0;
  let most = 0;
  for (const enemy of enemiesOf(survey, side)) {
    const away = gap(enemy.at, place);
    if (away > 6) continue;
    const readiness = enemy.marches > 0 ? 1 : survey.daysLeft > 0 ? 0.4 : 0;
    const threat = (enemy.attack * readiness) / (away <= 1 ? 1 : 0.4 + 0.45 * away);
    all += threat;
    most = Math.max(most, threat);
  }
  return 0.65 * most + 0.35 * all;
}

/** The share of a prize that it is worth to close with an enemy in the way, and more to be on his far side. */
function pressureAt(outlook: Outlook, force: Force, hex: AreaId, { away }: Job): number {
  const { axes, forces, side } = outlook;
  const place = at(axes, hex);
  let pressure = 0;
  for (const enemy of enemiesOf(outlook, side)) {
    if (!enemy.infantry || gap(enemy.at, place) !== 1) continue;
    if (awayFrom(away, enemy.hex) <= awayFrom(away, hex)) pressure = THUMB.contact;
    for (const friend of forces[side])
      if (friend !== force && gap(friend.at, enemy.at) === 1 && gap(friend.at, place) === 2)
        return THUMB.flank;
  }
  return pressure;
}

/** Whether a hex is the far end of one of the side's pontoons. */
const isBridgehead = ({ board, side }: Outlook, hex: AreaId, { away }: Job) =>
  board.bridges.some(
    (bridge) =>
      bridge.kind === 'pontoon' &&
      bridge.side === side &&
      bridge.ends.includes(hex) &&
      bridge.ends.some((end) => awayFrom(away, end) > awayFrom(away, hex)),
  );

/** More than this in one hex only blocks the road. */
const CROWD = 30;

/** What it is worth for a force to stand in a hex. */
export function standingAt(outlook: Outlook, force: Force, hex: AreaId): number {
  const { side, jobs, forces, manpower } = outlook;
  const job = jobs.get(force.id);
  const place = at(outlook.axes, hex);
  let stacked = 0;
  let beside = 0;
  for (const friend of forces[side]) {
    if (friend === force) continue;
    if (friend.hex === hex) stacked += friend.defence;
    else if (gap(friend.at, place) === 1) beside += friend.defence;
  }
  const own = hex === force.hex ? force.defence : force.attack;
  const threat = threatTo(outlook, side, hex);
  const exposure = Math.min(1.5, Math.max(0, threat / (own + stacked + 0.3 * beside + 0.5) - 0.7) / 2);
  const danger =
    THUMB.danger *
    exposure *
    (force.infantry ? 1 : 0.4) *
    manpower[side] *
    Math.min(1, 0.2 + 0.1 * force.unit.manpower);
  const score = scoreAt(outlook, side, force, hex) * (THUMB.standing - THUMB.risking * exposure);
  const safe = score - danger;
  if (!job) return safe;
  const works = hex === force.hex && job.defends ? THUMB.works * (force.defence - force.attack) : 0;
  const crowding = stacked > CROWD ? THUMB.crowding * job.worth : 0;
  const presses = threat > 0 && stacked < CROWD && !job.defends;
  const flank = presses ? (pressureAt(outlook, force, hex, job) * job.prize) / (stacked > 0 ? 2 : 1) : 0;
  const guards = threat > 0 && stacked < threat && isBridgehead(outlook, hex, job);
  const post = works + flank + (guards ? THUMB.bridgehead * job.prize : 0) - crowding;
  return safe + post + progressAt(force, job, awayFrom(job.away, hex));
}

/** What a level of fatigue costs a force, beside the straggling. */
export function fatigueCost({ side, goals, daysLeft }: Outlook, force: Force): number {
  const fresh = sum(goals, (goal) =>
    goal.kind === 'fresh' && goal.side === side && force.infantry ? Math.abs(goal.line.vp) : 0,
  );
  return daysLeft > 0 ? THUMB.tiring * force.unit.fatigue : 0.5 * fresh;
}

/** `board` has the attackers where they attack from. */
export function attackGain(outlook: Outlook, board: Board, attack: Attack): number {
  const { scenario, side, jobs, forces, manpower, daysLeft } = outlook;
  const { attackers, target } = attack;
  const enemy = enemyOf(side);
  const odds = oddsOf(scenario, board, attack);
  const { wins, routs, attackerLoss, defenderLoss, fatigue, disorganised } = prospectsOf(board, attack, odds);
  let [won, tired, men] = [0, 0, 0];
  for (const force of forces[side]) {
    if (!attackers.includes(force.id)) continue;
    const job = jobs.get(force.id);
    const [here, there] = [at(board.units, force.id).hex, target].map((hex) =>
      job ? awayFrom(job.away, hex) : 0,
    );
    if (job && (there === 0 || (there ?? 0) < (here ?? 0)))
      won = Math.max(won, job.prize * (there === 0 && force.infantry ? THUMB.taking : THUMB.clearing));
    const spent = Math.min(fatigue, MOST_FATIGUE - force.unit.fatigue);
    tired += spent * (fatigueCost(outlook, force) + THUMB.spending * (job?.worth ?? 0));
    men += force.unit.manpower;
  }
  let [routed, theirMen] = [0, 0];
  for (const force of forces[enemy]) {
    if (force.hex !== target) continue;
    won += 0.7 * scoreAt(outlook, enemy, force, target);
    routed += 0.3 * scoreAt(outlook, enemy, force, target);
    theirMen += force.unit.manpower;
  }
  if (fortAt(scenario, board, target) === 'fort') won += 2;
  const covered = odds.flank.filter(({ by }) => by).length;
  const pursuit = wins * Math.min(theirMen, Math.max(0, covered - 4) * THUMB.pursuit);
  const disorder = (daysLeft > 0 ? 1 : 0.5) * THUMB.disorder * manpower[side];
  return (
    wins * won +
    routs * routed +
    (defenderLoss + pursuit) * manpower[enemy] -
    attackerLoss * manpower[side] +
    disorder * (wins * theirMen * 1.5 - disorganised * men) -
    tired
  );
}
