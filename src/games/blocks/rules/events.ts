import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { BySide, Side } from '../../../engine/side';
import type { BlockId, LeaderId } from './scenario';
import type { SpecialEvents } from './special-parts';
import type { Approach, Award, Sighting } from './state';

/** One reason for a side's dice in a round. A side's terms add up to the dice that it rolls. */
export type Term =
  | { reason: 'strength'; dice: number; block: BlockId; sp: number }
  | { reason: 'crossing'; dice: number; block: BlockId; over: Crossing }
  | {
      reason: 'paired' | 'fog' | 'works' | 'trench' | 'fortress' | 'at-least-one';
      dice: number;
      block: BlockId;
    }
  | { reason: 'leader'; dice: number; leader: LeaderId }
  | { reason: 'side-at-least-one'; dice: number };

export type Crossing = { kind: 'river' | 'mountain'; name: string } | { kind: 'landing' };

export interface Volley {
  terms: readonly Term[];
  faces: readonly number[];
  /** The enemy block that each hit took a step from. */
  struck: readonly BlockId[];
}

export type RetreatCause = 'broken' | 'withdrew' | 'nightfall' | 'no-fighters';

export interface Combatant {
  block: BlockId;
  sp: number;
  entrenched: boolean;
  approach: Approach | null;
}

/** Every event belongs to a side. Its `own` part, if it has one, is null for everyone else. */
export type Event = BaseEvent | SpecialEvent;

export type SpecialEvent = {
  [Type in keyof SpecialEvents]: { type: Type; side: Side } & SpecialEvents[Type];
}[keyof SpecialEvents];

type BaseEvent = { side: Side } & (
  | { type: 'turn-began'; turn: number }
  | { type: 'arrived'; area: AreaId; block: BlockId }
  | { type: 'went-home'; steps: number; own: { steps: readonly BlockId[] } | null }
  | { type: 'raider-waits'; block: BlockId }
  | {
      type: 'raider-returned';
      area: AreaId;
      scored: boolean;
      lost: boolean;
      own: { block: BlockId; die: number; mauled: boolean } | null;
    }
  | { type: 'unsupplied'; block: BlockId; area: AreaId; die: number; lostStep: boolean }
  | { type: 'disbanded'; area: AreaId }
  | { type: 'replaced'; steps: readonly BlockId[] }
  | { type: 'drafted'; garrison: BlockId; block: BlockId }
  | { type: 'cap-rolled'; cap: number; roll: { leader: LeaderId; faces: number[]; bonus: boolean } | null }
  | {
      type: 'moved';
      path: readonly AreaId[];
      by: 'road' | 'rail' | 'sea';
      count: number;
      attack: boolean;
      own: { blocks: readonly BlockId[]; cap: number } | null;
    }
  | { type: 'enemy-stood'; area: AreaId }
  | { type: 'captured'; area: AreaId }
  | { type: 'entrenched'; area: AreaId; own: { block: BlockId } | null }
  | { type: 'raid-began'; area: AreaId; own: { block: BlockId; die: number; returns: number } | null }
  | { type: 'probe-failed'; block: BlockId; area: AreaId }
  | { type: 'probed'; area: AreaId; found: BlockId; sp: number; own: { block: BlockId; die: number } | null }
  | {
      type: 'screened';
      area: AreaId;
      held: boolean;
      /** Where the cavalry fell back to, if it could. */
      to: AreaId | null;
      own: { block: BlockId; die: number; needed: number } | null;
    }
  | { type: 'sighted'; sighting: Sighting }
  | { type: 'leader-moved'; leader: LeaderId; block: BlockId }
  | { type: 'leader-lost'; leader: LeaderId }
  | { type: 'reaction-rolled'; leader: LeaderId; die: number; succeeded: boolean }
  | { type: 'reacted'; leader: LeaderId; from: AreaId; to: AreaId; own: { block: BlockId } | null }
  | {
      type: 'battle-opened';
      area: AreaId;
      combatants: readonly Combatant[];
      leaders: readonly { leader: LeaderId; block: BlockId }[];
    }
  | { type: 'straggled'; block: BlockId; die: number; hit: boolean }
  | { type: 'leader-rolled'; leader: LeaderId; die: number; dice: number }
  | { type: 'main-force'; blocks: readonly BlockId[] }
  | { type: 'arrival'; round: number; block: BlockId; die: number; modifier: number; joined: boolean }
  | { type: 'round'; round: number; volleys: BySide<Volley> }
  | { type: 'morale'; die: number; difference: number; odds: number; broke: boolean }
  | { type: 'gave-way'; cause: RetreatCause; cutOff: boolean; stranded: boolean }
  | { type: 'pursuit'; faces: readonly number[]; struck: readonly BlockId[] }
  | { type: 'surrendered'; block: BlockId; sp: number }
  | { type: 'retreated'; from: AreaId; to: AreaId; blocks: readonly BlockId[] }
  | { type: 'battle-ended'; area: AreaId; winner: Side | null }
  | { type: 'dummy-found'; area: AreaId; block: BlockId }
  | { type: 'scored'; award: Award }
  | { type: 'game-over'; result: Result; suddenDeath: AreaId | null }
);

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
