import { mapLookup, type MapLookup, idsOf } from '../../../engine/map-lookup';
import type { AreaId, GameMap } from '../../../engine/map';
import { partitioned } from '../../../engine/partition';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { type BySide, bySide, type Side, SIDES } from '../../../engine/side';
import type { Campaign, TrackEntry } from './campaign';
import { validate } from './validate';
import { ruleOf } from './special/entries';
import { type ArmyId, type Board, type Box, type CommanderId, SLEIGHS } from './state';
import { type Arm, ARMS, fullOf, inOrder, type Unit, weakenedOf } from './units';

export interface Commander {
  id: CommanderId;
  side: Side;
  name: string;
  /** 0 for a junior. */
  scr: number;
  /** As he starts. The board has it as it stands. */
  cr: number;
  /** When he arrives, or null if he is set up on the map or is a stand-in. */
  turn: number | null;
}

export interface StartingArmy extends Box {
  id: ArmyId;
  side: Side;
  area: AreaId;
  redoubt: boolean;
}

export interface Scenario {
  campaign: Campaign;
  map: GameMap;
  lastTurn: number;
  /** Null in Kentucky, whose home side is the one that it joins. */
  home: readonly (Side | null)[];
  cities: ReadonlyMap<AreaId, number>;
  capital: AreaId | null;
  sides: BySide<Record<'sources' | 'depots' | 'garrisons' | 'holds', readonly AreaId[]>>;
  /** The campaign's commanders, and after them each side's stand-in. */
  commanders: readonly Commander[];
  standIns: BySide<CommanderId>;
  armies: readonly StartingArmy[];
  /** Where each side's flotilla is built. */
  bases: BySide<AreaId> | null;
}

export function prepare(campaign: Campaign, map: GameMap): Scenario {
  const problems: Problem[] = [];
  const names = mapLookup(map, problems);
  const commander = indexer('commander', idsOf(campaign.commanders), problems, 'commanders');
  const kentucky = campaign.kentucky ? names.region(campaign.kentucky.region, 'kentucky.region') : [];
  const standIns = bySide((side) => campaign.commanders.length + SIDES.indexOf(side));
  const flotillas = ruleOf({ campaign }, 'flotillas');
  const scenario: Scenario = {
    campaign,
    map,
    lastTurn: campaign.firstTurn + campaign.turns - 1,
    home: partitioned(campaign.home, map, names, 'home').map((side, area) =>
      kentucky.includes(area) ? null : side,
    ),
    cities: new Map(Object.entries(campaign.cities).map(([id, vp]) => [names.area(id, 'cities'), vp])),
    capital: campaign.capital === undefined ? null : names.area(campaign.capital, 'capital'),
    sides: bySide((side) => {
      const areas = (key: keyof Scenario['sides'][Side]) =>
        campaign.sides[side][key].map((id) => names.area(id, `sides.${side}.${key}`));
      return {
        sources: areas('sources'),
        depots: areas('depots'),
        garrisons: areas('garrisons'),
        holds: areas('holds'),
      };
    }),
    commanders: [
      ...campaign.commanders.map(({ side, name, scr = 0, cr, turn = null }, id) => ({
        id,
        side,
        name,
        scr,
        cr,
        turn,
      })),
      ...SIDES.map((side) => ({ id: standIns[side], side, name: 'Stand-in', scr: 0, cr: 1, turn: null })),
    ],
    standIns,
    bases: flotillas
      ? bySide((side) =>
          names.area(
            flotillas.sides[side].base,
            `rules[${campaign.rules?.indexOf(flotillas) ?? 0}].sides.${side}.base`,
          ),
        )
      : null,
    armies: campaign.armies.map((entry, index) => ({
      id: SLEIGHS[entry.side][entry.letter.charCodeAt(0) - 'A'.charCodeAt(0)] ?? -1,
      side: entry.side,
      area: names.area(entry.area, `armies[${index}].area`),
      redoubt: entry.redoubt,
      commanders: entry.commanders.map((id) => commander(id, `armies[${index}].commanders`)),
      units: inOrder([...unitsOf(entry.full, fullOf), ...unitsOf(entry.weakened, weakenedOf)]),
    })),
  };
  checkCards(campaign, names, commander);
  if (problems.length === 0) problems.push(...validate(scenario));
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}

function checkCards({ cards }: Campaign, names: MapLookup, commander: (id: string, place: string) => void) {
  cards.forEach(({ effects }, index) => {
    const place = `cards[${index}].effects`;
    for (const effect of effects.flatMap((each) => (each.effect === 'kentucky' ? each.otherwise : each))) {
      if ('region' in effect && effect.region !== undefined) names.region(effect.region, place);
      if ('commander' in effect) commander(effect.commander, place);
    }
  });
}

export function unitsOf(counts: Record<Arm, number>, kindOf: (arm: Arm) => Unit): Unit[] {
  const units: Unit[] = [];
  for (const arm of ARMS) for (let left = counts[arm]; left > 0; left--) units.push(kindOf(arm));
  return units;
}

export function trackOf({ campaign }: Scenario, turn: number, side: Side): TrackEntry {
  const entry = campaign.track[turn - campaign.firstTurn];
  if (!entry) throw new RangeError(`The track has no turn ${turn}.`);
  return entry[side];
}

export function homeOf({ home }: Scenario, { kentucky }: Board, area: AreaId): Side | null {
  return home[area] ?? kentucky;
}

export const isFortification = ({ map }: Scenario, area: AreaId) => (map.areas[area]?.fortress ?? 0) > 0;

/** Whether an area lies in a card's region. A card that names none reaches everywhere. */
export function inRegion({ map }: Scenario, region: string | undefined, area: AreaId): boolean {
  return region === undefined || (map.regions.get(region)?.includes(area) ?? false);
}
