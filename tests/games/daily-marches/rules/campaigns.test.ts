// The six campaigns against the magazine's tables. Par is ours, and is not tested.
import { describe, expect, it } from 'vitest';
import { WORKS } from '../../../../src/games/daily-marches/rules/state';
import { shipped } from './support/example';

/** A counter's tactics and guns, or a leader's tactics and command. */
const COUNTERS_1862 = `hancock 3-3, howard 3-2, french 2-3, burns 2-3, sturgis 2-3, getty 2-2, doubleday 3-4, gibbon 3-3,
  meade 3-3, brooks 2-4, howe 2-3, newton 2-3, birney 2-4, sickles 2-3, whipple 2-4, griffin 2-4, sykes 2-2,
  humphreys 2-2, farnsworth 1-0, gregg 1-1, bayard 1-0, right-artillery 1-6, left-artillery 1-6, centre-artillery 1-6,
  mclaws 3-3, ransom 2-1, anderson 3-3, pickett 3-3, hood 3-2, barksdale 2-1, featherston 2-1, wilcox 2-1,
  robertson 2-1, dh-hill 3-4, ap-hill 3-4, early 3-3, taliaferro 3-3, militia 0-0, hampton 2-1, fitzhugh-lee 2-0,
  whf-lee 2-1, jones 2-1, pendleton 1-2, burnside 0-4, hunt 0-0, franklin 3-6, reynolds 3-7, smith 3-4, hooker 3-5,
  stoneman 3-5, butterfield 3-5, sumner 3-6, couch 3-5, willcox 3-5, lee 0-6, longstreet 4-7, jackson 4-7, stuart 3-6`;
const COUNTERS_1864 = `early 4-5, breckinridge 3-5, wallace 2-3, wright 3-5, gordon 3-2, echols 3-2, rodes 3-2, ramseur 3-1,
  imboden 2-0, mccausland 2-1, jackson 1-0, vaughn 1-0, tyler 1-0, 11th-maryland 0-1, wisewell 0-0, slough 0-0,
  russell 2-0, getty 2-1, ricketts 2-0, mcclennan 1-0, staunton 1-0, beal 1-0, briggs 0-0, 25th-new-york 0-0,
  tibbits 2-0, wynkoop 2-0, 8th-illinois 1-0, lowell 1-0, hunter 2-4, we-jones 2-4, moor 1-2, thoburn 2-2,
  bh-jones 2-1, browne 1-1, militia 0-0`;

const CORPS_1862: Record<string, string> = {
  couch: 'hancock howard french',
  willcox: 'burns sturgis getty',
  reynolds: 'doubleday gibbon meade',
  smith: 'brooks howe newton',
  stoneman: 'birney sickles whipple',
  butterfield: 'griffin sykes humphreys',
  jackson: 'ap-hill taliaferro early dh-hill',
};

