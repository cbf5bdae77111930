import type { AreaId } from '../../../engine/map';
import type { DepartmentId, Id, Item, Message, Order, Stance, Tactic } from './state';

/** A change to one department's draft. It rolls no die, and nobody else can tell that it was made. */
export type Instruction =
  | { type: 'order'; force: Id; order: Order | null }
  | { type: 'stance'; force: Id; stance: Stance }
  | { type: 'resist'; force: Id; resists: boolean }
  /** With no general, the brigades are left as a garrison. */
  | { type: 'detach'; force: Id; brigades: readonly Id[]; general: Id | null }
  | { type: 'merge'; force: Id; into: Id }
  | { type: 'give'; force: Id; to: DepartmentId | null }
  /** Sends one of a force's generals to another force or a garrison. */
  | { type: 'post'; force: Id; general: Id; to: Id }
  | { type: 'appoint'; force: Id; general: Id }
  | { type: 'relieve'; force: Id; general: Id; relieved: boolean }
  | { type: 'sail'; squadron: Id; route: readonly AreaId[] }
  | { type: 'combine'; squadron: Id; into: Id }
  | { type: 'headquarters'; department: DepartmentId; at: Id | null }
  | { type: 'muster'; department: DepartmentId; area: AreaId | null }
  | { type: 'wishes'; department: DepartmentId; wishes: readonly Item[] }
  | { type: 'message'; department: DepartmentId; message: Message | null }
  /** To the latest message from a team-mate. Null takes the answer back. */
  | { type: 'answer'; department: DepartmentId; to: DepartmentId; agrees: boolean | null };

export interface Seal {
  type: 'seal';
  /** Given first, in order. */
  orders: readonly Instruction[];
  /** The turns after this one for which the seat is not to be asked. */
  carries: number;
  /** Whether its generals fight its battles unasked. */
  delegates: boolean;
}

export const MOST_CARRIED = 3;
export const MOST_WISHES = 12;

export type Action =
  | Instruction
  /** Several at once, as one step of undo. */
  | { type: 'orders'; orders: readonly Instruction[] }
  | Seal
  | { type: 'tactic'; tactic: Tactic }
  /** Leaves the rest of this battle to the general. */
  | { type: 'delegate' };

export type Refusal =
  | 'not-asked'
  | 'not-yours'
  | 'malformed'
  | 'raiding'
  | 'garrison'
  | 'no-way'
  | 'rail-closed'
  | 'no-transports'
  | 'no-sea'
  | 'enemy-fort'
  | 'hungry'
  | 'falling-back'
  | 'besieged'
  | 'nothing-to-do'
  | 'no-line'
  | 'not-held'
  | 'not-cavalry'
  | 'undrilled'
  | 'too-far'
  | 'not-enemy'
  | 'apart'
  | 'too-many-forces'
  | 'no-brigades-left'
  | 'not-team-mate'
  | 'not-a-city'
  | 'cannot-make'
  | 'no-message'
  | 'tactic-used'
  | 'too-early'
  | 'too-late';
