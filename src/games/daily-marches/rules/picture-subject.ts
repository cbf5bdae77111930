// Where a campaign is headed and what it is fought for, which its picture shows.
import { hexDistance, NOWHERE } from '../../../engine/hexes';
import { at, best, unique } from '../../../engine/lists';
import { shortestPath } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Scenario } from './scenario';

const richestFirst = ({ scoring }: Scenario) =>
  scoring.filter(({ goal }) => goal).sort((a, b) => Math.abs(b.vp) - Math.abs(a.vp));

/** From the largest unit of the side that starts with less of what it needs, to the nearest hex of its best goal. */
function thrustOf(scenario: Scenario) {
  const { units, hexes, map, campaign, objectives } = scenario;
  const held = objectives.length > 0 && campaign.control === campaign.victory.side;
  const side: Side = held === (campaign.victory.side === 'union') ? 'confederate' : 'union';
  const own = units.filter((unit) => unit.side === side && unit.hex !== NOWHERE);
  const from = best(own, ({ manpower }) => manpower)?.hex ?? 0;
  const lines = richestFirst(scenario).filter(({ goal }) => goal?.sides.includes(side));
  const to = best(lines[0]?.goal?.hexes ?? [], (hex) => -hexDistance(hexes, from, hex)) ?? from;
  return { side, path: shortestPath(map, from, to) };
}

const objectivesOf = (scenario: Scenario) =>
  unique(richestFirst(scenario).flatMap(({ goal }) => goal?.hexes ?? []))
    .filter((hex) => scenario.hexes.places.includes(hex))
    .sort((a, b) => at(scenario.map.areas, a).rank - at(scenario.map.areas, b).rank);

export const subject = { thrustOf, objectivesOf };
