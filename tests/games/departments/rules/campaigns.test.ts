// The three campaigns against their printed figures, and what is said of a campaign that could not be played.
import { describe, expect, it } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import { dateOf } from '../../../../src/games/departments/rules/calendar';
import type { Campaign } from '../../../../src/games/departments/rules/campaign';
import { prepare } from '../../../../src/games/departments/rules/prepare';
import { recruitsFor } from '../../../../src/games/departments/rules/recruits';
import { holderOf, type Scenario } from '../../../../src/games/departments/rules/scenario';
import { FIRST_YEAR, TWIN_RIVERS, WESTERN_WAR } from './support/campaigns';

/** Each department's troops, as infantry + cavalry brigades, and its ships. */
const setUpOf = ({ departments, map }: Scenario) =>
  departments.map(({ forces, squadrons }) => [
    ...forces.map(
      ({ area, infantry, cavalry, artillery, turn }) =>
        `${map.areas[area].id} ${infantry}+${cavalry + artillery}${turn > 1 ? ` on turn ${turn}` : ''}`,
    ),
    ...squadrons.map(({ area, ships }) => `${map.areas[area].id} ${ships.join(' ')}`),
  ]);

const { cities: VALUES } = findCampaign('west-1861')!.campaign as unknown as Pick<Campaign, 'cities'>;

