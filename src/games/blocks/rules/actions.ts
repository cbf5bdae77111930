import type { AreaId } from '../../../engine/map';
import type { BlockId, LeaderId } from './scenario';
import type { SpecialActions, SpecialRefusals } from './special-parts';

/** `onward` is the rest of a march, after a screen failed to stop it. A `feint` is a dummy's march. */
export type Order = 'march' | 'paired' | 'shift' | 'rail' | 'sea' | 'onward' | 'feint';

/** Blocks of one stack go the same way, each under its own order. The path starts where they stand. */
export interface Move {
  type: 'move';
  orders: readonly { block: BlockId; order: Order }[];
  path: readonly AreaId[];
}

export type Action = BaseAction | SpecialAction;

export type SpecialAction = {
  [Type in keyof SpecialActions]: { type: Type } & SpecialActions[Type];
}[keyof SpecialActions];

export type BaseAction =
  | { type: 'return'; block: BlockId; area: AreaId }
  | { type: 'replace'; steps: readonly BlockId[] }
  | Move
  | { type: 'entrench'; block: BlockId }
  | { type: 'raid'; block: BlockId }
  | { type: 'probe'; block: BlockId; area: AreaId }
  | { type: 'lead'; leader: LeaderId; block: BlockId }
  | { type: 'end-orders' }
  | { type: 'react'; block: BlockId; area: AreaId }
  | { type: 'no-reaction' }
  | { type: 'fight'; area: AreaId }
  /** The main force is the group that came with this block. */
  | { type: 'main-force'; block: BlockId }
  | { type: 'fight-on' }
  | { type: 'withdraw' }
  | { type: 'retreat'; area: AreaId };

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** It shares out steps among blocks. */
export type AllocationAction = Extract<Action, { steps: readonly BlockId[] }>;

export type Refusal =
  | 'not-now'
  | 'not-your-decision'
  | 'not-your-block'
  | 'not-offered'
  | 'bad-allocation'
  | 'already-ordered'
  | 'too-little-cap'
  | 'not-together'
  | 'garrison-stays'
  | 'no-link'
  | 'too-far'
  | 'enemy-in-the-way'
  | 'screened'
  | 'shift-cannot-attack'
  | 'cavalry-cannot-attack'
  | 'attack-banned'
  | 'infantry-only'
  | 'cavalry-only'
  | 'one-rail-move'
  | 'no-railroad'
  | 'railroad-not-friendly'
  | 'union-only'
  | 'not-a-port'
  | 'no-third-by-sea'
  | 'no-trenches'
  | 'no-raids'
  | 'cavalry-cannot-dig'
  | 'already-entrenched'
  | 'already-probed'
  | 'nothing-hidden'
  | 'leader-elsewhere'
  | 'dummy-stays-home'
  | 'river-closed'
  | 'fog'
  | 'no-trains'
  | keyof SpecialRefusals;
