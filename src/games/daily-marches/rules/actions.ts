import type { AreaId } from '../../../engine/map';
import type { LeaderId, UnitId } from './state';

/** An order that one of the campaign's special rules allows. */
export interface SpecialAction {
  type: 'special';
  rule: string;
  unit?: UnitId;
  hex?: AreaId;
}

/** What a unit may do instead of marching, alone or under a leader. `hex` is at the bridge's other end. */
export type Work =
  { type: 'dig'; unit: UnitId } | { type: 'burn'; unit: UnitId; hex: AreaId } | SpecialAction;

/** Every path starts at the hex that the unit is in. */
export type Action =
  | { type: 'deploy'; hexes: readonly AreaId[] }
  // With the initiative, and without spending it.
  | { type: 'show'; unit: UnitId }
  | { type: 'transfer'; leader: LeaderId; unit: UnitId }
  | { type: 'lay'; unit: UnitId; hex: AreaId | null }
  // With the initiative.
  | { type: 'pass' }
  | { type: 'rest' }
  | { type: 'march'; unit: UnitId }
  /** `units` march and `works` stay. The leader, and those who may come with him, first move to `joins`. */
  | { type: 'lead'; leader: LeaderId; units: readonly UnitId[]; works?: readonly Work[]; joins?: UnitId }
  | { type: 'assault'; leader: LeaderId; units: readonly UnitId[]; target: AreaId }
  | Work
  // On the march. `halt` leaves all who have not marched where they are.
  | { type: 'move'; unit: UnitId; path: readonly AreaId[]; refuse?: true }
  | { type: 'attack'; unit: UnitId; path: readonly AreaId[]; target: AreaId }
  | { type: 'force'; unit: UnitId }
  | { type: 'halt' }
  // In combat. A grand assault's hexes are in the order in which they join; with none, it is not tried.
  | { type: 'grand-assault'; hexes: readonly AreaId[] }
  | { type: 'retreat'; path: readonly AreaId[] }
  | { type: 'stand' }
  | { type: 'advance'; units: readonly UnitId[] };

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type Refusal =
  | 'not-now'
  | 'not-yours'
  | 'not-offered'
  | 'bad-deployment'
  | 'too-tired'
  | 'held'
  | 'opening-order'
  | 'out-of-command'
  | 'not-marching'
  | 'not-adjacent'
  | 'impassable'
  | 'enemy-there'
  | 'stopped-by-zone'
  | 'keeps-out-of-zones'
  | 'confined'
  | 'too-far'
  | 'cannot-refuse'
  | 'cannot-force'
  | 'cannot-attack'
  | 'no-target'
  | 'fog'
  | 'bad-retreat';
