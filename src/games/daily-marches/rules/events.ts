import type { Ends } from '../../../engine/hexes';
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { BySide, Side } from '../../../engine/side';
import type { Effect } from './chart';
import type { Odds } from './odds';
import type { Attack, LeaderId, RetreatKind, UnitId, Weather } from './state';
import type { MarchTerm } from './straggling';

/** The fields of each event, by its type. A combat's `side` is the attacker's. */
interface Events {
  /** `hexes` is empty for all but the side that deployed. */
  deployed: { hexes: readonly AreaId[] };
  revealed: { unit: UnitId; hex: AreaId };
  /** Hexes that hidden units could have been in until now. */
  searched: { hexes: readonly AreaId[] };
  dawn: { turn: number; weather: readonly Weather[] };
  /** No dice are rolled if a special rule gives it, or the other side cannot act. */
  initiative: { dice: BySide<number> | null };
  passed: { resting: boolean };
  transferred: { leader: LeaderId; unit: UnitId };
  activated: { leader: LeaderId | null; units: readonly UnitId[]; dice: number[]; points: number };
  'extended-march': { unit: UnitId; die: number; terms: MarchTerm[]; disorganised: boolean; lost: number };
  'forced-march': { unit: UnitId; dice: number[]; points: number; lost: number };
  /** A path of one hex is a march in place. */
  moved: { unit: UnitId; path: readonly AreaId[]; refused: boolean; disorganised: boolean };
  dug: { unit: UnitId; works: number };
  'told-to-lay': { unit: UnitId; hex: AreaId | null };
  bridged: { ends: Ends; mended: boolean };
  'bridge-destroyed': { ends: Ends };
  /** `attackers` is empty if it failed. */
  assault: { leader: LeaderId; units: readonly UnitId[]; target: AreaId; die: number; attackers: UnitId[] };
  'grand-assault': { dice: number[]; joined: UnitId[] };
  combat: {
    turn: number;
    attack: Attack;
    /** The attackers' hexes. */
    from: readonly AreaId[];
    defenders: readonly UnitId[];
    /** These and `effects` are by side. */
    manpower: BySide<number>;
    odds: Odds;
    dice: BySide<number>;
    result: number;
    effects: BySide<Effect>;
  };
  stood: { hex: AreaId; kind: RetreatKind };
  retreated: { units: readonly UnitId[]; path: readonly AreaId[]; kind: RetreatKind; lost: number };
  /** What retiring cavalry cost a marcher. */
  delayed: { unit: UnitId; die: number; modifier: number; points: number };
  surrendered: { units: readonly UnitId[]; hex: AreaId; lost: number };
  destroyed: { unit: UnitId; hex: AreaId };
  razed: { hex: AreaId };
  advanced: { units: readonly UnitId[]; hex: AreaId };
  captured: { turn: number; hex: AreaId };
  night: { dug: UnitId[]; recovered: UnitId[]; exhausted: UnitId[] };
  /** Its rule puts it into words. */
  special: { rule: string; unit?: UnitId; hex?: AreaId; dice?: number[]; done?: boolean };
  ended: { result: Result };
}

type Sideless = 'dawn' | 'night' | 'ended';

export type EventOf<Type extends keyof Events> = {
  type: Type;
  side: Type extends Sideless ? null : Type extends 'special' ? Side | null : Side;
} & Events[Type];

export type Event = { [Type in keyof Events]: EventOf<Type> }[keyof Events];
