import type { CorpsId, DivisionId, UnitId } from './scenario';
import type { Order } from './state';

export type Instruction =
  | { type: 'order'; division: DivisionId; order: Order }
  /** With no order, it goes back to its division's. */
  | { type: 'unit-order'; unit: UnitId; order: Order | null }
  | { type: 'ride'; corps: CorpsId; division: DivisionId }
  | { type: 'hold-back'; arrival: number; held: boolean };

/** `end` gives any last instructions, and plays the half turn. */
export type Action = Instruction | { type: 'end'; orders: readonly Instruction[]; playOn: boolean };

export type Refusal =
  | 'game-over'
  | 'not-yours'
  | 'lost'
  | 'no-such-area'
  | 'no-way-there'
  | 'fixed-guns'
  | 'guns-cannot-charge'
  | 'guns-cannot-stand'
  | 'out-of-reach'
  | 'not-his-division'
  | 'not-on-the-field'
  | 'cannot-be-held';
