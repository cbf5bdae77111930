// Where a campaign is headed and what it is fought for, which its picture shows.
import { hexDistance, NOWHERE } from '../../../engine/hexes';
import { at, best, sum, unique } from '../../../engine/lists';
import { type AreaId, shortestPath } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Scenario } from './scenario';

const richestFirst = ({ scoring }: Scenario) =>
  scoring.filter(({ goal }) => goal).sort((a, b) => Math.abs(b.vp) - Math.abs(a.vp));

/** In hexes. A shorter arrow cannot be seen on a card, and a longer one makes the country too small. */
const [SHORTEST, LONGEST] = [4, 14];

/** The side that starts with less of what it needs goes from a place near its midst to its chief goal. */
function thrustOf(scenario: Scenario) {
  const { units, hexes, map, campaign, objectives } = scenario;
  const keeper = campaign.victory.side;
  const side = objectives.length > 0 && campaign.control === keeper ? enemyOf(keeper) : keeper;
  const away = (a: AreaId, b: AreaId) => hexDistance(hexes, a, b);
  const own = units.flatMap((unit) => (unit.side === side && unit.hex !== NOWHERE ? unit.hex : []));
  const midst = best(own, (hex) => -sum(own, (other) => away(hex, other))) ?? 0;
  const goals = richestFirst(scenario).flatMap(({ goal }) => (goal?.sides.includes(side) ? goal.hexes : []));
  const isChief = (hex: AreaId) => at(map.areas, hex).rank === 1 && away(midst, hex) >= SHORTEST;
  const to = best(goals, (hex) => Number(hexes.places.includes(hex)) + Number(isChief(hex))) ?? midst;
  const starts = hexes.places.filter(
    (hex) => !goals.includes(hex) && away(hex, to) >= SHORTEST && away(hex, to) <= LONGEST,
  );
  return { side, path: shortestPath(map, best(starts, (hex) => -away(hex, midst)) ?? midst, to) };
}

const objectivesOf = (scenario: Scenario) =>
  unique(richestFirst(scenario).flatMap(({ goal }) => goal?.hexes ?? []))
    .filter((hex) => scenario.hexes.places.includes(hex))
    .sort((a, b) => at(scenario.map.areas, a).rank - at(scenario.map.areas, b).rank);

export const subject = { thrustOf, objectivesOf };
