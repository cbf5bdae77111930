// A first glance at an army's moves, to pick the few that deserve a full appraisal.
import { at, lastOf } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import type { Move } from '../rules/actions';
import { groundTerms, valueOf } from '../rules/battlefield-value';
import { type Field, guardOf } from './field';
import type { Force } from './position';
import { famine, gainFrom } from './prospect';
import { lureAt, type Survey } from './survey';

export interface Route {
  order: Move;
  rp: number;
}

/** The most promising blows, and as many again of the moves that strike none. */
export function shortlist(
  survey: Survey,
  field: Field,
  force: Force,
  routes: readonly Route[],
  count: number,
): Route[] {
  const { scenario, board, side, home, worth } = survey;
  const enemies = field.forces.filter((each) => each.side !== side);
  const danger = (area: AreaId) => {
    const away = distancesFrom(scenario.map, area);
    const stake = 1.5 + Math.min(at(worth, area), 12) + (field.standing[area] ? 2 : 0);
    let worst = 0;
    for (const enemy of enemies)
      worst = Math.max(worst, (stake * enemy.might.value) / 8 / (1 + at(away, enemy.area)));
    return worst;
  };
  const [blows, others]: [(Route & { promise: number })[], (Route & { promise: number })[]] = [[], []];
  for (const route of routes) {
    const { way, path } = route.order;
    const [from, area] = [at(path, path.length - 2), lastOf(path)];
    const guard = guardOf(survey, field, area);
    if ((guard ?? (survey.isCity[area] ? home[area] : side)) === side) {
      const promise =
        danger(area) +
        lureAt(survey, area, force.might.value) * 0.4 -
        route.rp * 0.3 -
        famine(survey, side, area, force.might);
      others.push({ ...route, promise });
      continue;
    }
    const crossings = guard ? groundTerms(scenario, board, { area, from, way }, side, guard) : [];
    const obstacle = valueOf(crossings.filter(({ name }) => name === 'crossing' || name === 'mountain'));
    const gain = gainFrom(survey, field, force, area, route.rp, obstacle - survey.temper.optimism);
    if (gain !== 0) blows.push({ ...route, promise: gain + danger(area) / 2 });
  }
  return [blows, others].flatMap((list) => list.sort((a, b) => b.promise - a.promise).slice(0, count));
}
