import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Path } from '../rules/routes';
import type { BlockId, Scenario } from '../rules/scenario';
import { type Block, isInfantry } from '../rules/state';

/** A block on the general's board. An enemy's is the mean of what it might be, so its figures are fractions. */
export interface Piece {
  id: BlockId;
  area: AreaId;
  sp: number;
  dice: number;
  /** The chance that it is infantry. */
  foot: number;
  garrison: boolean;
  moves: number;
  rating: number;
  dug: boolean;
  /** Whether supply reaches it, or the next area. */
  fed: boolean;
  /** Its march this turn: the areas entered, the last link's far end, and the pace. */
  path: Path;
  from: AreaId;
  links: number;
  paired: boolean;
  bySea: boolean;
}

export const NO_PATH: Path = [];

export function pieceOf({ units }: Scenario, block: Readonly<Block>): Piece {
  const { id, area, sp, approach } = block;
  const { moves, rating } = at(units, id);
  return {
    id,
    area,
    sp,
    dice: Math.ceil(sp / 3),
    foot: Number(isInfantry(block)),
    garrison: block.kind === 'garrison',
    moves,
    rating,
    dug: block.entrenched,
    fed: true,
    path: NO_PATH,
    from: approach?.from ?? area,
    links: approach?.links ?? 0,
    paired: approach?.paired ?? false,
    bySea: approach?.bySea ?? false,
  };
}

/** Spelled out, to keep every piece to one shape. */
export function copyPiece(piece: Piece): Piece {
  const { id, area, sp, dice, foot, garrison, moves, rating, dug, fed, path, from, links, paired, bySea } =
    piece;
  return { id, area, sp, dice, foot, garrison, moves, rating, dug, fed, path, from, links, paired, bySea };
}

export const strongestFirst = (a: Piece, b: Piece) => b.sp - a.sp;
