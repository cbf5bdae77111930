import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { LeaderId } from '../rules/scenario';
import { OFF_MAP } from '../rules/state';
import type { Piece } from './piece';

/** One side's pieces in one area, strongest first. */
export interface Camp {
  area: AreaId;
  pieces: Piece[];
  sp: number;
  /** The SP that can march, and those that are entrenched. */
  mobile: number;
  dug: number;
  fed: boolean;
  /** The chance that it has infantry, and that it has more than a screen of cavalry. */
  foot: number;
  stands: number;
}

/** What a leader does for the battles that he is in or near. */
export interface Commander {
  leader: LeaderId;
  /** His piece's place in the army's list, and the places of all that he may ride with. */
  mount: number;
  mounts: readonly number[];
  /** His chance of sending a block to a battle. */
  reaction: number;
  defence: number;
  /** VP for each enemy SP lost in a battle that he wins. */
  victoryBonuses: number;
}

export interface Army {
  side: Side;
  /** Strongest first. One that is lost or away is `OFF_MAP`. */
  pieces: readonly Piece[];
  commanders: readonly Commander[];
  cap: number;
  /** Orders phases still to come. */
  phases: number;
  /** SP that it is given each turn, and SP that it had on the march when it was last mustered. */
  recruits: number;
  mobile: number;
  /** Where the pieces stood when it was last mustered. */
  camps: Camp[];
  campAt: (Camp | null)[];
}

/** Sorts the pieces into camps. Whoever moves a piece calls this before the camps are read. */
export function muster(army: Army): void {
  const { campAt } = army;
  for (const camp of army.camps) campAt[camp.area] = null;
  army.camps = [];
  army.mobile = 0;
  for (const piece of army.pieces) {
    const { area, sp, foot, garrison } = piece;
    if (area === OFF_MAP) continue;
    let camp = campAt[area];
    if (camp) camp.pieces.push(piece);
    else {
      camp = campAt[area] = {
        area,
        pieces: [piece],
        sp: 0,
        mobile: 0,
        dug: 0,
        fed: false,
        foot: 0,
        stands: 0,
      };
      army.camps.push(camp);
    }
    camp.sp += sp;
    if (!garrison) camp.mobile += sp;
    if (!garrison) army.mobile += sp;
    camp.fed ||= piece.fed;
    if (piece.dug) camp.dug += sp;
    if (foot > camp.foot) camp.foot = foot;
    camp.stands = garrison ? 1 : Math.max(camp.stands, foot);
  }
}

export const marchesThrough = ({ pieces }: Army, area: AreaId) =>
  pieces.some(({ foot, path }) => foot > 0.5 && path.includes(area));