describe('the Twin Rivers', () => {
  const { scenario } = TWIN_RIVERS;
  const { campaign, map } = scenario;

  it('has the printed set-up', () => {
    expect(setUpOf(scenario)).toEqual([
      ['paducah 6+1', 'cairo 3+0', 'munfordville 5+1', 'paducah ironclad ironclad', 'cairo mortar-boat'],
      [
        'columbus-ky 3+0',
        'henry-donelson 3+0',
        'bowling-green 3+2',
        'memphis 1+0',
        'corinth 4+0 on turn 4',
        'memphis cottonclad',
      ],
    ]);
    expect(campaign).toMatchObject({
      start: '1862-02-01',
      turns: 8,
      forts: { 'columbus-ky': 10_000, 'henry-donelson': 10_000 },
      departments: [
        { transports: 3, depots: ['paducah', 'cairo', 'munfordville'] },
        { depots: ['columbus-ky', 'nashville', 'corinth', 'memphis'] },
      ],
    });
    expect(map.areas).toHaveLength(20);
    expect(
      map.areas
        .filter((_, area) => holderOf(scenario, scenario, area) === 'union')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(['cairo', 'munfordville', 'paducah']);
    expect(campaign.cities).toEqual(
      Object.fromEntries(map.areas.filter(({ id }) => VALUES[id]).map(({ id }) => [id, VALUES[id]])),
    );
  });

  it('has drilled, raw troops, and no production, events or starting points', () => {
    const { forces } = TWIN_RIVERS.start(seedFrom(1)).moment.position.state;
    expect(
      forces.flatMap(({ brigades }) => brigades).filter(({ drill, battles }) => drill + battles > 0),
    ).toEqual([]);
    for (const { points, recruits, yields, emergency } of Object.values(campaign.sides))
      expect([points, recruits, yields, emergency]).toEqual([0, {}, {}, undefined]);
    expect([campaign.kentucky, campaign.missouri, campaign.winter]).toEqual([undefined, undefined, false]);
  });
});

describe.each([
  ['the First Year', FIRST_YEAR, 16, 1861],
  ['the War in the West', WESTERN_WAR, 54, 1863],
])('%s', (_, referee, turns, year) => {
  const { scenario } = referee;
  const { campaign, map, departments, cities, control } = scenario;

  it('runs from April 1861 to the end of November, with six seats', () => {
    expect([campaign.start, campaign.turns, referee.seats.length]).toEqual(['1861-04-01', turns, 6]);
    expect(dateOf(scenario, turns)).toMatchObject({ year, month: 11, day: 16 });
  });

  it('has the printed set-up', () => {
    expect(setUpOf(scenario)).toEqual([
      ['cincinnati 4+1'],
      ['cairo 4+0', 'cairo wooden-ship wooden-ship'],
      ['st-louis 4+1'],
      ['new-orleans 2+0', 'fayetteville-ar 2+1'],
      ['memphis 2+0', 'nashville 2+1', 'memphis wooden-ship'],
      ['mobile 2+0', 'savannah 1+0'],
    ]);
    expect(campaign.departments.map(({ regions }) => regions.join(' '))).toEqual([
      'ohio indiana',
      'illinois',
      'missouri',
      'louisiana arkansas',
      'tennessee mississippi',
      'alabama georgia florida',
    ]);
    departments.forEach(({ depots, transports, forces }, id) => {
      expect(new Set(depots)).toEqual(new Set(cities.filter((city) => control[city] === id)));
      expect([transports, forces.every(({ recruits }) => recruits)]).toEqual([1, true]);
    });
    expect(campaign).toMatchObject({
      forts: { 'henry-donelson': 10_000, vicksburg: 10_000, mobile: 10_000 },
      rich: { regions: ['ohio', 'indiana', 'illinois'], areas: ['selma'] },
      seaBases: ['cincinnati', 'cairo', 'st-louis'],
      sides: { union: { points: 10, emergency: 60 }, confederate: { points: 120, emergency: 150 } },
      kentucky: { declares: '1861-09-01', departments: { union: 'ohio', confederate: 'no-2' } },
    });
  });

  it('gives its cities the source’s values, as the field armies’ game does', () => {
    expect(Object.fromEntries(cities.map((city) => [map.areas[city].id, scenario.values[city]]))).toEqual(
      Object.fromEntries(Object.entries(VALUES).filter(([, value]) => value > 0)),
    );
  });
});

it('recruits come in March, June, September and winter: the Union’s 4, 2 and 1 by year, the Confederacy’s 1, 2 and 1', () => {
  const { scenario } = WESTERN_WAR;
  const musters = Array.from({ length: 54 }, (_, index) => index + 1).filter(
    (turn) => recruitsFor(scenario, 0, turn) > 0,
  );
  expect(musters.map((turn) => dateOf(scenario, turn).month)).toEqual([6, 9, 12, 3, 6, 9, 12, 3, 6, 9]);
  expect([0, 3].map((id) => musters.map((turn) => recruitsFor(scenario, id, turn)).join(''))).toEqual([
    '4442222111',
    '1112222111',
  ]);
});

describe('a campaign file', () => {
  function preparing(change: (file: Campaign, first: Campaign['departments'][number]) => unknown) {
    const file = structuredClone(WESTERN_WAR.scenario.campaign);
    change(file, file.departments[0]);
    return () => prepare(file, WESTERN_WAR.scenario.map);
  }

  it('may give a seat several departments', () => {
    const { seats, departments } = preparing((file) => (file.departments[2].with = 'ohio'))();
    expect([seats.length, departments[2].seat, seats[0].name]).toEqual([
      5,
      'union',
      'Department of the Ohio and Department of the Missouri',
    ]);
  });

  it.each<[string, Parameters<typeof preparing>[0]]>([
    [
      'departments[0].with: it must be an earlier department of the same side',
      (_, ohio) => (ohio.with = 'missouri'),
    ],
    [
      'departments[3].with: it must be an earlier department of the same side',
      (file) => (file.departments[3].with = 'ohio'),
    ],
    ['departments[1].with: no department "utah"', (file) => (file.departments[1].with = 'utah')],
    [
      'departments[5]: a side has at most five seats',
      (file) => file.departments.forEach((each) => (each.side = 'union')),
    ],
    ['departments: the Confederacy has no department', (file) => file.departments.splice(3)],
    [
      'departments[0].areas[1]: "cairo" is already in a department',
      (_, ohio) => ohio.areas.push('cairo', 'cairo'),
    ],
    ['departments: no department holds "fort-wayne"', (_, ohio) => ohio.regions.pop()],
    [
      'kentucky.departments.union: it is a department of the other side',
      (file) => (file.kentucky!.departments.union = 'gulf'),
    ],
    ['departments[0].depots[0]: the Union does not hold "memphis"', (_, ohio) => (ohio.depots = ['memphis'])],
    [
      'departments[0].forces[0].area: the Union does not hold "louisville"',
      (_, ohio) => (ohio.forces[0].area = 'louisville'),
    ],
    ['departments[0].forces[0].turn: the last turn is 54', (_, ohio) => (ohio.forces[0].turn = 55)],
    [
      'departments[0].forces: a department has at most 6 forces at once',
      (_, ohio) => (ohio.forces = Array(7).fill(ohio.forces[0])),
    ],
    [
      'departments[0].squadrons[0].area: the Union does not hold "memphis"',
      (_, ohio) => ohio.squadrons.push({ area: 'memphis', ships: ['ironclad'] }),
    ],
    [
      'departments[0].squadrons[0].area: it is not on a navigable river',
      (_, ohio) => ohio.squadrons.push({ area: 'dayton', ships: ['ironclad'] }),
    ],
    ['departments[0].wishes[0]: the Union cannot make it', (_, ohio) => (ohio.wishes = ['cottonclad'])],
    ['cities.atlantis: no area "atlantis"', (file) => (file.cities.atlantis = 5)],
    ['rich.regions[0]: no region "moon"', (file) => (file.rich.regions = ['moon'])],
  ])('is refused with “%s”', (message, spoil) => expect(preparing(spoil)).toThrow(message));
});
