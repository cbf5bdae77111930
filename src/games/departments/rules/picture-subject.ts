// Where a campaign is headed and what it is fought for, which its picture shows.
import { at, best } from '../../../engine/lists';
import { distancesFrom, shortestPath } from '../../../engine/map';
import { holderOf, type Scenario } from './scenario';
import { printedMen } from './start';

/** The Union's largest force goes to the richest enemy city that is not far off. */
function thrustOf(scenario: Scenario) {
  const { departments, map, cities, values } = scenario;
  const own = departments.flatMap(({ side, forces }) => (side === 'union' ? forces : []));
  const from = best(own, printedMen)?.area ?? 0;
  const goals = cities.filter((city) => holderOf(scenario, scenario, city) === 'confederate');
  const to = best(goals, (city) => at(values, city) - 2 * at(distancesFrom(map, from), city)) ?? from;
  return { side: 'union' as const, path: shortestPath(map, from, to) };
}

export const subject = { thrustOf, objectivesOf: ({ cities }: Scenario) => [...cities] };
