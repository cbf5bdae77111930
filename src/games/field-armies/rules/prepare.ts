// From a campaign file to its scenario.
import { interned } from '../../../engine/interned';
import type { GameMap } from '../../../engine/map';
import { idsOf, mapLookup, type MapLookup } from '../../../engine/map-lookup';
import { partitioned } from '../../../engine/partition';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { bySide, type Side, SIDES } from '../../../engine/side';
import { type Campaign, campaignSchema } from './campaign';
import { type Scenario, unitsOf } from './scenario';
import { prepareSpecialRules, SpecialRuleEntry } from './special';
import { SLEIGHS } from './state';
import { fullOf, inOrder, weakenedOf } from './units';
import { validate } from './validate';

export const CampaignFile = campaignSchema(SpecialRuleEntry);

export function prepare(file: Campaign, map: GameMap): Scenario {
  const campaign = interned(file);
  const problems: Problem[] = [];
  const names = mapLookup(map, problems);
  const commander = indexer('commander', idsOf(campaign.commanders), problems, 'commanders');
  const kentucky = campaign.kentucky ? names.region(campaign.kentucky.region, 'kentucky.region') : [];
  const standIns = bySide((side) => campaign.commanders.length + SIDES.indexOf(side));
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
    special: prepareSpecialRules(campaign, names),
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