/** A unit is its manpower, its hex and its state. A line of the score is its points and what they are for. */
const SOURCE = [
  {
    id: 'monocacy-1864',
    start: '1864-07-09',
    turns: 1,
    forces: [13, 25],
    units: `gordon 7 3714, echols 5 3613, ramseur 5 3814 exhausted, rodes 6 3618 exhausted, mccausland 2 3917 cavalry,
      11th-maryland 1 4517 breastworks-begun irregular, tyler 3 4515 irregular, mcclennan 3 4417, ricketts 3 4518,
      staunton 2 5017, 8th-illinois 1 4418 cavalry irregular`,
    leaders: 'early 3714, breckinridge 3714, wallace 4517',
    scoring: `2 fresh-divisions confederate beyond-the-river, -4 standing-beside union georgetown-pike, 2 losses union,
      -3 losses confederate`,
    victory: { side: 'confederate', levels: [-2, 2, 6, 10, 14] },
    rules: 'last-pass, spent-marches, slow-start, second-initiative',
  },
  {
    id: 'staunton-1864',
    start: '1864-06-04',
    turns: 3,
    forces: [18, 8],
    units: `bh-jones 2 abatis, browne 2 abatis, militia 1 abatis, vaughn 1 cavalry abatis, imboden 2 cavalry abatis,
      moor 7 3612, tibbits 2 3712 cavalry, wynkoop 2 3712 cavalry, thoburn 7 3713`,
    leaders: 'we-jones, hunter 3713',
    scoring: `14 control union 2629, 8 control union 3133, 6 control union 3921, 6 being-near union 2629 4,
      3 losses confederate, -2 losses union`,
    victory: { side: 'union', levels: [5, 10, 15, 21, 26] },
    rules: 'high-rivers, opening, quick-bridge',
  },
  {
    id: 'fort-stevens-1864',
    start: '1864-07-11',
    turns: 2,
    forces: [30, 25],
    units: `gordon 6 0823 tired exhausted, echols 5 0823 tired exhausted, ramseur 5 0823 tired exhausted,
      rodes 6 0823 tired exhausted, imboden 1 0823 cavalry tired exhausted, jackson 1 0823 cavalry tired exhausted,
      mccausland 1 1027 cavalry tired exhausted, lowell 1 1128 cavalry tired irregular, wisewell 3 1229 irregular,
      slough 1 1431 tired irregular, 25th-new-york 1 1533 tired, briggs 1, getty 11, beal 1, russell 11`,
    leaders: 'early 0823, breckinridge 0823, wright',
    scoring:
      '4 forts-razed union 3, 2 losses union, -3 losses confederate, -12 divisions-destroyed confederate',
    victory: { side: 'confederate', levels: [0, 7, 14, 21, 28] },
    rules: 'reinforcements, garrison, communications',
  },
  {
    id: 'rappahannock-1862',
    start: '1862-12-12',
    turns: 2,
    forces: [217, 138],
    units: `wilcox 4 4012, anderson 7 4013, featherston 3 4014, barksdale 5 4114, mclaws 11 4015,
      pendleton 2 4014 artillery, ransom 7 4014 breastworks, pickett 15 4116, hood 6 4317, robertson 6 4216,
      fitzhugh-lee 3 4416 cavalry, whf-lee 2 4416 cavalry, hampton 3 3312 cavalry, jones 3 2712 cavalry,
      ap-hill 20 4317, taliaferro 10 4216, early 14 5219, dh-hill 17 5721, right-artillery 2 4213 artillery,
      left-artillery 2 4414 artillery, centre-artillery 2 4314 artillery, hancock 12 4213, howard 10 4213,
      french 10 4212, burns 8 4311, sturgis 11 4313, getty 5 4213, brooks 14 4414, howe 17 4414, newton 17 4314,
      doubleday 16 4415, gibbon 10 4415, meade 10 4415, birney 10 4612, sickles 10 4612, whipple 6 4313,
      bayard 3 3410 cavalry, griffin 17 4112, sykes 15 4312, humphreys 10 4413`,
    leaders: `longstreet 4015, lee 4015, stuart 4416, jackson 4317, burnside 4413, hunt 4314, sumner 4213, couch 4213,
      willcox 4311, franklin 4314, smith 4314, reynolds 4415, hooker 4112, stoneman 4612, butterfield 4112`,
    scoring: `10 control confederate 4014, 10 control confederate 4317, 10 control confederate 5721,
      15 control confederate 4014 4317 5721, -5 control union 4114, -10 control union 4019, -10 control union 4323,
      -10 control union 4521, -10 control union 3814, 1 losses union, -1 losses confederate`,
    victory: { side: 'confederate', levels: [20, 30, 40, 50, 60] },
    rules: 'opening, run-of-initiatives, boats, bridge-when-clear, night-work, high-rivers, gun-line',
  },
  {
    id: 'lincoln-plan-1862',
    start: '1862-11-15',
    turns: 3,
    forces: [214, 74],
    units: `hancock 12 2403, howard 9 2503, french 10 2602, burns 8 2007, sturgis 11 2005, getty 5 1905,
      farnsworth 2 2007 cavalry, gregg 2 2007 cavalry, doubleday 16 2403, gibbon 10 2503, meade 10 2503,
      brooks 14 3201 tired, howe 17 3201 tired, newton 17 3201 tired, birney 10 1804, sickles 10 1704, whipple 6 1905,
      bayard 3 2414 cavalry, griffin 17 2102, sykes 15 2001, humphreys 10 2001, militia 1 4328 breastworks,
      whf-lee 3 2315 cavalry, pendleton 2 1418 artillery, mclaws 15 1418, ransom 7 0125 tired, anderson 15 1418,
      pickett 15 1418, hood 12 0726 disorganised, hampton 2 1808 cavalry, fitzhugh-lee 2 1808 cavalry`,
    leaders: `burnside 2403, hunt 2403, sumner 2403, couch 2403, willcox 1905, franklin 2403, reynolds 2403, smith 3201,
      hooker 1905, stoneman 1905, butterfield 2102, lee 1418, longstreet 1418, stuart 1808`,
    scoring: `4 occupying union 0832 2414, 3 occupying union 1128 2414, 2 occupying union 1324 2414,
      3 occupying union 1418 2414, 1 occupying union 1916 2414, 2 occupying union 2414, 2 occupying union 2612,
      2 occupying union 3108, 1 losses confederate, -1 losses union`,
    victory: { side: 'union', levels: [6, 10, 14, 18, 22] },
    rules: 'held-back',
  },
  {
    id: 'pontoons-1862',
    start: '1862-11-25',
    turns: 4,
    forces: [220, 138],
    units: `right-artillery 2 4213 artillery, hancock 12 4213, howard 9 4213, french 10 4213, burns 8 4212,
      sturgis 11 4212, getty 5 4212, farnsworth 2 4313 cavalry, gregg 2 4313 cavalry, left-artillery 2 4306 artillery,
      doubleday 16 4312, gibbon 10 4410, meade 10 4613, brooks 14 4605, howe 17 4807, newton 17 4607,
      centre-artillery 2 3607 artillery, birney 10 3910, sickles 10 3809, whipple 6 3709, bayard 3 3410 cavalry,
      griffin 17 3607, sykes 15 3508, humphreys 10 3507, pendleton 2 4015 artillery, barksdale 5 4114 exhausted,
      mclaws 11 4014, wilcox 4 4012, anderson 7 4113, featherston 3 4015, ransom 7 4015, pickett 15 4116, hood 6 4317,
      robertson 6 4216, fitzhugh-lee 3 4416 cavalry, hampton 3 3312 cavalry, whf-lee 2 4416 cavalry,
      jones 3 0718 cavalry, ap-hill 20 0618 exhausted, taliaferro 10 0618 exhausted, early 14 0418 exhausted,
      dh-hill 17 0319 exhausted`,
    leaders: `burnside 4212, sumner 4213, hunt 4213, couch 4213, willcox 4212, franklin 4306, reynolds 4312, smith 4605,
      hooker 3607, stoneman 3709, butterfield 3607, lee 4015, longstreet 4015, stuart 4416, jackson 0618`,
    scoring: `12 occupying union 4114, 8 occupying union 3924, 6 occupying union 4019, 6 occupying union 3520,
      6 occupying union 4323, 6 occupying union 4730, -6 occupying confederate 3614, 1 losses confederate,
      -1 losses union`,
    victory: { side: 'union', levels: [16, 24, 32, 40, 48] },
    rules: 'opening, opening-bridge, high-rivers',
  },
];

