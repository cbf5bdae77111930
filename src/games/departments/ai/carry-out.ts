// Turns a force's job into its order and stance, and keeps it fed on the way.
import { at, best } from '../../../engine/lists';
import { isByBoat, menOf, routeOf } from '../rules/forces';
import { arrivalDays, type Routes } from '../rules/routes';
import { holderOf, isBase, isCity } from '../rules/scenario';
import { DAYS, type Force, type Order, type Stance, type Step, type Work } from '../rules/state';
import { NEEDS_SUPPLY, needsLine } from '../rules/supply';
import { MOST_RATIONS } from '../rules/works';
import type { Draft } from './draft';
import { isTrap, type Job } from './gains';
import type { Survey } from './place';
import { linesOf } from './survey';
import { THUMB } from './thumb';

/** How a job is done, where that is not as the rules of thumb would have it. */
export interface Manner {
  stance?: Stance;
  /** It does not wait for its supply. */
  hurried?: boolean;
}

function order(draft: Draft, force: Force, wanted: Order | null): boolean {
  return (
    JSON.stringify(wanted) === JSON.stringify(force.order) ||
    draft.give({ type: 'order', force: force.id, order: wanted })
  );
}

const work = (draft: Draft, force: Force, kind: Work) => order(draft, force, { kind: 'work', work: kind });
const move = (draft: Draft, force: Force, route: readonly Step[]) =>
  route.length > 0 && order(draft, force, { kind: 'move', route });

function stanceFor({ places, view }: Survey, force: Force, { kind, area, chance }: Job): Stance {
  const place = places.get(area);
  const here = places.get(force.area);
  if (kind !== 'take' && here && isTrap(view, here, menOf(force) + here.friends, force.rations))
    return 'avoid';
  if (kind === 'hold') return area === force.area && chance > 0.45 && place?.threat ? 'hold' : 'discretion';
  if (kind !== 'take' || !place || place.enemy < 300) return 'discretion';
  if (chance >= (place.isSeen ? THUMB.attack : THUMB.attack + 0.2)) return 'attack';
  return place.isSeen && 2 * at(view.board.forts, area) >= place.enemy ? 'hold' : 'discretion';
}

/** Team-mates who stand in the same place eat off the same country. */
const isNeedy = ({ scenario, places }: Survey, { command }: Draft, force: Force, area = force.area) =>
  needsLine(scenario, command, force, area) ||
  (area === force.area && force.hungry > 0) ||
  (!scenario.rich[area] && menOf(force) + (places.get(area)?.friends ?? 0) >= NEEDS_SUPPLY);

function stay(survey: Survey, draft: Draft, force: Force): void {
  const { scenario, places, daysLeft } = survey;
  const { board } = draft.command;
  const { area } = force;
  const isFed = linesOf(survey, force.department).depots.has(area);
  if (!isFed && isNeedy(survey, draft, force) && work(draft, force, 'depot')) return;
  // A garrison that is starved out costs more than most cities, so only a great one is fortified, once it is stocked.
  const room = at(board.forts, area);
  const isKey = at(board.worth, area) >= THUMB.keyCity && !!places.get(area)?.threat;
  const fortifies = isKey && force.rations >= 2 * DAYS && room < 0.7 * menOf(force);
  if ((isCity(scenario, area) ? fortifies : !force.fieldworks) && work(draft, force, 'dig')) return;
  if (work(draft, force, 'repair')) return;
  const stocks = room > 0 || isKey || (menOf(force) >= NEEDS_SUPPLY && force.rations < 2 * DAYS);
  if (
    stocks &&
    daysLeft > DAYS &&
    (work(draft, force, 'stockpile') || (!isFed && work(draft, force, 'depot')))
  )
    return;
  order(draft, force, null);
}

