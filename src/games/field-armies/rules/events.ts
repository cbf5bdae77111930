import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { BySide, Side } from '../../../engine/side';
import type { Posting } from './actions';
import type { SpecialEvents } from './special-parts';
import type { ArmyId, Battlefield, Box, CardId, CommanderId, Ending, Fortune, Way } from './state';
import type { Unit } from './units';

/** Older games lack the optional fields. `own` is the part that only the event's side is told. */
type Happened =
  | { type: 'turn-began'; turn: number }
  | { type: 'kentucky'; die: number | null; joined: Side | null; invaded: boolean }
  | { type: 'drew'; card: CardId }
  | { type: 'laid'; card: CardId }
  | { type: 'raided'; area: AreaId }
  | { type: 'commander-gone'; commander: CommanderId; sacked: boolean }
  | { type: 'exposed'; army: ArmyId; box: Box }
  | { type: 'scored'; vp: number }
  | { type: 'resources'; base: number; blue: number; grey: number; cards: number; total: number }
  | { type: 'redoubt-built'; area: AreaId }
  | { type: 'depot-built'; area: AreaId }
  | { type: 'depot-removed'; area: AreaId; lost: boolean }
  | { type: 'depots-paid'; linked: number; cut: number; rp: number }
  | {
      type: 'attrition';
      army: ArmyId;
      cause: 'supply' | 'card' | 'retreat';
      own: { hits: number } | null;
    }
  | { type: 'marker-placed'; army: ArmyId; lost: boolean }
  | { type: 'discarded'; markers: number }
  | { type: 'split'; army: ArmyId; from: ArmyId }
  | { type: 'moved'; army: ArmyId; way: Way; path: readonly AreaId[]; rp: number; attack: boolean }
  | { type: 'merged'; army: ArmyId; into: ArmyId; own: { surplus: number } | null }
  | { type: 'sent'; army: ArmyId; to: ArmyId; own: { commander: CommanderId } | null }
  | { type: 'took-command'; army: ArmyId; commander: CommanderId }
  | { type: 'captured'; area: AreaId }
  | { type: 'battle-opened'; area: AreaId; attacker: ArmyId; defender: ArmyId | null }
  | { type: 'revealed'; fields: BySide<Battlefield> }
  | { type: 'fortune'; fortune: Fortune }
  | {
      type: 'fought';
      area: AreaId;
      values: BySide<number>;
      dice: BySide<number>;
      winner: Side | null;
      significant: boolean;
    }
  | { type: 'hits-taken'; hits: number; eliminated: number }
  | { type: 'retreated'; army: ArmyId; path: readonly AreaId[] }
  | { type: 'advanced'; army: ArmyId; area: AreaId }
  | { type: 'destroyed'; army: ArmyId; surrendered: boolean }
  | { type: 'garrison-surrendered'; area: AreaId }
  | { type: 'upgraded'; units: readonly Posting[] }
  | { type: 'promoted'; commander: CommanderId; cr: number }
  | { type: 'arrived'; units: readonly Unit[]; commanders: readonly CommanderId[] }
  | { type: 'reinforced'; units: readonly Posting[] }
  | { type: 'assigned'; army: ArmyId; commander: CommanderId }
  | { type: 'raised'; army: ArmyId; area: AreaId }
  | { type: 'garrisoned'; area: AreaId; recalled: boolean }
  | { type: 'reverted'; area: AreaId }
  | { type: 'grip'; ending: Ending }
  | { type: 'election'; score: number; needed: number }
  | { type: 'game-over'; result: Result; ending: Ending };

type SpecialEvent = {
  [Type in keyof SpecialEvents]: { type: Type } & SpecialEvents[Type];
}[keyof SpecialEvents];

/** `side` is whose event it is, or null if it is nobody's. */
export type Event = (Happened | SpecialEvent) & { side: Side | null };
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
