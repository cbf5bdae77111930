// A seat's whole turn by rule of thumb. The largest force chooses first.
import type { Idea } from '../../../ai/general';
import { at, best } from '../../../engine/lists';
import type { Instruction } from '../rules/actions';
import { commanderOf, drillOf, isGarrison, menOf, nextIdOf, routeOf, theOne, withId } from '../rules/forces';
import { freeTransports, type Routes } from '../rules/routes';
import type { Brigade, Force, Id } from '../rules/state';
import { carryOut, type Manner } from './carry-out';
import { Draft } from './draft';
import { orderSquadrons } from './fleet';
import { jobByIdea, partByIdea } from './ideas';
import type { Given, Job } from './gains';
import { jobsFor, routesOf } from './jobs';
import { writeDispatches } from './messages';
import type { Survey } from './place';
import { THUMB } from './thumb';

/** One force's departure from the rules of thumb. */
export interface Variation extends Manner {
  force: Id;
  job?: Job;
}

export interface Orders {
  orders: Instruction[];
  gain: number;
  /** Each force's jobs, the one that it was given first. */
  choices: { force: Force; jobs: Job[] }[];
}

/** A detachment of this many infantry brigades needs no supply line. */
const COLUMN = 3;

const spareOf = (force: Force) => force.generals.findLast((general) => general !== commanderOf(force));

/** Routes are most of the cost, and the variations of one turn share nearly all of them. */
export function routeFinder(survey: Survey) {
  const known = new Map<string, Routes>();
  return (draft: Draft, force: Force): Routes => {
    const hasBoats = 2 * freeTransports(draft.command, force) >= force.brigades.length;
    const key = `${force.area} ${force.brigades.length} ${Number(hasBoats)} ${drillOf(force)} ${force.spent && force.id}`;
    const routes = known.get(key) ?? routesOf(survey, draft.command, force);
    known.set(key, routes);
    return routes;
  };
}

type Finder = ReturnType<typeof routeFinder>;

/** A garrison joins a force that comes by, or is sent a general if it is large. */
function gatherGarrisons(draft: Draft): void {
  for (const garrison of draft.command.forces.filter(isGarrison)) {
    const own = draft.command.forces.filter(
      (force) => force.department === garrison.department && !isGarrison(force),
    );
    const host = own.find(({ area }) => area === garrison.area);
    if (
      host &&
      drillOf(garrison) <= drillOf(host) &&
      draft.give({ type: 'merge', force: garrison.id, into: host.id })
    )
      continue;
    const staffed = best(own, ({ generals }) => generals.length);
    const general = staffed && spareOf(staffed);
    if (general && garrison.brigades.length > 1)
      draft.give({ type: 'post', force: staffed.id, general: general.id, to: garrison.id });
  }
}

/** Sends off a column, a boatload or the cavalry, if that has something better to do. Returns the new force. */
function detach(
  survey: Survey,
  draft: Draft,
  force: Force,
  job: Job,
  given: Given,
  find: Finder,
): Force | undefined {
  if (!spareOf(force) || force.besieged || force.brigades.length < 2 * COLUMN) return undefined;
  const of = (arm: Brigade['arm']) => force.brigades.filter((brigade) => brigade.arm === arm);
  const boatload = 2 * freeTransports(draft.command, force);
  const parts = [
    of('infantry').slice(-COLUMN),
    boatload > COLUMN ? of('infantry').slice(-boatload) : [],
    of('cavalry').slice(1),
  ];
  const tried = parts.flatMap((brigades) => {
    if (brigades.length === 0 || brigades.length > force.brigades.length - COLUMN) return [];
    const rest = { ...force, brigades: force.brigades.filter((brigade) => !brigades.includes(brigade)) };
    const kept = jobsFor(survey, rest, find(draft, force), given).find(
      ({ area, kind }) => area === job.area && kind === job.kind,
    );
    const part = { ...force, id: -1, brigades, order: null, spent: 0, aboard: 'march' as const };
    const own = kept && jobsFor(survey, part, find(draft, part), [...given, { force: rest, job: kept }]);
    const [first] = own ?? [];
    return kept && first && first.kind !== 'join' && first.area !== job.area
      ? { brigades, gain: kept.gain + first.gain - job.gain }
      : [];
  });
  const chosen = best(tried, ({ gain }) => gain);
  if (!chosen || chosen.gain < THUMB.splitting) return undefined;
  return sendOff(draft, force, chosen.brigades);
}

/** Under a spare general, if there is one. Returns the new force. */
function sendOff(draft: Draft, force: Force, brigades: readonly Brigade[]): Force | undefined {
  const general = spareOf(force);
  if (!general || force.besieged || brigades.length === 0) return undefined;
  const id = nextIdOf(theOne(draft.command.departments, force.department));
  draft.give({
    type: 'detach',
    force: force.id,
    brigades: brigades.map((brigade) => brigade.id),
    general: general.id,
  });
  return withId(draft.command.forces, id);
}

export function ordersFor(
  survey: Survey,
  find: Finder,
  variations: readonly Variation[] = [],
  idea?: Idea,
): Orders {
  const draft = new Draft(survey.scenario, survey.view);
  gatherGarrisons(draft);
  const queue = draft.command.forces
    .filter((force) => !isGarrison(force) && force.away === 0)
    .sort((a, b) => menOf(b) - menOf(a));
  const given: Given = [];
  const choices: Orders['choices'] = [];
  let gain = 0;
  for (const force of queue) {
    const column = idea && sendOff(draft, force, partByIdea(survey, force, find(draft, force), given, idea));
    if (column) queue.push(column);
    const routes = find(draft, force);
    const jobs = jobsFor(survey, force, routes, given);
    const wanted = variations.find((each) => each.force === force.id)?.job;
    const varied =
      wanted &&
      (jobs.find(({ area, kind }) => area === wanted.area && kind === wanted.kind) ?? { ...wanted, gain: 0 });
    const job = idea ? jobByIdea(survey, force, routes, given, jobs, idea) : (varied ?? at(jobs, 0));
    gain += job.gain;
    choices.push({ force, jobs: [job, ...jobs.filter((other) => other !== job)] });
    const host = given.find(
      (each) =>
        each.force.area === force.area &&
        (each.force.id === job.host || (each.job.area === job.area && each.job.kind === job.kind)),
    )?.force;
    const canJoin =
      host &&
      idea !== 'split-up' &&
      drillOf(force) <= drillOf(host) &&
      (host.spent <= 3 || routeOf(force)[0]?.to === routeOf(host)[0]?.to);
    if (canJoin && draft.give({ type: 'merge', force: force.id, into: host.id })) continue;
    const part = idea ? undefined : detach(survey, draft, force, job, given, find);
    if (part) queue.push(part);
    // One that could not join its host follows it.
    given.push({ force, job: (host && given.find((each) => each.force === host)?.job) ?? job });
  }
  for (const { force, job } of given)
    carryOut(
      survey,
      draft,
      force,
      job,
      find(draft, force),
      variations.find((each) => each.force === force.id) ?? {},
    );
  orderSquadrons(survey, draft, given);
  writeDispatches(survey, draft, given);
  return { orders: draft.orders, gain, choices };
}
