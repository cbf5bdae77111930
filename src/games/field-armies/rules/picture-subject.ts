// Where a campaign is headed and what it is fought for, which its picture shows.
import { at, best } from '../../../engine/lists';
import { distances, shortestPath } from '../../../engine/map';
import type { Scenario } from './scenario';

/** From the Union's largest army to the richest and best guarded Confederate city near it. */
function thrustOf({ armies, cities, home, map, sides }: Scenario) {
  const own = armies.filter(({ side }) => side === 'union');
  const from = best(own, ({ units }) => units.length)?.area ?? at(sides.union.sources, 0);
  const away = distances(map, [from]);
  const prizes = [...cities].filter(([area]) => home[area] === 'confederate' && area !== from);
  const guardOf = (area: number) => armies.find((army) => army.area === area)?.units.length ?? 0;
  const goal = best(prizes, ([area, vp]) => vp + guardOf(area) - at(away, area));
  return { side: 'union' as const, path: shortestPath(map, from, goal?.[0] ?? from) };
}

const objectivesOf = ({ cities }: Scenario) =>
  [...cities].sort(([, a], [, b]) => b - a).map(([area]) => area);

export const subject = { thrustOf, objectivesOf };
