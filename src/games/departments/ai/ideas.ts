// The strategies of one idea. Each gives other jobs, which are then carried out as well as any.
import type { Idea } from '../../../ai/general';
import { at, best } from '../../../engine/lists';
import { menIn, menOf } from '../rules/forces';
import type { Routes } from '../rules/routes';
import type { Force } from '../rules/state';
import type { Given, Job } from './gains';
import { marchBetween } from './marches';
import type { Survey } from './place';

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
  if (idea === 'great-stack' && main)
    return { ...stay, kind: 'join', area: main.force.area, host: main.force.id };
  if (idea === 'great-stack' && menOf(force) < 0.6 * menIn(view.forces)) return stay;
  const prizes = [...places.values()].filter(
    ({ holder, area }) => holder !== side && at(view.board.worth, area) > 0,
  );
  const isFree = (area: number) => given.every(({ job }) => job.area !== area);
  const prize =
    idea === 'raid'
      ? best(prizes, ({ area }) => -marchBetween(scenario, force.area, area) - (isFree(area) ? 0 : 100))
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
