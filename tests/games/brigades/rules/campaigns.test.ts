// The shipped battle against the printed figures.
import { expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { sum } from '../../../../src/engine/lists';
import { bySide } from '../../../../src/engine/side';
import type { BrigadeTypes } from '../../../../src/games/brigades/rules';
import { timeOf } from '../../../../src/games/brigades/rules/clock';
import type { Scenario } from '../../../../src/games/brigades/rules/scenario';
import { refereeFor } from '../../../../src/games/registry';
import { areaName, scenario } from './support/battle';

const { units, commands, arrivals, map, terrain } = scenario;
const standsIn = (some: typeof units) => sum(some, ({ stands }) => stands);
const scenarioOf = (id: string) => refereeFor<BrigadeTypes>(findCampaign(id)!).scenario;

test('the armies have their stands, brigades, batteries and leaders', () => {
  const armies = bySide((side) => {
    const own = units.filter((unit) => unit.side === side);
    const of = (arm: string) => own.filter((unit) => unit.arm === arm);
    return {
      stands: ['infantry', 'cavalry', 'guns'].map((arm) => standsIn(of(arm))),
      brigades: of('infantry').length,
      exceptional: own.filter(({ exceptional }) => exceptional).length,
      corps: scenario.corps.filter((each) => each.side === side).length,
      leaders: scenario.divisions.filter((each) => each.side === side && !each.leaderless).length,
    };
  });
  expect(armies).toEqual({
    union: { stands: [499, 10, 33], brigades: 50, exceptional: 0, corps: 6, leaders: 18 },
    confederate: { stands: [343, 20, 33], brigades: 37, exceptional: 9, corps: 2, leaders: 10 },
  });
});

test('each command has its stands and its threshold', () => {
  const table = commands.map(({ name, threshold }, id) => [
    name,
    [standsIn(units.filter(({ command }) => command === id)), threshold],
  ]);
  expect(Object.fromEntries(table)).toEqual({
    'I Corps': [92, 26],
    'II Corps': [76, 19],
    'III Corps': [72, 19],
    'V Corps': [80, 20],
    'VI Corps': [118, 30],
    'IX Corps': [73, 20],
    Whipple: [21, 6],
    McLaws: [40, 12],
    Anderson: [43, 13],
    Pickett: [43, 13],
    'A. P. Hill': [62, 19],
    'D. H. Hill': [48, 14],
    Early: [42, 13],
    Hood: [39, 12],
    Taliaferro: [27, 8],
    Ransom: [20, 6],
    Stuart: [21, 6],
  });
});

test('each arrival has its turn, entry, brigades and batteries', () => {
  const table = arrivals.map(({ name, turn, area }, id) => {
    const own = units.filter(({ arrival }) => arrival === id);
    const guns = own.filter(({ arm }) => arm === 'guns').length;
    return [name, turn, areaName(area), own.length - guns, guns];
  });
  expect(table).toEqual([
    ['D. H. Hill', 2, 'hamiltons-crossing', 4, 2],
    ['Robinson', 3, 'lower-crossing', 1, 0],
    ['Whipple', 4, 'upper-town', 2, 1],
    ['Sickles', 7, 'lower-crossing', 3, 1],
    ['Griffin', 8, 'lower-town', 3, 1],
    ['Humphreys', 9, 'upper-town', 2, 1],
    ['Sykes', 13, 'upper-town', 3, 0],
    ['Stuart', null, 'massaponax-meadows', 2, 1],
    ['Anderson', null, 'plank-road-west', 2, 2],
  ]);
});

test('ten batteries are fixed on Stafford Heights, four of them off the field', () => {
  const fixed = units.filter(({ fixed }) => fixed).map(({ area, behind }) => `${areaName(area)} ${behind}`);
  expect(fixed.sort().join()).toBe(
    'chatham 0,chatham 0,chatham 2,ferry-farm 0,ferry-farm 0,pollocks-mill 0,pollocks-mill 0,pollocks-mill 3,pollocks-mill 3,pollocks-mill 3',
  );
});

test('the field has its ground, in two sectors, and the day runs to 5:20', () => {
  const areasWith = (ground) => map.areas.filter((_, area) => terrain[area].ground.includes(ground));
  const counts = {
    town: 4,
    ditch: 3,
    ravine: 2,
    woods: 6,
    swamp: 1,
    embankment: 3,
    'hedged-road': 2,
    heights: 10,
    works: 3,
    pits: 3,
    wall: 1,
    'sunken-road': 1,
    abatis: 1,
  };
  expect(Object.fromEntries(Object.keys(counts).map((ground) => [ground, areasWith(ground).length]))).toEqual(
    counts,
  );
  expect(scenario.sectors.map(({ areas, key }) => [areas.length, key.areas.map(areaName)])).toEqual([
    [24, ['sunken-road']],
    [24, ['military-road-east', 'military-road-west']],
  ]);
  expect([1, scenario.campaign.turns].map((turn) => timeOf(scenario, turn))).toEqual(['12:20', '5:20']);
});

const rosterOf = ({ units, divisions, arrivals, commands, map }: Scenario) =>
  units.map(({ side, name, stands, exceptional, behind, division, command, area, arrival }) => {
    const coming = arrivals[arrival!];
    const place = coming ? [coming.turn, map.areas[coming.area].id] : map.areas[area!].id;
    return JSON.stringify([
      side,
      divisions[division!]?.name,
      name,
      stands,
      exceptional,
      behind,
      place,
      commands[command!],
    ]);
  });

test('the two sectors’ battles share out the whole one’s troops, and Meade’s Attack has five of its divisions', () => {
  const [north, south, meade] = ['maryes-heights-1862', 'prospect-hill-1862', 'meade-1862'].map(scenarioOf);
  expect([...rosterOf(north), ...rosterOf(south)].sort()).toEqual(rosterOf(scenario).sort());
  const names = meade.divisions.map(({ name }) => name);
  expect(names).toEqual(['Gibbon', 'Meade', 'Birney', 'A. P. Hill', 'Early']);
  expect(rosterOf(meade)).toEqual(rosterOf(south).filter((row) => names.includes(JSON.parse(row)[1])));
});
