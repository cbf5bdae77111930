import { NOWHERE } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Scenario } from './scenario';
import { type Board, type LeaderId, MOST_FATIGUE, type Unit, type UnitId, type Weather } from './state';

export function strengthOf({ manpower, disorganised }: Unit): number {
  if (!disorganised) return manpower;
  return manpower === 1 ? 0.5 : Math.floor((manpower * 7 + 5) / 10);
}

export const attackStrengthOf = (unit: Unit) => strengthOf(unit) / (unit.demoralised ? 2 : 1);

export const hexOf = ({ units }: Board, unit: UnitId) => (unit < 0 ? NOWHERE : (units[unit]?.hex ?? NOWHERE));
export const leaderHex = (board: Board, leader: LeaderId) => hexOf(board, at(board.leaders, leader));

export const sideOfUnit = ({ units }: Scenario, unit: UnitId) => at(units, unit).side;
export const isInfantry = ({ units }: Scenario, unit: UnitId) => at(units, unit).arm === 'infantry';
export const isCavalry = ({ units }: Scenario, unit: UnitId) => at(units, unit).arm === 'cavalry';

export const onMap = ({ unitsOf }: Scenario, board: Board, side: Side) =>
  unitsOf[side].filter((unit) => hexOf(board, unit) !== NOWHERE);

export function unitsAt({ units }: Board, hex: AreaId): UnitId[] {
  const found: UnitId[] = [];
  for (let unit = 0; unit < units.length; unit++) if (units[unit]?.hex === hex) found.push(unit);
  return found;
}

export const strengthOfAll = ({ units }: Board, stack: readonly UnitId[]) =>
  sum(stack, (unit) => strengthOf(at(units, unit)));

export const manpowerOfAll = ({ units }: Board, stack: readonly UnitId[]) =>
  sum(stack, (unit) => at(units, unit).manpower);

export function strengthAt({ unitsOf }: Scenario, { units }: Board, hex: AreaId, side: Side): number {
  let strength = 0;
  for (const id of unitsOf[side]) {
    const unit = units[id];
    if (unit?.hex === hex) strength += strengthOf(unit);
  }
  return strength;
}

export const hasWeather = ({ weather, turn }: Board, kind: Weather, day = turn) =>
  day > 0 && !!weather[day - 1]?.includes(kind);

export function isHeld({ special }: Scenario, board: Board, unit: UnitId): boolean {
  for (const holds of special.holds) if (holds(board, unit)) return true;
  return false;
}

export function canActivate(scenario: Scenario, board: Board, unit: UnitId): boolean {
  const { hex, fatigue } = at(board.units, unit);
  return hex !== NOWHERE && fatigue < MOST_FATIGUE && !isHeld(scenario, board, unit);
}

/** Where a campaign allows it, an organised unit marches alone even at fatigue 4. */
export function canMarch(scenario: Scenario, board: Board, unit: UnitId): boolean {
  const { hex, fatigue, disorganised } = at(board.units, unit);
  if (hex === NOWHERE || isHeld(scenario, board, unit)) return false;
  return fatigue < MOST_FATIGUE || (!disorganised && scenario.special.spentMarches);
}

export function fortAt({ forts }: Scenario, { razed }: Board, hex: AreaId): 'fort' | 'redoubt' | null {
  if (!forts?.hexes.has(hex)) return null;
  return razed.includes(hex) ? 'redoubt' : 'fort';
}
