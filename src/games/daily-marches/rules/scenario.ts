import type { Ends, Hexes } from '../../../engine/hexes';
import type { AreaId, GameMap } from '../../../engine/map';
import type { BySide, Side } from '../../../engine/side';
import type { Campaign, LeaderEntry, UnitEntry } from './campaign';
import type { gather, Hooks } from './special-rule';
import type { Board, LeaderId, UnitId } from './state';

export interface UnitFacts extends Omit<UnitEntry, 'hex'> {
  /** Where it starts, or `NOWHERE`. */
  hex: AreaId;
}

export interface LeaderFacts extends Pick<LeaderEntry, 'id' | 'side' | 'name' | 'kind'> {
  /** An army or artillery leader has no tactics, and an artillery leader no command: these are 0. */
  tactics: number;
  command: number;
  pace: number;
  with: UnitId;
  /** The units that he leads, and lends his tactics to. */
  units: readonly UnitId[];
  /** A corps leader's grand division leader. */
  chief: LeaderId | null;
  /** A grand division leader's corps leaders. */
  corps: readonly LeaderId[];
}

/** One line of the victory table. It adds `vp` times its `count` to the score of the side that keeps it. */
export interface ScoreLine {
  /** Such as "Union control of Staunton". */
  label: string;
  vp: number;
  /** What one unit scores at best, if it counts more than once. */
  full?: number;
  count: (scenario: Scenario, board: Board) => number;
  /** Whose losses it counts, if it does. */
  losses?: Side;
  /** Where infantry goes to change it, and whose. `each` pays for every unit there, and otherwise one will do. */
  goal?: { hexes: readonly AreaId[]; sides: readonly Side[]; each?: true };
}

export interface Scenario {
  campaign: Campaign;
  map: GameMap;
  hexes: Hexes;
  units: readonly UnitFacts[];
  unitsOf: BySide<readonly UnitId[]>;
  leaders: readonly LeaderFacts[];
  leadersOf: BySide<readonly LeaderId[]>;
  bridges: BySide<readonly Ends[]>;
  forts: { side: Side; hexes: ReadonlySet<AreaId>; strength: number; guns: number } | null;
  deployment: {
    side: Side;
    units: readonly UnitId[];
    hexes: readonly AreaId[];
    ready: readonly { name: string; hexes: readonly AreaId[] }[];
  } | null;
  /** The hexes whose control is kept. */
  objectives: readonly AreaId[];
  scoring: readonly ScoreLine[];
  hooks: readonly Hooks[];
  special: ReturnType<typeof gather>;
}
