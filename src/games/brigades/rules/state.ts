// Nothing is secret, so a view is the whole state.
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { SeatOrTable } from '../../../engine/seat';
import type { BySide, Side } from '../../../engine/side';
import type { DivisionId, UnitId } from './scenario';

export type Order = { type: 'hold' } | { type: 'rest' } | { type: 'move' | 'attack'; to: AreaId };
export const HOLD: Order = { type: 'hold' };

/** A brigade or a battery. */
export interface Unit {
  id: UnitId;
  /** Null while it is off the board, and once it is lost. */
  area: AreaId | null;
  stands: number;
  /** Only a battery is silenced or damaged, and only a brigade disordered or broken. */
  status: 'good' | 'disordered' | 'broken' | 'silenced';
  damaged: boolean;
  lowOnAmmunition: boolean;
  column: boolean;
  /** A brigade's place in its area: 0 is the lead, and 1 the rest of the front. */
  rank: number;
  /** Its own, in place of its division's. */
  order: Order | null;
  /** It has left the board, and will come on again. */
  due: { area: AreaId; turn: number } | null;
}

/** A fallen leader's successor takes over in this half turn, counted from 0. */
interface Leader {
  returns: number;
}

export interface KeyPosition {
  holder: Side;
  lostBy: Side | null;
  footholds: number;
  /** Each side's furthest advance in the sector. The defender has none until he comes out of his line. */
  furthest: BySide<AreaId | null>;
}

export interface State {
  turn: number;
  /** Whose half it is. */
  side: Side;
  result: Result | null;
  units: Unit[];
  divisions: (Leader & { order: Order })[];
  corps: (Leader & { with: DivisionId })[];
  /** `turn` is null until something releases it. */
  arrivals: { turn: number | null; held: boolean; come: boolean }[];
  /** By sector. */
  keys: KeyPosition[];
  /** Its orders are repeated without asking. */
  playsOn: BySide<boolean>;
}

export interface View extends State {
  viewer: SeatOrTable;
}
