// The strategies of one idea. Each gives other jobs, which are then carried out as well as any.
import type { Idea } from '../../../ai/general';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { menIn, menOf } from '../rules/forces';
import type { Routes } from '../rules/routes';
import type { Brigade, Force } from '../rules/state';
import { type Given, type Job, soon } from './gains';
import { marchBetween } from './marches';
import type { Place, Survey } from './place';

/** A force of no more brigades than this is a small one. */
const SMALL = 2;

const isFree = (given: Given, area: AreaId) => given.every(({ job }) => job.area !== area);

/** The best city that no enemy force is thought to be in, that the force can take in time and that nobody is bound for. */
function emptyPrize(survey: Survey, men: number, { days }: Routes, given: Given): Place | undefined {
  const { view, side, places, daysLeft } = survey;
  const empty = [...places.values()].filter(
    ({ area, holder, enemy, guard }) =>
      holder !== side &&
      at(view.board.worth, area) > 0 &&
      enemy < men / 3 &&
      guard <= men &&
      at(days, area) <= daysLeft &&
      isFree(given, area),
  );
  return best(empty, ({ area }) => at(view.board.worth, area) * soon(at(days, area)));
}

/** The brigades that the idea sends off from a force: half of it, or a small column for an empty city. */
export function partByIdea(
  survey: Survey,
  force: Force,
  routes: Routes,
  given: Given,
  idea: Idea,
): Brigade[] {
  const { brigades } = force;
  if (brigades.length <= SMALL) return [];
  if (idea === 'split-up') return brigades.filter((_, index) => index % 2 === 1);
  if (idea !== 'take-empty') return [];
  const infantry = brigades.filter(({ arm }) => arm === 'infantry');
  const columns = [infantry.slice(-1), infantry.slice(-SMALL)];
  return (
    columns.find((column) => emptyPrize(survey, menOf({ ...force, brigades: column }), routes, given)) ?? []
  );
}

/** `usual` are the force's jobs by the rules of thumb. */
export function jobByIdea(
  survey: Survey,
  force: Force,
  routes: Routes,
  given: Given,
  usual: Job[],
  idea: Idea,
): Job {
  const { scenario, view, side, places } = survey;
  const stay: Job = usual.find(({ area, kind }) => area === force.area && kind !== 'join') ?? {
    kind: 'hold',
    area: force.area,
    gain: 0,
    chance: 1,
  };
  const [main] = given;
  if (idea === 'sit-still') return stay;
  if (idea === 'split-up')
    return usual.find(({ kind, area }) => kind !== 'join' && isFree(given, area)) ?? stay;
  const empty =
    idea === 'take-empty' &&
    force.brigades.length <= SMALL &&
    emptyPrize(survey, menOf(force), routes, given);
  if (empty) return { kind: 'take', area: empty.area, gain: 0, chance: 1 };
  if (idea === 'take-empty' || idea === 'hold-objectives')
    return usual.find(({ kind, area }) => kind === 'hold' && at(view.board.worth, area) > 0) ?? stay;
  if (idea === 'great-stack' && main)
    return { ...stay, kind: 'join', area: main.force.area, host: main.force.id };
  if (idea === 'great-stack' && menOf(force) < 0.6 * menIn(view.forces)) return stay;
  const prizes = [...places.values()].filter(
    ({ holder, area }) => holder !== side && at(view.board.worth, area) > 0,
  );
  const prize =
    idea === 'raid'
      ? best(
          prizes,
          ({ area }) => -marchBetween(scenario, force.area, area) - (isFree(given, area) ? 0 : 100),
        )
      : best(
          prizes,
          ({ area }) =>
            at(view.board.worth, area) - marchBetween(scenario, (main?.force ?? force).area, area) / 4,
        );
  if (!prize) return stay;
  // If the enemy bars the way, it goes for whatever is nearest to the prize.
  const open = [...places.keys()].filter((area) => at(routes.days, area) < Infinity);
  const area =
    best(open, (each) => -3 * marchBetween(scenario, each, prize.area) - at(routes.days, each)) ?? force.area;
  return (
    usual.find((job) => job.area === area && job.kind === 'take') ?? {
      kind: 'take',
      area,
      gain: 0,
      chance: 0.5,
    }
  );
}