/** Goes as far along the route as it would be fed, and first builds a depot or a stockpile if that is nowhere. */
function advance(
  survey: Survey,
  draft: Draft,
  force: Force,
  route: readonly Step[],
  hurried: boolean,
): boolean {
  const { scenario, daysLeft } = survey;
  const { command } = draft;
  const { board } = command;
  const isHungry = ({ to }: Step) => !hurried && needsLine(scenario, command, force, to);
  if (!route.some(isHungry)) return move(draft, force, route);
  const taken = route.flatMap(({ to, by }) => (by === 'march' ? to : []));
  const { depots } = linesOf(survey, force.department, taken);
  const days = arrivalDays(scenario, force, route);
  // What matters is where it stands as each turn ends, and not at all as the game does.
  const restsAt = (index: number) =>
    Math.ceil(at(days, index) / DAYS) * DAYS < Math.min(daysLeft - DAYS, days[index + 1] ?? Infinity);
  const unfed = route.findIndex((step, index) => !depots.has(step.to) && restsAt(index) && isHungry(step));
  if (unfed < 0) return move(draft, force, route);
  const fed = route
    .slice(0, unfed)
    .findLastIndex(({ to, by }) =>
      holderOf(scenario, board, to) === force.side
        ? depots.has(to) || isBase(scenario, board, force.side, to)
        : depots.has(to) && by === 'march',
    );
  const haven = route.findIndex(
    ({ to }, index) =>
      index >= unfed && (isBase(scenario, command.board, force.side, to) || index === route.length - 1),
  );
  const needed = Math.min(MOST_RATIONS, DAYS * (1 + Math.floor((at(days, haven) - at(days, unfed)) / DAYS)));
  if (force.rations >= needed) return move(draft, force, route.slice(0, haven + 1));
  if (fed >= 0) return move(draft, force, route.slice(0, fed + 1));
  const isUnderWay = force.spent > 0 && routeOf(force)[0]?.to === route[0]?.to;
  if (isUnderWay) return move(draft, force, route.slice(0, haven + 1));
  const prepares =
    (!isByBoat(route) && work(draft, force, 'depot')) ||
    work(draft, force, 'stockpile') ||
    work(draft, force, 'depot');
  return prepares || move(draft, force, route.slice(0, haven + 1));
}

/** It stays hungry if what it holds is worth more than the men, or if food is too far off to matter. */
function findFood(survey: Survey, draft: Draft, force: Force, job: Job, routes: Routes): boolean {
  const { scenario } = survey;
  const { command } = draft;
  const { depots } = linesOf(survey, force.department);
  if (depots.has(force.area)) return false;
  if (work(draft, force, 'depot')) return true;
  const places = [
    ...depots.keys(),
    ...scenario.cities.filter((city) => isBase(scenario, command.board, force.side, city)),
  ].filter((area) => holderOf(scenario, command.board, area) === force.side);
  const nearest = best(places, (area) => -at(routes.days, area));
  if (nearest === undefined || at(routes.days, nearest) + DAYS > survey.daysLeft) return false;
  const cost = (THUMB.hunger * menOf(force) * Math.min(6, survey.daysLeft / DAYS)) / 1000;
  return (job.area !== force.area || job.gain < cost) && move(draft, force, routes.to(nearest));
}

export function carryOut(
  survey: Survey,
  draft: Draft,
  force: Force,
  job: Job,
  routes: Routes,
  manner: Manner,
): void {
  const stance = manner.stance ?? stanceFor(survey, force, job);
  if (stance !== force.stance) draft.give({ type: 'stance', force: force.id, stance });
  if (job.kind === 'raid' && order(draft, force, { kind: 'raid', target: job.area })) return;
  // The besieged wait for relief, and try to cut their way out only when they are about to starve.
  if (force.besieged) {
    const way = force.hungry > 0 ? routes.to(at(at(survey.scenario.map.roads, force.area), 0)) : [];
    if (move(draft, force, way)) draft.give({ type: 'stance', force: force.id, stance: 'attack' });
    return;
  }
  const isLast = survey.daysLeft === DAYS;
  const isBesieging = job.kind === 'take' && job.area === force.area;
  // The rules let it go on if that would feed it, as it may by clearing its own line.
  if (force.hungry > 0 && job.kind === 'take' && move(draft, force, routes.to(job.area))) return;
  if (force.hungry > 0 && !isLast && !isBesieging && findFood(survey, draft, force, job, routes)) return;
  if (job.area === force.area || !advance(survey, draft, force, routes.to(job.area), !!manner.hurried))
    stay(survey, draft, force);
}
