// Where a campaign is headed and what it is fought for, which its picture shows.
import { at, best, sum } from '../../../engine/lists';
import { type AreaId, distances, shortestPath } from '../../../engine/map';
import type { Scenario } from './scenario';

/** To the first player's richest objective, from a strong force that is not far off. */
function thrustOf({ campaign: { first: side }, units, objectives, map }: Scenario) {
  const own = units.filter((unit) => unit.side === side && unit.turn === 0);
  const goal = best(
    objectives.filter((objective) => objective.side === side),
    ({ suddenDeath, vp }) => (suddenDeath ? Infinity : vp),
  );
  const away = distances(map, goal ? [goal.area] : []);
  const weight = (area: AreaId) =>
    sum(own, (unit) => (unit.area === area ? unit.sp : 0)) - 5 * at(away, area);
  const army = best(own, ({ area }) => weight(area)) ?? at(units, 0);
  return { side, path: shortestPath(map, army.area, goal?.area ?? army.area) };
}

const objectivesOf = ({ objectives }: Scenario) =>
  objectives
    .toSorted((a, b) => Number(b.suddenDeath) - Number(a.suddenDeath) || b.vp - a.vp)
    .map(({ area }) => area);

export const subject = { thrustOf, objectivesOf };