const listed = (text: string) => text.split(/,\s+/).sort();
const lines = (rows: unknown[][]) => rows.map((row) => row.filter(Boolean).join(' ')).sort();

describe.each(SOURCE)('$id', (source) => {
  const game = shipped(source.id);
  const { campaign, units, unitsOf, leaders } = game.scenario;

  it('has the source’s dates, forces and set-up', () => {
    expect(campaign).toMatchObject({
      start: source.start,
      turns: source.turns,
      digging: source.start > '1864',
    });
    const forces = [unitsOf.union, unitsOf.confederate].map((ids) =>
      ids.reduce((all, id) => all + units[id].manpower, 0),
    );
    expect(forces).toEqual(source.forces);
    const setUp = units.map(({ id, arm, irregular }) => {
      const { manpower, hex, fatigue, exhausted, disorganised, works } = game.unit(id);
      const states = [
        ['', 'tired'][fatigue] ?? fatigue,
        exhausted && 'exhausted',
        disorganised && 'disorganised',
      ];
      return [
        id,
        manpower,
        hex,
        arm !== 'infantry' && arm,
        ...states,
        works !== WORKS[0] && works,
        irregular && 'irregular',
      ];
    });
    expect(lines(setUp)).toEqual(listed(source.units));
    expect(lines(leaders.map(({ id }) => [id, game.unit(game.riding(id)).hex]))).toEqual(
      listed(source.leaders),
    );
  });

  it('has the counters’ ratings', () => {
    const ratings = [
      ...units.map(({ id, tactics, guns }) => `${id} ${tactics}-${guns}`),
      ...leaders.map(({ id, tactics, command }) => `${id} ${tactics}-${command}`),
    ];
    const counters = listed(source.start > '1864' ? COUNTERS_1864 : COUNTERS_1862);
    expect(ratings.filter((each) => !counters.includes(each))).toEqual([]);
  });

  it('has the source’s points, levels and special rules', () => {
    const scoring = campaign.scoring.map((line) => {
      const { hexes, hex, within, most, doubledByRailTo } = line as Record<string, unknown>;
      return [line.vp, line.for, line.side, hexes, hex, within, most, doubledByRailTo];
    });
    expect(lines(scoring)).toEqual(listed(source.scoring));
    expect(campaign).toMatchObject({ victory: source.victory, control: 'confederate' });
    expect(campaign.rules.map(({ rule }) => rule).sort()).toEqual(listed(source.rules));
  });
});

