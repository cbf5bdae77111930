// What a force could do, and what each job is worth by rule of thumb, in points.
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { experienceAmong, isCavalry, menOf, routeOf } from '../rules/forces';
import { raidMilesFrom, type Routes, routesFrom } from '../rules/routes';
import { hasRail, holderOf, isBase } from '../rules/scenario';
import { type Command, DAYS, type Force, type Id, type Step, type View } from '../rules/state';
import { canFeedOver, NEEDS_SUPPLY } from '../rules/supply';
import { MOST_RATIONS } from '../rules/works';
import { marchBetween } from './marches';
import type { Place, Survey } from './place';
import { attackChance, linesOf } from './survey';
import { THUMB } from './thumb';

export interface Job {
  kind: 'take' | 'hold' | 'join' | 'raid';
  area: AreaId;
  gain: number;
  /** Of winning there. */
  chance: number;
  /** The larger force that is joined. */
  host?: Id;
}

/** The jobs that have been given, the largest force's first. */
export type Given = { force: Force; job: Job }[];

export const isHostile = ({ side }: Survey, place: Place) => place.holder !== side || place.isSeen;

const soon = (days: number) => 0.5 ** (days / THUMB.patience);

function edgeOf({ brigades, demoralised, hungry }: Force): number {
  const rifles = brigades.filter(({ rifled }) => rifled).length;
  const guns = brigades.some(({ arm }) => arm === 'artillery') ? 0.5 : 0;
  return (
    0.4 * experienceAmong(brigades) +
    guns +
    (0.7 * rifles) / brigades.length -
    2 * Number(demoralised) -
    Math.sign(hungry)
  );
}

/** A fort that cannot be stormed may be starved, if there is time. */
function taking({ view, side, daysLeft }: Survey, place: Place, men: number, edge: number, days: number) {
  const room = place.holder === side ? 0 : at(view.board.forts, place.area);
  const isFort = place.enemy > 300 && 2 * room >= place.enemy;
  const against = place.enemy + place.helpers * Math.min(1, days / DAYS + 0.3);
  const chance = attackChance(men, against, edge - (isFort ? 3.5 : place.enemy > 300 ? 1 : 0));
  const stakes =
    (THUMB.battle * Math.min(men, against) * Math.min(1, 0.3 + place.enemy / (against + 1))) / 1000;
  // What is lost again pays the enemy half.
  const keeps = 1 - 0.5 * attackChance(place.nearby + 300, men, -1);
  const stormed = place.worth * keeps * chance ** 1.5 + stakes * (2 * chance - 1);
  if (!isFort || men <= 1.1 * place.enemy || daysLeft < days + DAYS) return { chance, gain: stormed };
  const kept = 1 - attackChance(against + place.helpers, men, -edge);
  return {
    chance,
    gain: Math.max(stormed, 0.7 * (kept * (place.worth + place.enemy / 400) + stakes * (2 * kept - 1))),
  };
}

/** Whether these men would be shut in a fort and starved. */
export const isTrap = ({ board }: View, { area, threat }: Place, men: number, rations: number) =>
  !!threat &&
  2 * at(board.forts, area) >= men &&
  threat.men > THUMB.trap * men * (1 + rations / MOST_RATIONS);

function holding({ view }: Survey, place: Place, force: Force, others: number, days: number) {
  const [men, edge, { rations }] = [menOf(force), edgeOf(force), force];
  const { threat, area, worth } = place;
  if (!threat) return { chance: 1, gain: place.isAsked ? worth / 2 / (1 + others / 6000) : 0 };
  const room = at(view.board.forts, area);
  const isReady = days === 0 || days + DAYS <= threat.days;
  const worksFor = (all: number) => (2 * room >= all && 1.5 * all > threat.men ? 2.5 : isReady ? 1 : 0.5);
  const chanceWith = (all: number) =>
    all < 300 || isTrap(view, place, all, days === 0 ? rations : 0)
      ? 0
      : 1 - attackChance(threat.men, all, -edge - worksFor(all));
  const chance = chanceWith(men + others);
  const stakes = (THUMB.battle * Math.min(men, threat.men)) / 1000;
  const inTime = days <= threat.days + 3 ? 1 : 0.5;
  return {
    chance,
    gain: threat.chance * inTime * (worth * (chance - chanceWith(others)) + 0.5 * stakes * (2 * chance - 1)),
  };
}

/** What these men add to those who are already bound for a place. */
function jobAt(survey: Survey, place: Place, force: Force, days: number, given: Given): Job {
  const { area, friends, isAsked } = place;
  const [men, edge] = [menOf(force), edgeOf(force)];
  let others = friends;
  for (const each of given)
    if (each.job.area === area && each.job.kind !== 'raid') others += menOf(each.force);
  const factor = soon(days) * (isAsked ? THUMB.asked : 1);
  if (!isHostile(survey, place)) {
    const { chance, gain } = holding(survey, place, force, others, days);
    return { kind: 'hold', area, chance, gain: gain * factor };
  }
  // Two forces seldom arrive on one day.
  // Team-mates who stand with it see the same chance, and would march at the same pace.
  const beside =
    days > 0 && days < 20 && place.enemy > men / 2 ? 0.7 * (survey.places.get(force.area)?.friends ?? 0) : 0;
  const { chance, gain } = taking(survey, place, men + beside + 0.6 * others, edge, days);
  const before =
    others > 0
      ? Math.max(
          0,
          taking(survey, place, 0.6 * others, edge, days).gain,
          taking(survey, place, others, edge, days).gain,
        )
      : 0;
  const takes =
    menOf(force, 'infantry') > 0 && (men >= place.guard || men + others >= place.guard * 1.2) ? 1 : 0;
  return { kind: 'take', area, chance, gain: (gain - before) * factor * takes };
}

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

/** They end at any enemy who could stop the force. */
export function routesOf({ scenario, places }: Survey, command: Command, force: Force): Routes {
  const men = menOf(force);
  const isClosed = (area: AreaId) => {
    const place = places.get(area);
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
