import { unique } from '../../../engine/lists';
import { type AreaId, neighbours } from '../../../engine/map';
import { enemyOf, ofSide, type Side } from '../../../engine/side';
import { objectiveAt, type Scenario } from './scenario';
import { isContested } from './state';
import { type Ground, isFriendly, needsNoSupply, quickSupplyTest } from './supply';
import type { Back } from './view';

/** Adjacent areas that hold no enemy, are no enemy-held objective, and that no attack came from. */
export function openRetreats(
  scenario: Scenario,
  { stacks, control }: Ground,
  origins: readonly AreaId[],
  side: Side,
  area: AreaId,
): AreaId[] {
  return neighbours(scenario.map, area).filter(
    (to) =>
      !ofSide(stacks, enemyOf(side))[to] &&
      !origins.includes(to) &&
      (control[to] === side || !objectiveAt(scenario, to)),
  );
}

/** The odds in SP at which defenders with no line of supply cannot get away. */
export const OVERWHELMING = 3;

/** Whether beaten defenders must surrender, being overwhelmed on a field that no supply reaches. */
export function isStranded(
  scenario: Scenario,
  ground: Ground,
  side: Side,
  area: AreaId,
  { attackers, defenders }: Record<'attackers' | 'defenders', number>,
): boolean {
  if (defenders === 0 || attackers < OVERWHELMING * defenders) return false;
  if (needsNoSupply(scenario, side)) return false;
  if (ground.control[area] === side && scenario.sources[side].includes(area)) return false;
  return !neighbours(scenario.map, area).some(quickSupplyTest(scenario, ground, side));
}

/** Where a defender may go. Cut off, he breaks out to the nearest friendly areas within two links. */
export function retreatsFrom(
  scenario: Scenario,
  ground: Ground,
  origins: readonly AreaId[],
  attackers: readonly Back[],
  side: Side,
  area: AreaId,
): { areas: AreaId[]; cutOff: boolean } {
  const areas = openRetreats(scenario, ground, origins, side, area);
  if (areas.length > 0) return { areas, cutOff: false };

  // Attackers whose battle is still to come must find their own way back empty.
  const kept = attackers
    .filter((block) => block.area !== area && isContested(ground.stacks, block.area))
    .map((block) => block.approach?.from);
  const open = (to: AreaId) => to !== area && isFriendly(ground, side, to) && !kept.includes(to);
  const adjacent = neighbours(scenario.map, area);
  const reach = adjacent.some(open)
    ? adjacent
    : unique(
        adjacent.flatMap((near) =>
          ground.stacks[enemyOf(side)][near] ? [] : neighbours(scenario.map, near),
        ),
      );
  return { areas: reach.filter(open), cutOff: true };
}