it.each([
  ['lincoln-plan-1862', 2],
  ['pontoons-1862', 1],
  ['rappahannock-1862', 1],
])('%s has Burnside’s corps and grand divisions, which are led at +%d', (id, pace) => {
  const { units, leaders } = shipped(id).scenario;
  for (const { id: chief, units: led } of leaders.filter((each) => each.id in CORPS_1862)) {
    const infantry = led.filter((unit) => units[unit].arm === 'infantry').map((unit) => units[unit].id);
    expect(infantry.sort()).toEqual(CORPS_1862[chief].split(' ').sort());
  }
  const grand = leaders.filter(({ kind }) => kind === 'grand-division');
  expect(
    lines(grand.map((each) => [each.id, each.pace, ...each.corps.map((corps) => leaders[corps].id).sort()])),
  ).toEqual([
    `franklin ${pace} reynolds smith`,
    `hooker ${pace} butterfield stoneman`,
    `sumner ${pace} couch willcox`,
  ]);
});

it('Staunton’s defenders deploy within 3 hexes of 3217', () => {
  expect(shipped('staunton-1864').scenario.campaign.deployment).toMatchObject({
    side: 'confederate',
    around: '3217',
    within: 3,
  });
});

it('Fort Stevens has two days of heat, forts of 1 and 4 guns, its garrison, and the city’s points', () => {
  const { state, scenario } = shipped('fort-stevens-1864');
  expect(state.weather).toEqual([['heat'], ['heat']]);
  expect(scenario.forts).toMatchObject({ side: 'union', strength: 1, guns: 4 });
  expect(scenario.campaign.rules.find(({ rule }) => rule === 'garrison')).toMatchObject({
    units: ['wisewell', 'slough', '25th-new-york', 'briggs', 'beal'],
  });
  expect(scenario.scoring.slice(-3).map(({ vp }) => vp)).toEqual([30, 15, -6]);
});

it('the Rappahannock has one day of fog, and guns that command four hexes', () => {
  const { state, scenario } = shipped('rappahannock-1862');
  expect(state.weather).toEqual([['fog'], []]);
  expect(scenario.campaign.rules.find(({ rule }) => rule === 'gun-line')).toMatchObject({
    hexes: '4113 4114 4214 4315',
  });
});
