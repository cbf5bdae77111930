// Where a campaign is headed and what it is fought for, which its picture shows.
import { at, best } from '../../../engine/lists';
import { distancesFrom, shortestPath } from '../../../engine/map';
import { holderOf, type Scenario } from './scenario';
import { printedMen } from './start';

/** A large Union force goes to a rich enemy city. The longer the campaign, the further off that may be. */
function thrustOf(scenario: Scenario) {
  const { campaign, departments, map, cities, values } = scenario;
  const own = departments.flatMap(({ side, forces }) => (side === 'union' ? forces : []));
  const goals = cities.filter((city) => holderOf(scenario, scenario, city) === 'confederate');
  const thrusts = own.flatMap((force) =>
    goals.map((to) => ({ from: force.area, to, men: printedMen(force) })),
  );
  const { from = 0, to = from } =
    best(
      thrusts,
      ({ from, to, men }) =>
        at(values, to) + men / 1000 - (20 / campaign.turns) * at(distancesFrom(map, from), to),
    ) ?? {};
  return { side: 'union' as const, path: shortestPath(map, from, to) };
}

export const subject = { thrustOf, objectivesOf: ({ cities }: Scenario) => [...cities] };
