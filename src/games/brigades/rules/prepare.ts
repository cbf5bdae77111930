// Lays a campaign on its field, and says what is wrong with it.
import { at } from '../../../engine/lists';
import { type AreaId, distances, type GameMap } from '../../../engine/map';
import { isFireOnly } from '../../../engine/map-file';
import { idsOf, mapLookup } from '../../../engine/map-lookup';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { armiesOf } from './armies';
import type { Campaign } from './campaign';
import { FULL_MOVE } from './routes';
import type { Arm, Scenario, Sector } from './scenario';
import { type Sight, sightOf } from './sight';
import { hasGround, type Way, waysOn } from './terrain';
import { validate } from './validate';

const linksOn = (map: GameMap, starts: readonly AreaId[]) =>
  distances(map, starts, ({ link }) => !isFireOnly(link));

export function prepare(campaign: Campaign, map: GameMap): Scenario {
  const problems: Problem[] = [];
  if (!map.field)
    throw new CampaignError([{ place: 'map', problem: `"${map.id}" is no battlefield: it needs a "field"` }]);
  const names = mapLookup(map, problems);
  const areasOf = (ids: readonly string[], place: string) =>
    ids.map((id, index) => names.area(id, `${place}[${index}]`));
  const sectorId = indexer('sector', idsOf(campaign.sectors), problems, 'sectors');
  const { armies, places } = armiesOf(campaign, map, sectorId, problems);
  const rear = bySide((side) => areasOf(campaign.sides[side].rear, `sides.${side}.rear`));
  const roads = bySide((side) =>
    campaign.sides[side].roads.flatMap(({ between, turns }, index): Way[] => {
      const [a = 0, b = 0] = areasOf(between, `sides.${side}.roads[${index}].between`);
      // A route takes it only where it saves time.
      const way = { cost: FULL_MOVE.infantry * turns + 2, road: false, halts: false, turns };
      return [
        { ...way, from: a, to: b },
        { ...way, from: b, to: a },
      ];
    }),
  );
  const named = campaign.sectors.map(({ name, region, key, reached }, index): Omit<Sector, 'toKey'> => {
    const place = `sectors[${index}]`;
    const reachedBy = (side: Side, id?: string) => (id ? names.area(id, `${place}.reached.${side}`) : null);
    return {
      name,
      areas: region === undefined ? [...map.areas.keys()] : names.region(region, `${place}.region`),
      key: { name: key.name, areas: areasOf(key.areas, `${place}.key.areas`) },
      reached: bySide((side) => reachedBy(side, reached[side])),
    };
  });
  if (problems.length > 0) throw new CampaignError(problems);

  const ids = new Map(map.areas.map(({ id }, area) => [id, area]));
  const terrain = map.areas.map(({ ground = [], faces = [] }) => ({
    ground,
    faces: faces.flatMap((id) => ids.get(id) ?? []),
  }));
  function waysInto(side: Side, arm: Arm): Way[][] {
    const into = map.areas.map((): Way[] => []);
    for (const way of [...waysOn(map, terrain, arm), ...roads[side]]) at(into, way.to).push(way);
    return into;
  }
  const [links, sights]: [number[][], Sight[][]] = [[], []];
  const scenario: Scenario = {
    campaign,
    map,
    attacker: campaign.attacker,
    defender: enemyOf(campaign.attacker),
    ...armies,
    sectors: named.map((sector) => ({ ...sector, toKey: linksOn(map, sector.key.areas) })),
    sectorOf: map.areas.map((_, area) => {
      const sector = named.findIndex(({ areas }) => areas.includes(area));
      return sector < 0 ? null : sector;
    }),
    terrain,
    neighbours: map.exits.map((exits) =>
      exits.flatMap(({ to, link }) => (isFireOnly(link) ? [] : to)).sort((a, b) => a - b),
    ),
    linksFrom: (area) => (links[area] ??= linksOn(map, [area])),
    waysInto: bySide((side) => ({
      infantry: waysInto(side, 'infantry'),
      cavalry: waysInto(side, 'cavalry'),
      guns: waysInto(side, 'guns'),
    })),
    sightFrom: (area) => (sights[area] ??= sightOf(map, terrain, area)),
    rear,
    toRear: bySide((side) => linksOn(map, rear[side])),
    pits: map.areas.map((_, area) =>
      hasGround({ terrain }, area, 'pits') || hasGround({ terrain }, area, 'works')
        ? armies.units.filter((unit) => unit.arm === 'guns' && unit.area === area).length
        : 0,
    ),
  };
  validate(scenario, places, problems);
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}
