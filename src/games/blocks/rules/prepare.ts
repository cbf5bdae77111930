// Lays a campaign on its map, turning names into indices.
import { interned } from '../../../engine/interned';
import { unique } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { idsOf, type MapLookup, mapLookup } from '../../../engine/map-lookup';
import { partitioned } from '../../../engine/partition';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import type { BlockEntry, Campaign } from './campaign';
import { CALM } from './conditions';
import { type BlockId, ON_CALL, type Scenario, SP_PER_VP, type Specials, type Unit } from './scenario';
import { SPECIAL_RULES } from './special';
import { hooksOf, type RuleUse, type SpecialRule } from './special-rule';
import { validate } from './validate';

/** Each gives -1 for a name that names nothing, having noted it and its place. */
type Lookup = MapLookup & Record<'block' | 'leader', (id: string, place: string) => number>;

function lookupIn(campaign: Campaign, map: GameMap, problems: Problem[]): Lookup {
  return {
    ...mapLookup(map, problems),
    block: indexer('block', idsOf(campaign.setup), problems, 'setup'),
    leader: indexer('leader', idsOf(campaign.leaders), problems, 'leaders'),
  };
}

export function prepare(
  file: Campaign,
  map: GameMap,
  specialRules: readonly SpecialRule[] = SPECIAL_RULES,
): Scenario {
  const campaign = interned(file);
  const problems: Problem[] = [];
  const names = lookupIn(campaign, map, problems);
  const control = partitioned(campaign.control, map, names, 'control');
  const onCall = blocksHeldBack(campaign, specialRules);
  const units = campaign.setup.map((entry, id) => {
    const area = names.area(entry.area, `setup[${id}].area`);
    const orAt = (entry.orAt ?? []).map((each) => names.area(each, `setup[${id}].orAt`));
    return unitOf(entry, id, area, orAt, onCall.has(entry.id) ? ON_CALL : (entry.turn ?? 0));
  });
  const uses = usesOf(campaign, specialRules);
  const used = new Set(uses.flatMap(({ rule }) => [rule, ...(rule.needs ?? [])]));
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
    specialRules,
    hooks: hooksOf(specialRules.filter((rule) => used.has(rule))),
    ...specialsOf(specialRules, uses, { campaign, map, units }, names),
  };
  if (problems.length === 0) problems.push(...validate(scenario, uses));
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}

/** The ids of the blocks that come only when a special rule brings them. */
export function blocksHeldBack(campaign: Campaign, rules: readonly SpecialRule[] = SPECIAL_RULES) {
  return new Set(usesOf(campaign, rules).flatMap(({ rule, entry }) => rule.holdsBack?.(entry) ?? []));
}

function usesOf(campaign: Campaign, rules: readonly SpecialRule[]): RuleUse[] {
  return campaign.rules.map((entry, index) => {
    const rule = rules.find(({ entries }) =>
      entries.some((form) => form.entries.rule.literal === entry.rule),
    );
    if (!rule) throw new Error(`There is no special rule "${entry.rule}".`);
    return { rule, entry: { ...entry, place: `rules[${index}]` } };
  });
}

function specialsOf(
  rules: readonly SpecialRule[],
  uses: readonly RuleUse[],
  base: Pick<Scenario, 'campaign' | 'map' | 'units'>,
  names: Lookup,
): Specials {
  const usual = { raids: true, lossRates: bySide(() => ({ vp: 1, perSp: SP_PER_VP })) };
  // Between them, the rules give every field that they declare.
  const fields = rules.reduce((given, rule) => ({ ...given, ...rule.blank?.() }), usual) as Specials;
  for (const { rule, entry } of uses) {
    const within =
      <Found>(find: (id: string, place: string) => Found) =>
      (id: string, field: string) =>
        find(id, `${entry.place}.${field}`);
    rule.prepare(entry, fields, {
      ...base,
      area: within((id, place) => names.area(id, place)),
      region: within(names.region),
      railroad: within(names.railroad),
      block: within(names.block),
      leader: within(names.leader),
      // A bad name is reported before any of this is used, so any side will do for it.
      sideOfLeader: (leader) => base.campaign.leaders[leader]?.side ?? base.campaign.first,
    });
  }
  return fields;
}

function sourcesOf(campaign: Campaign, side: Side, map: GameMap, names: Lookup): AreaId[] {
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
    label: 'Cav',
    moves: 4,
  };
  // A spread would give each kind of unit its own shapes, and slow every read of one.
  switch (entry.kind) {
    case 'infantry': {
      const { label, sp, entrenched, jackson } = entry;
      return Object.assign(unit, { label, moves: jackson ? 4 : 3, sp, entrenched, straggles: !jackson });
    }
    case 'garrison':
      return Object.assign(unit, { label: 'Gar', moves: 0, sp: entry.sp, entrenched: entry.entrenched });
    case 'cavalry':
      return Object.assign(unit, { rating: entry.rating });
    case 'battle-cavalry':
      return Object.assign(unit, { sp: 3, rating: 4 });
    case 'dummy':
      return Object.assign(unit, { label: 'Dummy', moves: 3, entrenched: entry.entrenched });
  }
}
