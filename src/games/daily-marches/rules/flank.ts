import { hexDistance, NOWHERE, sideIndex } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { FULL, groundOf } from './ground';
import type { Scenario } from './scenario';
import type { Board, Unit } from './state';
import { fortAt, strengthAt, strengthOf } from './units';

/** One of the six hexes round a defender. Its `hex` is `NOWHERE` off the map. */
export interface FlankHex {
  hex: AreaId;
  by: 'unit' | 'zone' | 'weak-zone' | 'terrain' | 'fort' | null;
  /** The defender has undemoralised friends in it. */
  supported: boolean;
}

/** A side's undemoralised units within so many hexes of the target. */
function steadyNear({ unitsOf, hexes }: Scenario, board: Board, side: Side, target: AreaId, within: number) {
  const near: Unit[] = [];
  for (const id of unitsOf[side]) {
    const unit = at(board.units, id);
    if (unit.hex !== NOWHERE && !unit.demoralised && hexDistance(hexes, unit.hex, target) <= within)
      near.push(unit);
  }
  return near;
}

/** `side` is the attacker's. */
export function flankHexes(scenario: Scenario, board: Board, side: Side, target: AreaId): FlankHex[] {
  const { hexes, forts } = scenario;
  const { zone } = groundOf(scenario, board);
  const least = strengthAt(scenario, board, target, enemyOf(side)) / 4;
  const own = steadyNear(scenario, board, side, target, 2);
  const covering = own
    .map(({ hex }) => hex)
    .filter((hex) => sum(own, (unit) => (unit.hex === hex ? strengthOf(unit) : 0)) >= least);
  const friends = steadyNear(scenario, board, enemyOf(side), target, 1).map(({ hex }) => hex);

  function coverOf(hex: AreaId, way: number): FlankHex['by'] {
    if (!zone[target * 6 + way]) return 'terrain';
    if (covering.includes(hex)) return 'unit';
    if (forts?.side === side && fortAt(scenario, board, hex) === 'fort') return 'fort';
    let most = 0;
    for (const from of covering) {
      const index = sideIndex(hexes, from, hex);
      if (index !== NOWHERE) most = Math.max(most, zone[index] ?? 0);
    }
    return most === FULL ? 'zone' : most ? 'weak-zone' : null;
  }
  return hexes.around
    .slice(target * 6, target * 6 + 6)
    .map((hex, way) => ({ hex, by: coverOf(hex, way), supported: friends.includes(hex) }));
}

/** Before refused flanks or a redoubt cut it. */
export function flankBonus(hexes: readonly FlankHex[]): number {
  const covered = hexes.filter(({ by }) => by);
  if (covered.length < 5) return 0;
  const doubtful = covered.filter(({ by, supported }) => supported || by === 'weak-zone');
  return Math.max(0, (covered.length === 6 ? 4 : 2) - doubtful.length);
}

export const cutFlank = (bonus: number) => at([0, 0, 1, 1, 2], bonus);
