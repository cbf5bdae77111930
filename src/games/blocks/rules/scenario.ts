import { mapLookup, idsOf } from '../../../engine/map-lookup';
import { at, unique } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { partitioned } from '../../../engine/partition';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import type { BlockEntry, Campaign, Kind, LeaderEntry } from './campaign';
import { validate } from './validate';
import type { SpecialRule } from './special/entries';
import { type Names, specialsOf } from './special/prepare';
import { CALM, type Conditions } from './special/conditions';
import type { Specials } from './special/types';

/** Positions in the campaign's `setup` and `leaders`. */
export type BlockId = number;
export type LeaderId = number;

/** The turn of a block that comes only when it is called, or an event brings it. */
export const ON_CALL = Infinity;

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

function namesIn(campaign: Campaign, map: GameMap, problems: Problem[]): Names {
  return {
    ...mapLookup(map, problems),
    block: indexer('block', idsOf(campaign.setup), problems, 'setup'),
    leader: indexer('leader', idsOf(campaign.leaders), problems, 'leaders'),
  };
}

export function prepare(campaign: Campaign, map: GameMap): Scenario {
  const problems: Problem[] = [];
  const names = namesIn(campaign, map, problems);
  const control = partitioned(campaign.control, map, names, 'control');
  const onCall = new Set(campaign.rules.flatMap(blocksCalledBy));
  const units = campaign.setup.map((entry, id) => {
    const area = names.area(entry.area, `setup[${id}].area`);
    const orAt = (entry.orAt ?? []).map((each) => names.area(each, `setup[${id}].orAt`));
    return unitOf(entry, id, area, orAt, onCall.has(entry.id) ? ON_CALL : (entry.turn ?? 0));
  });
  const scenario: Scenario = {
    campaign,
    map,
    control,
    units,
    leaders: campaign.leaders.map((entry, id) => ({
      ...entry,
      id,
      area: entry.area === undefined ? null : names.area(entry.area, `leaders[${id}].area`),
    })),
    commanders: bySide((side) => {
      const { commander } = campaign.sides[side];
      return commander === undefined ? null : names.leader(commander, `sides.${side}.commander`);
    }),
    sources: bySide((side) => sourcesOf(campaign, side, map, names)),
    objectives: campaign.objectives.map(({ area: id, vp = 0, eachTurn, suddenDeath }, index) => {
      const area = names.area(id, `objectives[${index}].area`);
      return { area, side: enemyOf(control[area] ?? campaign.control.side), vp, eachTurn, suddenDeath };
    }),
    conditions: CALM,
    printed: null,
    ...specialsOf({ campaign, map, units, names }),
  };
  if (problems.length === 0) problems.push(...validate(scenario));
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}

export function blocksCalledBy(rule: SpecialRule): string[] {
  if (rule.rule === 'block-for-vp') return [rule.block];
  const effects = rule.rule === 'event-table' ? rule.rows.flatMap((row) => row.effects) : [];
  return effects.flatMap((each) => (each.effect === 'arrival' ? each.block : []));
}

function sourcesOf(campaign: Campaign, side: Side, map: GameMap, names: Names): AreaId[] {
  const { sources, sourceRegions } = campaign.sides[side];
  return unique([
    ...sources.map((id) => names.area(id, `sides.${side}.sources`)),
    ...unique(sourceRegions).flatMap((id) => names.region(id, `sides.${side}.sourceRegions`)),
    ...(side === 'union' ? map.ports : []),
  ]);
}

function unitOf(entry: BlockEntry, id: BlockId, area: AreaId, orAt: AreaId[], turn: number): Unit {
  const { side, kind, name } = entry;
  const unit = {
    id,
    side,
    kind,
    name,
    area,
    orAt,
    turn,
    sp: 0,
    rating: 0,
    straggles: false,
    entrenched: false,
  };
  switch (entry.kind) {
    case 'infantry': {
      const { label, sp, entrenched, jackson } = entry;
      return { ...unit, label, moves: jackson ? 4 : 3, sp, entrenched, straggles: !jackson };
    }
    case 'garrison':
      return { ...unit, label: 'Gar', moves: 0, sp: entry.sp, entrenched: entry.entrenched };
    case 'cavalry':
      return { ...unit, label: 'Cav', moves: 4, rating: entry.rating };
    case 'battle-cavalry':
      return { ...unit, label: 'Cav', moves: 4, sp: 3, rating: 4 };
    case 'dummy':
      return { ...unit, label: 'Dummy', moves: 3, entrenched: entry.entrenched };
  }
}

export function objectiveAt(scenario: Scenario, area: AreaId): Objective | undefined {
  return scenario.objectives.find((objective) => objective.area === area);
}

/** An objective or a fortress changes hands only when infantry stops there. */
export const isPrized = (scenario: Scenario, area: AreaId) =>
  objectiveAt(scenario, area) !== undefined || at(scenario.map.areas, area).fortress > 0;
