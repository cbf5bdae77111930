// Where a campaign is headed and what it is fought for, which its picture shows.
import { hexDistance, NOWHERE } from '../../../engine/hexes';
import { at, best, sum, unique } from '../../../engine/lists';
import { type AreaId, shortestPath } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Scenario } from './scenario';

const richestFirst = ({ scoring }: Scenario) =>
  scoring.filter(({ goal }) => goal).sort((a, b) => Math.abs(b.vp) - Math.abs(a.vp));

/** The side that starts with less of what it needs goes from the place in its midst to that of its best goal. */
function thrustOf(scenario: Scenario) {
  const { units, hexes, map, campaign, objectives } = scenario;
  const keeper = campaign.victory.side;
  const side = objectives.length > 0 && campaign.control === keeper ? enemyOf(keeper) : keeper;
  const nearest = (among: readonly AreaId[], to: readonly AreaId[]) =>
    best(among, (hex) => -sum(to, (other) => hexDistance(hexes, hex, other) ** 2));
  const named = (among: readonly AreaId[]) => {
    const places = among.filter((hex) => hexes.places.includes(hex));
    return places.length > 0 ? places : among;
  };
  const own = units.flatMap((unit) => (unit.side === side && unit.hex !== NOWHERE ? unit.hex : []));
  const goal = richestFirst(scenario).find(({ goal }) => goal?.sides.includes(side))?.goal?.hexes ?? [];
  const from = nearest(named([...hexes.places.filter((hex) => !goal.includes(hex)), ...own]), own) ?? 0;
  const chief = best(named(goal), (hex) => -100 * at(map.areas, hex).rank - hexDistance(hexes, from, hex));
  return { side, path: shortestPath(map, from, chief ?? from) };
}

const objectivesOf = (scenario: Scenario) =>
  unique(richestFirst(scenario).flatMap(({ goal }) => goal?.hexes ?? []))
    .filter((hex) => scenario.hexes.places.includes(hex))
    .sort((a, b) => at(scenario.map.areas, a).rank - at(scenario.map.areas, b).rank);

export const subject = { thrustOf, objectivesOf };
