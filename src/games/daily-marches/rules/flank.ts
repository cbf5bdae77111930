import { hexDistance, NOWHERE, sideIndex } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { FULL, groundOf } from './ground';
import type { Scenario } from './scenario';
import type { Board } from './state';
import { fortAt, strengthAt, strengthOf } from './units';

/** One of the six hexes round a defender. Its `hex` is `NOWHERE` off the map. */
export interface FlankHex {
  hex: AreaId;
  by: 'unit' | 'zone' | 'weak-zone' | 'terrain' | 'fort' | null;
  /** The defender has undemoralised friends in it. */
  supported: boolean;
}

/** The hexes near the target where a side has undemoralised units, with their strength. */
function steadyStacks({ unitsOf, hexes }: Scenario, { units }: Board, side: Side, target: AreaId) {
  const stacks = new Map<AreaId, number>();
  for (const id of unitsOf[side]) {
    const unit = at(units, id);
    if (unit.hex !== NOWHERE && !unit.demoralised && hexDistance(hexes, unit.hex, target) <= 2)
      stacks.set(unit.hex, (stacks.get(unit.hex) ?? 0) + strengthOf(unit));
  }
  return stacks;
}

/** `side` is the attacker's. */
export function flankHexes(scenario: Scenario, board: Board, side: Side, target: AreaId): FlankHex[] {
  const { hexes, forts } = scenario;
  const { zone } = groundOf(scenario, board);
  const least = strengthAt(scenario, board, target, enemyOf(side)) / 4;
  const covering: AreaId[] = [];
  for (const [hex, strength] of steadyStacks(scenario, board, side, target))
    if (strength >= least) covering.push(hex);
  const friends = steadyStacks(scenario, board, enemyOf(side), target);

  function coverOf(hex: AreaId, way: number): FlankHex['by'] {
    if (!zone[target * 6 + way]) return 'terrain';
    if (covering.includes(hex)) return 'unit';
    if (forts?.side === side && fortAt(scenario, board, hex) === 'fort') return 'fort';
    let most = 0;
    for (const from of covering) most = Math.max(most, zone[sideIndex(hexes, from, hex)] ?? 0);
    return most === FULL ? 'zone' : most ? 'weak-zone' : null;
  }
  return hexes.around
    .slice(target * 6, target * 6 + 6)
    .map((hex, way) => ({ hex, by: coverOf(hex, way), supported: friends.has(hex) }));
}

/** Before refused flanks or a redoubt cut it. */
export function flankBonus(hexes: readonly FlankHex[]): number {
  const covered = hexes.filter(({ by }) => by);
  if (covered.length < 5) return 0;
  const doubtful = covered.filter(({ by, supported }) => supported || by === 'weak-zone');
  return Math.max(0, (covered.length === 6 ? 4 : 2) - doubtful.length);
}

export const cutFlank = (bonus: number) => at([0, 0, 1, 1, 2], bonus);
