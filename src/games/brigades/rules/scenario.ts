// A campaign laid on its field. Everything is numbered by its place in these lists.
import type { AreaId, GameMap } from '../../../engine/map';
import type { BySide, Side } from '../../../engine/side';
import type { Campaign } from './campaign';
import type { Sight } from './sight';
import type { Terrain, Way } from './terrain';

export type UnitId = number;
export type DivisionId = number;
export type CorpsId = number;
export type Arm = 'infantry' | 'cavalry' | 'guns';

/** A brigade or a battery, as the order of battle has it. */
export interface UnitEntry {
  id: UnitId;
  /** The brigadier's name. A battery has none. */
  name: string;
  side: Side;
  arm: Arm;
  stands: number;
  /** It starts in an area, or comes with an arrival. */
  area: AreaId | null;
  arrival: number | null;
  /** Reserve guns have no division and no command, and the army's have no corps. */
  division: DivisionId | null;
  corps: CorpsId | null;
  command: number | null;
  exceptional: boolean;
  fixed: boolean;
  behind: number;
}

export interface Division {
  id: DivisionId;
  name: string;
  side: Side;
  command: number;
  corps: CorpsId | null;
  leaderless: boolean;
  leaderArrives: number | null;
  brigades: UnitId[];
  batteries: UnitId[];
}

export interface Corps {
  id: CorpsId;
  name: string;
  side: Side;
  with: DivisionId;
}

export interface Command {
  name: string;
  side: Side;
  threshold: number;
}

export interface Arrival {
  name: string;
  side: Side;
  area: AreaId;
  turn: number | null;
  afterKey: number | null;
  afterMove: { division: DivisionId; enters: AreaId[] } | null;
  optional: boolean;
}

export interface Sector {
  name: string;
  areas: readonly AreaId[];
  key: { name: string; areas: AreaId[] };
  /** How many links each area lies from the key position. */
  toKey: readonly number[];
  reached: BySide<AreaId | null>;
}

export interface Scenario {
  campaign: Campaign;
  map: GameMap;
  attacker: Side;
  defender: Side;
  units: readonly UnitEntry[];
  divisions: readonly Division[];
  corps: readonly Corps[];
  commands: readonly Command[];
  arrivals: readonly Arrival[];
  sectors: readonly Sector[];
  /** By area, and null outside every sector. */
  sectorOf: readonly (number | null)[];
  terrain: readonly Terrain[];
  /** By area: its neighbours, but for those that only fire reaches. */
  neighbours: readonly (readonly AreaId[])[];
  /** How many links each area lies from this one, on foot. */
  linksFrom: (area: AreaId) => readonly number[];
  /** By area: the ways into it. */
  waysInto: BySide<Record<Arm, readonly (readonly Way[])[]>>;
  sightFrom: (area: AreaId) => readonly Sight[];
  rear: BySide<readonly AreaId[]>;
  toRear: BySide<readonly number[]>;
  /** By area: how many batteries its pits or works shelter. */
  pits: readonly number[];
}
