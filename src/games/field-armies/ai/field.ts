import type { AreaId, GameMap } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Force, Position } from './position';
import type { Survey } from './survey';

/** A position, with its forces by area. */
export interface Field extends Position {
  standing: readonly (Force | undefined)[];
}

export function fieldOf({ areas }: GameMap, { forces, garrisons }: Position): Field {
  const standing = new Array<Force | undefined>(areas.length);
  for (const force of forces) standing[force.area] = force;
  return { forces, garrisons, standing };
}

/** Who has an army or a garrison there. */
export function guardOf({ board }: Survey, { standing, garrisons }: Field, area: AreaId): Side | null {
  return standing[area]?.side ?? (garrisons[area] ? (board.control[area] ?? null) : null);
}
