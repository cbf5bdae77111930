import type { MapLookup } from '../../../../engine/map-lookup';
import { unique } from '../../../../engine/lists';
import { type GameMap, neighbours } from '../../../../engine/map';
import { bySide } from '../../../../engine/side';
import type { Campaign } from '../campaign';
import type { Unit } from '../scenario';
import type { RuleOf, SpecialRule } from './entries';
import type { EffectEntry } from './effects';
import type { Ban, Bounty, Effect, Specials } from './types';

export const SP_PER_VP = 3;

/** Each gives -1 for a name that names nothing, having noted it and its place. */
export type Names = MapLookup & Record<'block' | 'leader', (id: string, place: string) => number>;

interface Context {
  campaign: Campaign;
  map: GameMap;
  units: readonly Unit[];
  names: Names;
}

export function specialsOf(context: Context): Specials {
  const specials: Specials = {
    raids: true,
    lossRates: bySide(() => ({ vp: 1, perSp: SP_PER_VP })),
    drafts: { union: 0, confederate: 0 },
    goingHome: [],
    bounties: [],
    inroads: [],
    laurels: [],
    bans: [],
    successions: [],
    calls: [],
    reinforcements: [],
    crossings: [],
    spoils: [],
    capitulations: [],
    deployment: null,
    grades: null,
    table: null,
    pontoons: null,
    approachMarch: null,
    lifeline: null,
    earlyEnd: null,
    rations: null,
    expedition: null,
    homecoming: null,
  };
  context.campaign.rules.forEach((rule, index) => add(specials, rule, `rules[${index}]`, context));
  return specials;
}

function add(specials: Specials, rule: SpecialRule, place: string, context: Context): void {
  const { campaign, units, names } = context;
  // A bad name is reported before any of this is used, so any side will do for it.
  const led = (id: string) => {
    const leader = names.leader(id, `${place}.leader`);
    return { place, leader, side: campaign.leaders[leader]?.side ?? campaign.first };
  };
  const region = (id: string) => new Set(names.region(id, `${place}.region`));
  const area = (id: string, field: string) => names.area(id, `${place}.${field}`);
  const placed = <Entry extends { area: string }>(entries: readonly Entry[], field: string) =>
    entries.map((entry, index) => ({ ...entry, area: area(entry.area, `${field}[${index}].area`) }));

  switch (rule.rule) {
    case 'garrison-drafts':
      specials.drafts[rule.side] = rule.steps;
      break;
    case 'going-home':
      specials.goingHome.push({
        ...rule,
        place,
        exempt: rule.exempt.map((id) => names.block(id, `${place}.exempt`)),
      });
      break;
    case 'cut-railroad':
    case 'infantry-beside':
    case 'infantry-in-region':
      specials.bounties.push(bountyOf(rule, place, context));
      break;
    case 'first-entry':
      specials.inroads.push({ ...rule, place, areas: region(rule.region) });
      break;
    case 'leader-victories':
      specials.laurels.push({ ...rule, ...led(rule.leader) });
      break;
    case 'no-attack-until':
    case 'no-attack-while':
      specials.bans.push(banOf(rule, place, context));
      break;
    case 'change-of-command':
      specials.successions.push({
        ...rule,
        ...led(rule.leader),
        successor: names.leader(rule.successor, `${place}.successor`),
        watched: region(rule.region),
      });
      break;
    case 'block-for-vp': {
      const block = names.block(rule.block, `${place}.block`);
      const { side, area: own } = units[block] ?? { side: campaign.first, area: -1 };
      const areas = unique([own, ...rule.orAt.map((id) => area(id, 'orAt'))]);
      specials.calls.push({ ...rule, place, side, block, areas });
      break;
    }
    case 'reinforcement-roll':
      specials.reinforcements.push({ ...rule, ...led(rule.leader), certainOn: rule.certainOn ?? null });
      break;
    case 'vp-for-losses':
      specials.lossRates[rule.side] = rule;
      break;
    case 'no-raids':
      specials.raids = false;
      break;
    case 'secret-deployment':
      specials.deployment = { ...rule, place, areas: [...region(rule.region)] };
      break;
    case 'graded-probes':
      specials.grades = { ...rule, place };
      break;
    case 'event-table': {
      const rows = rule.rows.map((row, index) => ({
        ...row,
        effects: row.effects.map((each, nth) =>
          effectOf(each, `${place}.rows[${index}].effects[${nth}]`, specials, context),
        ),
      }));
      specials.table = { ...rule, place, rows };
      break;
    }
    case 'crossings':
      for (const field of ['unfordable', 'fords'] as const) {
        rule[field].forEach(([one, other], index) => {
          const entry = `${field}[${index}]`;
          const ends = [area(one, entry), area(other, entry)] as const;
          specials.crossings.push({ place: `${place}.${entry}`, ends, ford: field === 'fords' });
        });
      }
      break;
    case 'pontoons':
      specials.pontoons = { ...rule, place };
      break;
    case 'approach-march': {
      const blocks = rule.blocks.map((id) => names.block(id, `${place}.blocks`));
      const side = units[blocks[0] ?? -1]?.side ?? campaign.first;
      const orAt = rule.orAt.map((id) => area(id, 'orAt'));
      specials.approachMarch = { ...rule, place, side, blocks, orAt, watched: region(rule.region) };
      break;
    }
    case 'objectives-in-supply':
      specials.lifeline = { ...rule, place };
      break;
    case 'early-end':
      specials.earlyEnd = { ...rule, place };
      break;
    case 'spoils':
      specials.spoils.push(...placed(rule.places, 'places').map((spoil) => ({ ...rule, place, ...spoil })));
      break;
    case 'rations': {
      const richer = rule.richer.map((land, index) => ({
        ...land,
        areas: new Set(names.region(land.region, `${place}.richer[${index}].region`)),
      }));
      specials.rations = { ...rule, place, richer };
      break;
    }
    case 'expedition': {
      const chief = rule.chief === undefined ? null : names.block(rule.chief, `${place}.chief`);
      specials.expedition = { ...rule, place, chief, from: rule.from.map((id) => area(id, 'from')) };
      break;
    }
    case 'getting-home':
      specials.homecoming = { ...rule, place, areas: [...region(rule.region)] };
      break;
    case 'capitulation': {
      const heights = placed(rule.heights, 'heights');
      specials.capitulations.push({ ...rule, place, area: area(rule.area, 'area'), heights });
    }
  }
}

