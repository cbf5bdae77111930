// What guns can see. It depends only on the ground, so it is worked out once for an area.
import { at } from '../../../engine/lists';
import { type AreaId, distancesFrom, type GameMap } from '../../../engine/map';
import type { Ground } from '../../../engine/map-file';
import type { Scenario } from './scenario';
import { hasGround, type Terrain } from './terrain';

export const LONGEST_RANGE = 8;
const IN_THE_WAY: readonly Ground[] = ['woods', 'swamp', 'town', 'heights'];

export interface Sight {
  area: AreaId;
  range: number;
  /** Some line of sight ends with a link that the area's wall, embankment or sunken road faces. */
  faced: boolean;
  /** Every line of sight plunges over a town just before the area. */
  overTown: boolean;
}

/** The areas in sight, the nearest first. */
export function sightOf(map: GameMap, terrain: readonly Terrain[], from: AreaId): Sight[] {
  const is = (area: AreaId, ground: Ground) => hasGround({ terrain }, area, ground);
  const isHidden = (area: AreaId) =>
    (!is(area, 'heights') && (is(area, 'woods') || is(area, 'swamp'))) ||
    at(map.exits, area).some(
      ({ link }) => link.crosses === 'bluff' && link.between[0] === at(map.areas, area).id,
    );
  const inTheWay = is(from, 'heights') ? (['heights'] as const) : IN_THE_WAY;
  const ranges = distancesFrom(map, from);
  const seen: Sight[] = [];
  let clear = [from];
  for (let range = 1; range <= (isHidden(from) ? 1 : LONGEST_RANGE); range++) {
    const before = clear;
    const ring = new Set(before.flatMap((area) => at(map.roads, area).filter((to) => ranges[to] === range)));
    for (const area of [...ring].sort((a, b) => a - b)) {
      if (range > 1 && isHidden(area)) continue;
      const last = at(map.roads, area).filter((each) => before.includes(each));
      seen.push({
        area,
        range,
        faced: last.some((each) => at(terrain, area).faces.includes(each)),
        overTown: range > 1 && last.every((each) => is(each, 'town')),
      });
    }
    clear = [...ring].filter((area) => !inTheWay.some((ground) => is(area, ground)));
  }
  return seen;
}

export const isTwilight = ({ campaign }: Scenario, turn: number) => turn >= (campaign.twilight ?? Infinity);

/** In links. At twilight it is 3, then 2, then 1. */
export const longestRange = (scenario: Scenario, turn: number) =>
  isTwilight(scenario, turn) ? Math.max(1, 3 - turn + (scenario.campaign.twilight ?? 0)) : LONGEST_RANGE;
