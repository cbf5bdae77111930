import { NOWHERE, sideIndex } from '../../../engine/hexes';
import type { AreaId } from '../../../engine/map';
import { type BySide, enemyOf, type Side } from '../../../engine/side';
import { FULL, type Ground, groundOf, WEAK } from './ground';
import type { Scenario } from './scenario';
import type { Board, UnitId } from './state';
import { hexOf, sideOfUnit } from './units';

/** The flags of a hex, beside `WEAK` and `FULL` for a zone. */
export const HELD = 4;
export const FORT = 8;
export const ANY_ZONE = WEAK | FULL;
export const OCCUPIED = HELD | FORT;

interface Known extends Pick<Board, 'units' | 'razed'> {
  ground: Ground;
  flags: Uint8Array;
}

/** The last that was asked for. One side stands still while the other marches, so it is mostly asked for again. */
const last: BySide<Known | null> = { union: null, confederate: null };

function standsAsBefore(ids: readonly UnitId[], known: Known, { units }: Board): boolean {
  if (known.units === units) return true;
  for (const id of ids) if (known.units[id]?.hex !== units[id]?.hex) return false;
  known.units = units;
  return true;
}

let [pool, used] = [new ArrayBuffer(0), 0];

/** A nought for each hex. Cutting a typed array from a larger buffer is much quicker than making its own. */
export function blankFlags({ hexes }: Scenario): Uint8Array {
  const { length } = hexes.ground;
  if (used + length > pool.byteLength) [pool, used] = [new ArrayBuffer(length * 64), 0];
  used += length;
  return new Uint8Array(pool, used - length, length);
}

/** For each hex: whether the side holds it, has a fort in it, or has it in a zone. */
export function presenceOf(scenario: Scenario, board: Board, side: Side): Uint8Array {
  const { unitsOf, hexes, forts } = scenario;
  const ground = groundOf(scenario, board);
  const known = side === 'union' ? last.union : last.confederate;
  if (known?.ground === ground && known.razed === board.razed && standsAsBefore(unitsOf[side], known, board))
    return known.flags;

  const flags = blankFlags(scenario);
  for (const unit of unitsOf[side]) {
    const hex = hexOf(board, unit);
    if (hex === NOWHERE) continue;
    flags[hex] = (flags[hex] ?? 0) | HELD;
    for (let index = hex * 6; index < hex * 6 + 6; index++) {
      const to = hexes.around[index] ?? NOWHERE;
      if (to !== NOWHERE) flags[to] = (flags[to] ?? 0) | (ground.zone[index] ?? 0);
    }
  }
  if (forts?.side === side)
    for (const hex of forts.hexes) if (!board.razed.includes(hex)) flags[hex] = (flags[hex] ?? 0) | FORT;
  last[side] = { ground, units: board.units, razed: board.razed, flags };
  return flags;
}

export const has = (flags: Uint8Array, hex: AreaId, flag: number) => ((flags[hex] ?? 0) & flag) !== 0;

/** The zone that a unit in one hex has in another: `FULL`, `WEAK` or 0. */
export const zoneOf = (scenario: Scenario, board: Board, from: AreaId, to: AreaId) =>
  groundOf(scenario, board).zone[sideIndex(scenario.hexes, from, to)] ?? 0;

/** Gives the enemy hexes that a unit could attack from any hex. */
export function targetsOf(scenario: Scenario, board: Board, unit: UnitId): (from: AreaId) => AreaId[] {
  const enemy = presenceOf(scenario, board, enemyOf(sideOfUnit(scenario, unit)));
  const { zone } = groundOf(scenario, board);
  const { hexes, forts, special } = scenario;
  return (from) => {
    const targets: AreaId[] = [];
    // Zones are mutual, so only an empty fort can be attacked from outside one.
    if (!forts && !has(enemy, from, ANY_ZONE)) return targets;
    for (let index = from * 6; index < from * 6 + 6; index++) {
      const to = hexes.around[index] ?? NOWHERE;
      if (zone[index] && has(enemy, to, OCCUPIED) && !special.barsAttack?.(unit, to)) targets.push(to);
    }
    return targets;
  };
}

export const targetsFrom = (scenario: Scenario, board: Board, unit: UnitId, from: AreaId) =>
  targetsOf(scenario, board, unit)(from);