function effectOf(entry: EffectEntry, place: string, specials: Specials, context: Context): Effect {
  const { campaign, names } = context;
  switch (entry.effect) {
    case 'partisans':
      return { ...entry, area: names.area(entry.area, `${place}.area`) };
    case 'arrival':
      return { ...entry, block: names.block(entry.block, `${place}.block`) };
    case 'relief': {
      const leader = names.leader(entry.leader, `${place}.leader`);
      const successor = names.leader(entry.successor, `${place}.successor`);
      const side = campaign.leaders[leader]?.side ?? campaign.first;
      const noRoll = { watched: new Set<number>(), where: '', needs: 0, mostAdded: 0 };
      specials.successions.push({ place, side, leader, successor, byEvent: true, ...noRoll });
      return { ...entry, leader, successor };
    }
    default:
      return entry;
  }
}

function bountyOf(
  rule: RuleOf<'cut-railroad' | 'infantry-beside' | 'infantry-in-region'>,
  place: string,
  { map, names }: Context,
): Bounty {
  const bounty = { place, title: rule.title, side: rule.side, vp: rule.vp, rises: [], once: false };
  switch (rule.rule) {
    case 'cut-railroad': {
      const except = new Set(rule.except.map((id) => names.area(id, `${place}.except`)));
      const areas = names.railroad(rule.railroad, `${place}.railroad`).filter((id) => !except.has(id));
      return { ...bounty, areas, once: true };
    }
    case 'infantry-beside': {
      const area = names.area(rule.area, `${place}.area`);
      return { ...bounty, areas: area < 0 ? [] : neighbours(map, area) };
    }
    case 'infantry-in-region':
      return { ...bounty, areas: names.region(rule.region, `${place}.region`), rises: rule.rises ?? [] };
  }
}

function banOf(rule: RuleOf<'no-attack-until' | 'no-attack-while'>, place: string, context: Context): Ban {
  const { units, names } = context;
  const { title, side, when } = rule;
  const camp = names.area(rule.startingAt, `${place}.startingAt`);
  const regions = (ids: readonly string[], field: string) =>
    new Set(unique(ids).flatMap((id) => names.region(id, `${place}.${field}`)));
  const bound = units.filter((unit) => unit.side === side && unit.area === camp && unit.turn === 0);
  return {
    place,
    title,
    side,
    when,
    blocks: bound.filter(({ kind }) => kind === 'infantry' || kind === 'battle-cavalry').map(({ id }) => id),
    targets: unique(rule.targets).map((id) => names.area(id, `${place}.targets`)),
    ...(rule.rule === 'no-attack-until'
      ? { lasts: 'until', watched: regions(rule.enemyEnters, 'enemyEnters'), endsOnAttack: rule.enemyAttacks }
      : { lasts: 'while', watched: regions(rule.enemyIn, 'enemyIn'), endsOnAttack: false }),
  };
}
