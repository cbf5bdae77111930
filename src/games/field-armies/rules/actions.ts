import type { AreaId } from '../../../engine/map';
import type { SpecialSorties } from './special-parts';
import type { ArmyId, Box, CardId, CommanderId, Commitment, Way } from './state';
import type { Unit } from './units';

export interface Move {
  type: 'move';
  army: ArmyId;
  way: Way;
  /** From the army's own area. A move that ends on the enemy is an attack. */
  path: readonly AreaId[];
  /** The part that splits off and moves, if the rest stays. */
  detach?: Box;
}

/** A special rule's order, on that army's marker. */
export type Sortie = {
  [Type in keyof SpecialSorties]: { type: Type; army: ArmyId; area: AreaId };
}[keyof SpecialSorties];

/** A unit, and the army that it is in or goes to. */
export interface Posting {
  army: ArmyId;
  unit: Unit;
}

export type Action =
  | { type: 'lay'; card: CardId }
  | { type: 'raid'; area: AreaId }
  | { type: 'sack'; army: ArmyId }
  | { type: 'redoubt'; area: AreaId }
  | { type: 'depot'; area: AreaId }
  | { type: 'remove-depot'; area: AreaId }
  | { type: 'marker'; army: ArmyId }
  | { type: 'pass' }
  /** Passes on redoubts, depots and removals at once. */
  | { type: 'pass-rest' }
  | { type: 'consult' }
  /** Lays the device back on the table, with no order given. It changes nothing else, so no decision lists it. */
  | { type: 'end-consult' }
  | Move
  | { type: 'send'; army: ArmyId; commander: CommanderId; to: ArmyId }
  | Sortie
  /** Breaks a tie for command. It is free. */
  | { type: 'appoint'; army: ArmyId; commander: CommanderId }
  | { type: 'discard'; army: ArmyId }
  | { type: 'discard-all' }
  | ({ type: 'commit' } & Commitment)
  | { type: 'roll' }
  | { type: 'remove-unit'; unit: Unit }
  | { type: 'take-hits'; struck: readonly number[] }
  | { type: 'retreat'; path: readonly AreaId[] }
  | { type: 'advance' }
  | { type: 'upgrade'; units: readonly Posting[] }
  | { type: 'promote'; commanders: readonly CommanderId[] }
  | { type: 'reinforce'; units: readonly Posting[] }
  | { type: 'assign'; army: ArmyId; commander: CommanderId }
  | { type: 'raise'; area: AreaId; units: readonly Unit[]; commander: CommanderId }
  | { type: 'garrison'; army: ArmyId; unit: Unit }
  | { type: 'recall'; army: ArmyId };

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type Refusal =
  | 'not-now'
  | 'not-yours'
  | 'not-enough-rp'
  | 'bad-pick'
  | 'needs-boxes'
  // Building
  | 'needs-army'
  | 'garrison-cannot-build'
  | 'has-redoubt'
  | 'is-fortification'
  | 'not-a-city'
  | 'has-depot'
  | 'no-depot'
  | 'raided'
  | 'not-linked'
  | 'cannot-pay'
  // Moving
  | 'no-marker'
  | 'no-route'
  | 'way-closed'
  | 'river-barred'
  | 'too-far'
  | 'enemy-in-the-way'
  | 'must-stop'
  | 'not-friendly'
  | 'attack-from-friend'
  | 'too-many-to-sail'
  | 'too-many-units'
  | 'no-free-sleigh'
  | 'needs-commander'
  | 'needs-unit'
  | 'outranked'
  | 'needs-cavalry'
  | 'nothing-to-raid'
  | 'no-cruise'
  | 'track-broken'
  // Fighting
  | 'span-not-filled'
  | 'beyond-span'
  | 'needs-reserve'
  // Reinforcing
  | 'unsupplied'
  | 'not-home'
  | 'has-army'
  | 'units-to-place'
  | 'has-garrison'
  | 'no-garrison'
  | 'needs-infantry';
