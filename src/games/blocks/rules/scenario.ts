import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import type { BySide, Side } from '../../../engine/side';
import type { Campaign, Kind, LeaderEntry } from './campaign';
import type { Conditions } from './conditions';
import type { SpecialFields } from './special-parts';

/** Positions in the campaign's `setup` and `leaders`. */
export type BlockId = number;
export type LeaderId = number;

/** The turn of a block that comes only when it is called, or an event brings it. */
export const ON_CALL = Infinity;

/** The enemy SP that score 1 VP, unless a campaign has its own rate. */
export const SP_PER_VP = 3;

/** A block as the published order of battle gives it. */
export interface Unit {
  id: BlockId;
  side: Side;
  kind: Kind;
  name: string;
  label: string;
  sp: number;
  rating: number;
  moves: number;
  straggles: boolean;
  area: AreaId;
  orAt: readonly AreaId[];
  entrenched: boolean;
  /** The turn it arrives, 0 if it is set up on the map, or `ON_CALL`. */
  turn: number;
}

export type Leader = Omit<LeaderEntry, 'id' | 'area'> & { id: LeaderId; area: AreaId | null };

export interface Objective {
  area: AreaId;
  /** The side that did not hold it at the start. */
  side: Side;
  vp: number;
  eachTurn: boolean;
  suddenDeath: boolean;
}

/** What a campaign's special rules may set. */
export interface Specials extends SpecialFields {
  raids: boolean;
  /** What each side scores for the enemy's losses. */
  lossRates: BySide<{ vp: number; perSp: number }>;
}

export interface Scenario extends Readonly<Specials> {
  campaign: Campaign;
  map: GameMap;
  units: readonly Unit[];
  leaders: readonly Leader[];
  control: readonly Side[];
  commanders: BySide<LeaderId | null>;
  sources: BySide<readonly AreaId[]>;
  objectives: readonly Objective[];
  conditions: Conditions;
  /** Set on a scenario that `today` has changed: the one that it was made from. */
  printed: Scenario | null;
}

export function objectiveAt(scenario: Scenario, area: AreaId): Objective | undefined {
  return scenario.objectives.find((objective) => objective.area === area);
}

/** An objective or a fortress changes hands only when infantry stops there. */
export const isPrized = (scenario: Scenario, area: AreaId) =>
  objectiveAt(scenario, area) !== undefined || at(scenario.map.areas, area).fortress > 0;
