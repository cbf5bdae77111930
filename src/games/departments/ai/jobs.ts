// What a force could do: take a place, hold one, join a larger force, or raid.
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { isCavalry, menOf, routeOf } from '../rules/forces';
import { raidMilesFrom, type Routes, routesFrom } from '../rules/routes';
import { hasRail, holderOf, isBase } from '../rules/scenario';
import { type Command, DAYS, type Force, type Step } from '../rules/state';
import { canFeedOver, NEEDS_SUPPLY } from '../rules/supply';
import { type Given, isHostile, type Job, jobAt, soon } from './gains';
import { marchBetween } from './marches';
import type { Survey } from './place';
import { linesOf } from './survey';
import { THUMB } from './thumb';

/** Behind a large army: the railroad that it is thought to be fed by. */
function raidFor({ scenario, view, side, enemies }: Survey, force: Force): Job[] {
  const inRange = raidMilesFrom(scenario, force.area, view.board);
  return enemies.flatMap(({ area: front, men, age }) => {
    if (men < NEEDS_SUPPLY || age === null || at(scenario.values, front) > 0) return [];
    const behind = at(scenario.map.rails, front).filter(
      (area) =>
        inRange.has(area) &&
        hasRail(scenario, area) &&
        view.board.damage[area] === 0 &&
        holderOf(scenario, view.board, area) === enemyOf(side),
    );
    const area = best(behind, (each) => marchBetween(scenario, force.area, each));
    return area === undefined ? [] : { kind: 'raid', area, chance: 1, gain: (THUMB.raiding * men) / 1000 };
  });
}

/** They end at any enemy who could stop the force, and pass through no neutral country. */
export function routesOf({ scenario, places }: Survey, command: Command, force: Force): Routes {
  const men = menOf(force);
  const isClosed = (area: AreaId) => {
    const place = places.get(area);
    // Boats that are stopped in neutral waters put their men ashore.
    if (command.board.control[area] === null) return true;
    return !!place && (place.isSeen || place.enemy > men / 3);
  };
  return routesFrom(scenario, command, force, { isClosed, longest: 5 * DAYS });
}

const LIKELIEST = 8;

/** A route is the better for being begun, and the worse for each enemy area that it must cross to reach its goal. */
function meritOf(survey: Survey, force: Force, route: readonly Step[], { kind, area }: Job): number {
  const { scenario, view, side } = survey;
  const { board } = view;
  const isHeld = (each: AreaId) => holderOf(scenario, board, each) === side;
  const depth = sum(route.slice(0, -1), ({ to, by }) => (isHeld(to) ? 0 : by === 'march' ? 1 : 0.3));
  const merit = THUMB.depth ** depth * (route[0]?.to === routeOf(force)[0]?.to ? THUMB.keeping : 1);
  if (kind !== 'take' || menOf(force) < NEEDS_SUPPLY) return merit;
  // Follows the depots that could be built along the way.
  const { depots } = linesOf(survey, force.department);
  const isFed = (each: AreaId) =>
    depots.has(each) || (isBase(scenario, board, side, each) && (isHeld(each) || each === area));
  let [from, fed] = [force.area, isFed(force.area)];
  for (const { to } of route) {
    fed = isFed(to) || (fed && canFeedOver(scenario, from, to));
    from = to;
  }
  return fed ? merit : merit * THUMB.unfed;
}

/** The best first. To stay where it is, is always among them. */
export function jobsFor(survey: Survey, force: Force, { days, to }: Routes, given: Given): Job[] {
  const men = menOf(force);
  const daysTo = (area: AreaId) => (area === force.area ? 0 : at(days, area));
  const jobs: Job[] = isCavalry(force) ? raidFor(survey, force) : [];
  for (const place of survey.places.values()) {
    const { area } = place;
    // A large army must stop on its way to build depots.
    const march = daysTo(area);
    const delay = men >= NEEDS_SUPPLY && isHostile(survey, place) ? Math.max(0, march - 20) / 2 : 0;
    if (
      march > survey.daysLeft ||
      !(area === force.area || place.threat || place.isAsked || isHostile(survey, place))
    )
      continue;
    const job = jobAt(survey, place, force, march + delay, given);
    if (job.gain > 0 || area === force.area) jobs.push(job);
  }
  for (const { force: host, job } of given) {
    const place = survey.places.get(job.area);
    // A host that is going to hold a place is met there.
    const area = job.kind === 'hold' && host.area !== force.area ? job.area : host.area;
    const march = daysTo(area);
    if (
      !place ||
      job.kind === 'join' ||
      job.kind === 'raid' ||
      host.besieged ||
      march + (march > 0 ? DAYS : 0) > survey.daysLeft
    )
      continue;
    const onward = marchBetween(survey.scenario, host.area, job.area);
    const joined = given.flatMap((each) =>
      each.force === host || each.job.host === host.id ? each.force.brigades : [],
    );
    const gainWith = (brigades: Force['brigades']) =>
      jobAt(survey, place, { ...host, brigades }, onward, []).gain;
    const added = gainWith([...joined, ...force.brigades]) - gainWith(joined);
    const gain = Math.max(added, (THUMB.gathering * men) / 1000) * soon(march);
    jobs.push({ kind: 'join', area, host: host.id, chance: job.chance, gain });
  }
  // With nothing better to do, it goes to a team-mate's army that faces the enemy.
  const army = best(survey.friends, ({ area, men: theirs }) =>
    theirs > men ? theirs * soon(daysTo(area)) : 0,
  );
  if (
    army &&
    army.men > men &&
    daysTo(army.area) + DAYS < survey.daysLeft &&
    survey.enemies.some(
      ({ area, men: theirs }) => theirs > army.men / 2 && marchBetween(survey.scenario, area, army.area) < 25,
    )
  )
    jobs.push({
      kind: 'join',
      area: army.area,
      chance: 1,
      gain: ((THUMB.gathering * men) / 2000) * soon(daysTo(army.area)),
    });
  // One that stands in the enemy's way can still be sent for later.
  const isPosted = (survey.places.get(force.area)?.threat?.chance ?? 0) > THUMB.threat / 2;
  for (const job of jobs)
    if (isPosted && job.kind === 'hold' && job.area === force.area)
      job.gain += (job.chance * THUMB.gathering * men) / 1000;
  // Routes are dear, so only the likeliest jobs have theirs looked at.
  jobs.sort((a, b) => b.gain - a.gain);
  for (const [index, job] of jobs.entries())
    if (job.area !== force.area && job.kind !== 'raid')
      job.gain *= index < LIKELIEST ? meritOf(survey, force, to(job.area), job) : 0;
  if (!jobs.some(({ area }) => area === force.area))
    jobs.push({ kind: 'hold', area: force.area, chance: 1, gain: 0 });
  return jobs.sort((a, b) => b.gain - a.gain);
}
