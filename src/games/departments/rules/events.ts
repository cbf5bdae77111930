import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { Seat } from '../../../engine/seat';
import type { BySide, Side } from '../../../engine/side';
import type {
  Arm,
  Battle,
  Decided,
  DepartmentId,
  Dispatch,
  Id,
  Item,
  PointKind,
  Ship,
  Sighting,
  Temperament,
  Way,
  Work,
} from './state';

/** A force as it was at the time. A garrison has no general. */
export interface Who {
  id: Id;
  general: string | null;
  men: number;
}

/** One side's roll in a clash of cavalry. */
export interface Clash {
  die: number;
  total: number;
}

export type Halt = 'rail-closed' | 'no-transports' | 'enemy-squadron' | 'hungry' | 'cannot-work';

/** Everybody is told these. */
type Public =
  /** `carrying` is the seats that are not asked in it. */
  | { type: 'turn'; carrying: readonly Seat[] }
  | { type: 'winter-coming' }
  | { type: 'decided'; area: AreaId; day: number; attacker: Side; winner: Side }
  | { type: 'capitulated'; area: AreaId }
  | { type: 'taken'; area: AreaId; department: DepartmentId; city: boolean }
  | { type: 'scored'; kind: PointKind; points: number; area: AreaId | null }
  | { type: 'fortified'; area: AreaId; room: number }
  | { type: 'rail'; area: AreaId; damage: number; mended: boolean }
  | { type: 'kentucky'; violated: boolean; day: number; die: number | null }
  | { type: 'missouri' }
  | { type: 'emergency' }
  | { type: 'ended'; result: Result };

/** A department is told these of itself. */
type Own =
  | {
      type: 'fortnight';
      forces: (Who & { area: AreaId })[];
      squadrons: { id: Id; area: AreaId; ships: readonly Ship[] }[];
    }
  | { type: 'given'; who: Who; area: AreaId; from: DepartmentId; to: DepartmentId; accepted: boolean }
  | { type: 'moved'; who: Who; day: number; from: AreaId; area: AreaId; by: Way; last: boolean }
  | { type: 'sailed'; squadron: Id; day: number; from: AreaId; area: AreaId; last: boolean }
  | { type: 'halted'; who: Who; day: number; area: AreaId; reason: Halt }
  | { type: 'retreated'; who: Who; day: number; from: AreaId; area: AreaId; beaten: boolean }
  | { type: 'surrendered'; who: Who; area: AreaId }
  | { type: 'left-to-raid'; who: Who; area: AreaId; target: AreaId; turns: number }
  | { type: 'returned'; who: Who; area: AreaId }
  | { type: 'worked'; who: Who; area: AreaId; work: Work; done: boolean }
  | { type: 'drilled'; who: Who; area: AreaId }
  | { type: 'ate'; who: Who; area: AreaId; rations: number }
  | { type: 'hungry'; who: Who; area: AreaId; lost: number }
  | { type: 'falling-back'; who: Who; area: AreaId; to: AreaId }
  | { type: 'wintered'; who: Who; area: AreaId; lost: number }
  | { type: 'rallied'; who: Who; area: AreaId }
  | { type: 'too-few'; who: Who; area: AreaId; needed: number }
  | { type: 'depot-lost'; area: AreaId }
  | { type: 'produced'; item: Item; area: AreaId; who: Who | null }
  | { type: 'mustered'; who: Who; area: AreaId; brigades: Partial<Record<Arm, number>>; drill: number }
  | { type: 'replaced'; name: string; by: string; area: AreaId; fell: boolean; demoralised: boolean }
  | { type: 'promoted'; name: string; area: AreaId }
  | { type: 'temperament'; name: string; area: AreaId; temperament: Temperament }
  | { type: 'sighted'; area: AreaId; sighting: Sighting }
  | { type: 'vedettes'; area: AreaId; facing: AreaId; own: Clash; won: boolean }
  | { type: 'dispatch'; to: DepartmentId; dispatch: Dispatch }
  | { type: 'recalled' };

/** Those who met are told these, on both sides. The event's side is the attacker's, the raider's or the newcomer's. */
type Shared =
  | {
      type: 'contact';
      area: AreaId;
      day: number;
      from: AreaId[];
      men: BySide<number>;
      generals: BySide<string | null>;
      outcome: 'stayed-back' | 'gave-way' | 'battle' | 'invested';
    }
  | { type: 'battle'; area: AreaId; battle: Battle }
  | { type: 'round'; area: AreaId; battle: Battle }
  | { type: 'battle-ended'; area: AreaId; battle: Decided }
  | {
      type: 'naval';
      area: AreaId;
      day: number;
      ships: BySide<readonly Ship[]>;
      rolls: BySide<Clash>;
      winner: Side;
      sunk: readonly Ship[];
      /** Where the loser went, if any of him is left. */
      to: AreaId | null;
    }
  | {
      type: 'raided';
      area: AreaId;
      general: string | null;
      /** Null if nobody resisted. */
      rolls: BySide<Clash> | null;
      lost: number;
      damage: number;
      burnt: boolean;
    };

export type Report = Public | Own | Shared;

/** `audience` is null for an event that everybody is told. */
export type Event = Report & { turn: number; side: Side | null; audience: readonly Seat[] | null };

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
