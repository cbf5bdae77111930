// What a side might do with the initiative.
import { NOWHERE, sideIndex } from '../../../engine/hexes';
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, SpecialAction, Work } from '../rules/actions';
import { isCautious, worksOf } from '../rules/activation';
import { strongestFirst } from '../rules/assault';
import { bridgeAt } from '../rules/bridges';
import { leadable, leadersOf, mayRideWith, partyOf } from '../rules/command';
import { isBarred, specialActions } from '../rules/decision';
import type { AttackKind, LeaderId, UnitId } from '../rules/state';
import { marchRisk } from '../rules/straggling';
import { canMarch, hasWeather } from '../rules/units';
import { groundOf } from '../rules/ground';
import { ANY_ZONE, has, OCCUPIED, presenceOf, targetsFrom } from '../rules/zones';
import { assaultOptions } from './assaults';
import { attackGain, fatigueCost, type Outlook, progressAt, standingAt, threatTo } from './gains';
import { type Option, option } from './marches';
import { awayFrom, enemiesOf, type Force, gap } from './survey';
import { THUMB } from './thumb';

/** The best attack by a force from a hex, if any is worth making. */
function bestAttack(outlook: Outlook, force: Force, hex: AreaId, kind: AttackKind): number {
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

/** What a march is worth before the roll: keeping out of zones, as a march alone, and with an attack at its end. */
interface Gains {
  wary: number;
  plain: number;
  fighting: number;
}

function marchGains(outlook: Outlook, force: Force): Gains {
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

function workGain(outlook: Outlook, force: Force, work: Work): number {
  const { side, jobs, distances, manpower } = outlook;
  const job = jobs.get(force.id);
  if (!job) return -1;
  const cost = 0.1 + fatigueCost(outlook, force) + 0.1 * force.unit.fatigue;
  const posted = job.defends && awayFrom(job.away, force.hex) <= 1;
  const pressed = Math.min(1, threatTo(outlook, side, force.hex) / (force.defence + 1));
  if (work.type === 'dig')
    return (
      (posted || (!job.defends && awayFrom(job.away, force.hex) === 0)
        ? THUMB.digging * manpower[side] * pressed
        : 0) - cost
    );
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
  return (
    (!onOwnWay && onTheirWay && (posted || outlook.daysLeft === 0)
      ? THUMB.burning * job.worth * pressed
      : -0.5) - cost
  );
}

/** A special rule's action puts a unit in a hex, or gets it marching. */
function specialGain(outlook: Outlook, order: SpecialAction): number {
  const { scenario, side, forces, jobs } = outlook;
  const force = forces[side].find(({ id }) => id === order.unit);
  const { hex } = order;
  if (hex === undefined) return force ? 0.3 * force.attack : 0;
  // Such a chance is lost once the unit has marched, so it comes first.
  if (force)
    return (
      4 *
      (standingAt(outlook, force, hex) -
        standingAt(outlook, force, force.hex) +
        bestAttack(outlook, force, hex, 'prepared'))
    );
  const posts = [...jobs.values()].map(({ away }) => awayFrom(away, hex));
  return 4 + 0.5 * at(scenario.units, order.unit ?? 0).manpower - 0.1 * Math.min(30, ...posts);
}

function leadOf({ scenario, board }: Outlook, leader: LeaderId, units: UnitId[], works: Work[]): Action {
  const joins = units.includes(at(board.leaders, leader)) ? undefined : strongestFirst(board, units)[0];
  const mayJoin = (unit: UnitId) =>
    mayRideWith(scenario, leader, unit) &&
    !partyOf(scenario, board, leader, unit).some((each) =>
      isBarred(scenario, board, { type: 'transfer', leader: each, unit }),
    );
  const lead = { type: 'lead', leader, units, ...(works.length > 0 && { works }) } as const;
  return joins !== undefined && units.length > 1 && mayJoin(joins) ? { ...lead, joins } : lead;
}

/** With `all`, some that only a trial would find to be good. */
export function activationOptions(outlook: Outlook, all: boolean): Option[] {
  const { scenario, board, side, forces } = outlook;
  const options = [option(0, { type: 'pass' })];
  const gains = new Map<UnitId, Gains & { work?: Work; working: number }>();
  for (const force of forces[side]) {
    const unit = force.id;
    if (!canMarch(scenario, board, unit)) continue;
    const works = worksOf(scenario, board, unit).map((work) => option(workGain(outlook, force, work), work));
    const work = best(works, ({ gain }) => gain);
    const { wary, plain, fighting } =
      force.attack > 0 ? marchGains(outlook, force) : { wary: -1, plain: -1, fighting: -1 };
    gains.set(unit, {
      wary,
      plain,
      fighting,
      work: work?.actions[0] as Work | undefined,
      working: work?.gain ?? -1,
    });
    options.push(option(force.marches > 0 ? fighting : plain, { type: 'march', unit }), ...works);
  }
  for (const leader of leadersOf(scenario, side)) {
    const able = leadable(scenario, board, leader);
    if (able.length === 0) continue;
    const gainOf = (unit: UnitId) =>
      gains.get(unit)?.[isCautious(scenario, leader) ? 'wary' : 'fighting'] ?? 0;
    const workOf = (unit: UnitId) => gains.get(unit)?.working ?? 0;
    const diggers = able.filter(
      (unit) => gains.get(unit)?.work?.type === 'dig' && workOf(unit) > Math.max(0, gainOf(unit)),
    );
    const keen = able.filter((unit) => gainOf(unit) > 0 && !diggers.includes(unit));
    const lead = (units: UnitId[], dig: UnitId[] = []) => {
      const gain = (1 + THUMB.leading) * sum(units, gainOf) + sum(dig, workOf);
      options.push(
        option(
          gain,
          leadOf(
            outlook,
            leader,
            units,
            dig.map((unit) => ({ type: 'dig', unit })),
          ),
        ),
      );
    };
    if (keen.length + diggers.length > 0) lead(keen, diggers);
    const fit = able.filter((unit) => at(scenario.units, unit).arm !== 'artillery');
    if ((all || keen.length === 0) && keen.length < fit.length) lead(fit);
    if (all && able.length > 1 && outlook.daysLeft === 0)
      for (const unit of keen.length > 0 ? keen : fit) lead([unit]);
    options.push(...assaultOptions(outlook, leader));
  }
  for (const order of specialActions(scenario, board))
    options.push(option(specialGain(outlook, order), order));
  return options.filter(({ actions }) => !isBarred(scenario, board, at(actions, 0)));
}
