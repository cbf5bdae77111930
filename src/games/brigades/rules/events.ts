import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { BySide, Side } from '../../../engine/side';
import type { CorpsId, DivisionId, UnitId } from './scenario';
import type { Unit } from './state';
import type { Shelter } from './terrain';

export type TermName =
  | 'fresh'
  | 'spent'
  | 'division-leader'
  | 'corps-leader'
  | 'exceptional'
  | 'column'
  | 'works'
  | 'heavy-casualties'
  | 'key-lost'
  | 'fire-points'
  | 'cover'
  | 'behind-town'
  | 'twilight'
  | 'exposed'
  | 'massed-fire'
  | 'disordered'
  | 'low-on-ammunition'
  | 'lost-to-fire'
  | 'supported'
  | 'outnumbered'
  | 'confederate-charge'
  | 'cavalry-charge'
  | 'breakthrough'
  | 'ground'
  | 'outflanked';

export interface Term {
  name: TermName;
  value: number;
  /** For `cover` and `ground`. */
  ground?: Shelter['ground'];
}

export interface Roll {
  die: number;
  terms: Term[];
  total: number;
}

export type Leader = { division: DivisionId } | { corps: CorpsId };

export type ManoeuvreResult = 'quits' | 'breaks' | 'goes-back' | 'stays' | 'half-move' | 'full-move';
export type FireResult = 'nothing' | 'disordered' | 'losses' | 'silenced' | 'damaged' | 'destroyed';
export type ChargeResult =
  'swept-away' | 'driven-back' | 'hard-pressed' | 'checked' | 'faltered' | 'repulsed';

/** A path includes where it began. `charges` is the area that a brigade then charges. */
interface Move {
  unit: UnitId;
  path: AreaId[];
  charges: AreaId | null;
}

/** What one area adds to the fire at another. `close` is fire between chargers and those whom they charge. */
export interface Firer {
  area: AreaId;
  range: number;
  close: boolean;
  units: { unit: UnitId; points: number }[];
}

export type Happening =
  /** The side has given its orders. All up to its `half-ended` is its half turn. */
  | { type: 'half-turn' }
  | { type: 'half-ended' }
  /** A brigade `hangsBack` if its order would have taken it somewhere, and its roll kept it where it was. */
  | ({
      type: 'manoeuvre';
      roll: Roll;
      result: ManoeuvreResult;
      rallies: boolean;
      hangsBack: boolean;
      lost: number;
    } & Move)
  | ({ type: 'arrives' } & Move)
  | ({ type: 'guns-move' } & Move)
  /** By a road off the board, or when it is cornered at its edge. */
  | { type: 'leaves'; unit: UnitId; from: AreaId; to: AreaId; due: number }
  | { type: 'refills' | 'recovers'; unit: UnitId; area: AreaId }
  | { type: 'goes-back'; unit: UnitId; path: AreaId[]; broken: boolean }
  | {
      type: 'unit-lost';
      unit: UnitId;
      area: AreaId;
      stands: number;
      how: 'surrenders' | 'flees' | 'captured';
    }
  /** The event's side fires. `unit` is the one that is hit. */
  | {
      type: 'fire';
      area: AreaId;
      firers: Firer[];
      points: number;
      roll: Roll;
      result: FireResult;
      unit: UnitId;
      lost: number;
      runsLow: UnitId | null;
    }
  /** The event's side is the leader's. */
  | { type: 'leader-hit'; leader: Leader; area: AreaId; die: number; falls: boolean }
  /** Each round but the last was a struggle. There is none if no brigade was left to defend. `lost` counts the fire. */
  | {
      type: 'charge';
      area: AreaId;
      from: AreaId[];
      chargers: UnitId[];
      defenders: UnitId[];
      breakthrough: boolean;
      rounds: { chargers: Roll; defenders: Roll }[];
      result: ChargeResult;
      /** Whether the chargers win the area. The sunken road holds when it is hard pressed. */
      taken: boolean;
      strength: BySide<number>;
      lost: BySide<number>;
    }
  | { type: 'enters'; area: AreaId; from: AreaId[]; units: UnitId[] }
  /** The event's side now holds it. */
  | { type: 'key'; sector: number; area: AreaId }
  | { type: 'foothold'; sector: number; total: number }
  | { type: 'heavy-casualties'; command: number }
  | { type: 'released'; arrival: number }
  | { type: 'result'; result: Result };

/** `was` has the units that it changed, as they were before, so that a half turn can be shown step by step. */
export type Event = Happening & { side: Side; turn: number; was: Unit[] };
export type EventOf<Type extends Event['type']> = Event & { type: Type };
