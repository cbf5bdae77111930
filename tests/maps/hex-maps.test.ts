import { describe, expect, test } from 'vitest';
import { validateHexMap } from '../../src/campaign/validate-hex-map';
import { byRoad, dryShod, hexSheet, isRiver } from './hex-sheet';

const list = (text: string) => text.split(' ');
const missing = (wanted: string[], found: string[]) => wanted.filter((hex) => !found.includes(hex));

const NOVEMBER = {
  union: '4212 4213 4313 4306 4312 4410 4613 4605 4807 4607 3607 3709 3910 3809 3410 3508 3507',
  confederate: '4015 4114 4014 4012 4113 4116 4317 4216 4416 3312 0718 0618 0418 0319',
};

/** Where each scenario’s armies start, and the places that score, as its set-up and victory tables number them. */
const SCENARIOS = {
  monocacy: {
    union: '4517 4515 4417 4518 5017 4418',
    confederate: '3714 3613 3814 3618 3917',
    objectives: { 4317: 'Frederick Junction', 4620: 'Urbana' },
  },
  staunton: {
    union: '3612 3712 3713',
    confederate: '3217',
    objectives: { 2629: 'Staunton', 3133: 'Fishersville', 3921: 'Port Republic' },
  },
  washington: {
    union: '1128 1229 1431 1533 1334 1433 1534 1633 1734',
    confederate: '0823 1027',
    objectives: { 1233: 'Georgetown', 1433: 'Washington', 1429: 'Fort Stevens', 1932: 'Fort Lincoln' },
  },
  fredericksburg: {
    union: '4413 4314 4213 4414 4212 4311 4313 4415 4112 4612 3410 4312',
    confederate: '4012 4013 4014 4114 4015 4116 4317 4216 4416 3312 2712 5219 5721',
    objectives: {
      4014: 'Marye’s Heights',
      4317: 'Hamilton’s Crossing',
      5721: 'Port Royal',
      4114: 'Fredericksburg',
      4019: 'Massaponax Church',
      4323: 'Guinea Station',
      4521: 'Withers',
      3814: 'Salem Church',
    },
  },
  rapidan: {
    ...NOVEMBER,
    objectives: {
      4114: 'Fredericksburg',
      3924: 'Stannard’s Mill',
      4019: 'Massaponax Church',
      3520: 'Spotsylvania',
      4323: 'Guinea Station',
      4730: 'Milford',
      3614: 'Tabernacle Church',
    },
  },
  culpeper: {
    union: '2403 2503 2602 1905 2007 2005 3201 1804 1704 2414 2102 2001',
    confederate: '4328 2315 1418 0125 0726 1808',
    objectives: {
      '0832': 'Orange Court House',
      1128: 'Rapidan Station',
      1324: 'Mitchell’s Station',
      1418: 'Culpeper',
      1916: 'Brandy Station',
      2414: 'Rappahannock Station',
      2612: 'Bealeton Station',
      3108: 'Warrenton Junction',
    },
  },
};

describe.each(Object.entries(SCENARIOS))('the hex map %s', (id, { union, confederate, objectives }) => {
  const { file, hexes, all, around, ground, name, onRoad, reach, side } = hexSheet(id);
  const starts = list(`${union} ${confederate}`);

  test('passes the checks on a player’s own map', () => {
    expect(validateHexMap(hexes)).toEqual([]);
  });

  test('names its objectives and one chief town', () => {
    expect(Object.keys(objectives).map(name)).toEqual(Object.values(objectives));
    expect(file.places.filter(({ rank }) => rank === 1)).toHaveLength(1);
  });

  test('starts nobody in water, nor on a mountain', () => {
    expect(starts.filter((hex) => ['water', 'mountain'].includes(ground(hex)))).toEqual([]);
  });

  test('joins every start to every objective by road', () => {
    const goals = Object.keys(objectives);
    expect(missing([...starts, ...goals], reach(goals[0], byRoad))).toEqual([]);
  });

  test('has a road within two hexes of nine in ten of the hexes that an army can reach', () => {
    const walked = reach(starts[0], (side) => dryShod(side) || !!side.crossing).filter(
      (hex) => ground(hex) !== 'mountain',
    );
    const roads = all.filter(onRoad);
    const near = new Set(roads.flatMap(around).flatMap(around));
    expect(walked.filter((hex) => near.has(hex)).length / walked.length).toBeGreaterThan(0.9);
  });

  test('has a road over every crossing', () => {
    expect(file.crossings.filter(({ between }) => !byRoad(side(...between)))).toEqual([]);
  });

  test('runs each river unbroken to the edge, to water or into another', () => {
    const rivers = file.rivers.map(({ name, sides }) => ({
      name,
      sides: list(sides).map((each) => each.split('/')),
    }));
    const meet = (one: string[], other: string[]) => {
      const three = [...new Set([...one, ...other])];
      return three.length === 3 && three.every((a) => three.every((b) => a === b || around(a).includes(b)));
    };
    for (const { name, sides } of rivers) {
      expect(
        sides.slice(1).filter((each, step) => !meet(sides[step], each)),
        name,
      ).toEqual([]);
      const last = sides.at(-1)!;
      const ahead = around(last[0]).filter((hex) => around(last[1]).includes(hex));
      const mouth = ahead.filter((hex) => !sides.at(-2)?.includes(hex));
      const ends =
        ahead.length < 2 ||
        [...last, ...mouth].some((hex) => ground(hex) === 'water') ||
        rivers.some(
          (other) =>
            other.sides !== sides &&
            other.sides.some((each) => meet(each, last) && mouth.some((hex) => each.includes(hex))),
        );
      expect(ends, `${name} stops at ${last.join('/')}`).toBe(true);
    }
  });
});

describe.each(['monocacy', 'staunton', 'fredericksburg', 'rapidan', 'culpeper'] as const)('on %s', (id) => {
  test('a river with no way round it parts the two armies', () => {
    const { union, confederate } = SCENARIOS[id];
    const bank = hexSheet(id).reach(list(union)[0], dryShod);
    expect(missing(list(union), bank)).toEqual([]);
    expect(list(confederate).filter((hex) => bank.includes(hex))).toEqual([]);
  });
});

describe('the Monocacy', () => {
  const { file, reach, region, side } = hexSheet('monocacy');

  test('has two bridges and the ford at the battlefield, and one far ford each way', () => {
    expect(side('4317', '4417')).toMatchObject({ river: 'minor', crossing: 'bridge', road: 'pike' });
    expect(side('4415', '4515')).toMatchObject({ river: 'minor', crossing: 'bridge', road: 'pike' });
    expect(side('4318', '4418')).toMatchObject({ river: 'minor', crossing: 'ford' });
    expect(file.crossings.map(({ between }) => between[0].slice(2)).sort()).toEqual(list('12 15 17 18 22'));
  });

  test('scores the east bank from row 17 south', () => {
    const east = reach('4517', dryShod).filter((hex) => Number(hex.slice(2)) >= 17);
    expect(region('beyond-the-river').sort()).toEqual(east.sort());
  });

  test('scores the pike from the junction to Urbana', () => {
    const pike = list(file.roads.find(({ name }) => name === 'Georgetown Pike')!.hexes);
    expect(region('georgetown-pike')).toEqual(pike.slice(pike.indexOf('4317'), pike.indexOf('4620') + 1));
  });
});

test('the North River has one bridge, at Mount Crawford, and a ford at Port Republic', () => {
  const { file, name, side } = hexSheet('staunton');
  const bridges = file.crossings.filter(
    ({ kind, between }) => kind === 'bridge' && side(...between).river === 'major',
  );
  expect(bridges.map(({ between }) => between.map(name))).toEqual([
    expect.arrayContaining(['Mount Crawford']),
  ]);
  expect(side('3921', '4020')).toMatchObject({ riverName: 'North River', river: 'major', crossing: 'ford' });
});

describe('Washington', () => {
  const { all, around, ground, onRoad, reach, region } = hexSheet('washington');
  const forts = region('forts');

  test('has a chain of forts in open ground, from water to water', () => {
    expect(missing(list('1229 1429 1530 1731 1932'), forts)).toEqual([]);
    expect(forts.slice(1).filter((hex, step) => !around(hex).includes(forts[step]))).toEqual([]);
    expect(new Set(forts.map(ground))).toEqual(new Set(['open']));
    for (const end of [forts[0], forts.at(-1)!]) expect(around(end).map(ground)).toContain('water');
  });

  test('cannot be entered but through a fort', () => {
    const inside = reach('1533', () => true, forts);
    expect([...inside, ...forts].sort()).toEqual(region('defences').sort());
    expect(missing(['1431', ...region('city')], inside)).toEqual([]);
    expect(list('1128 1027 0823').filter((hex) => region('defences').includes(hex))).toEqual([]);
  });

  test('is all town, with the hexes where reinforcements land', () => {
    expect(new Set(region('city').map(ground))).toEqual(new Set(['town']));
    expect(missing(list('1233 1334 1433 1534 1633 1734'), region('city'))).toEqual([]);
  });

  test('leaves the raiders a way home by every road on the west edge', () => {
    expect(region('west-edge')).toEqual(all.filter((hex) => hex.startsWith('01') && onRoad(hex)));
    expect(missing(region('west-edge'), reach('0823', byRoad, forts))).toEqual([]);
  });
});

describe.each(['fredericksburg', 'rapidan'])('the Rappahannock on %s', (id) => {
  const { file, around, side } = hexSheet(id);

  test('is major from 3311 down, with a dam and no bridge', () => {
    const major = file.rivers.filter(({ kind }) => kind === 'major');
    expect(major).toHaveLength(1);
    expect(list(major[0].sides)[0]).toContain('3311');
    expect(side('3312', '3411')).toMatchObject({ river: 'major', crossing: 'dam' });
    const kinds = file.crossings.filter(({ between }) => side(...between).river === 'major');
    expect(kinds.map(({ kind }) => kind).sort()).toEqual(list('dam ford ford ford'));
  });

  test('runs where the pontoons were laid, under the guns of Stafford Heights', () => {
    for (const pair of ['4213 4114', '4213 4214', '4314 4315']) {
      const [north, south] = list(pair);
      expect(side(north, south).river).toBe('major');
    }
    const guns = list('4213 4314 4414');
    const under = guns.flatMap((gun) => around(gun).filter((hex) => isRiver(side(gun, hex))));
    expect([...new Set(under)].sort()).toEqual(list('4113 4114 4214 4315'));
  });
});

test('the south bank at Fredericksburg is all that lies on that side of the Rappahannock', () => {
  const { reach, region } = hexSheet('fredericksburg');
  const south = reach('4114', ({ riverName }) => riverName !== 'Rappahannock');
  expect(region('south-bank').sort()).toEqual(south.sort());
});

test('the Orange & Alexandria runs through its objectives in order', () => {
  const stations = list('3108 2612 2414 1916 1418 1324 1128 0832');
  const line = hexSheet('culpeper').file.roads.find(({ name }) => name === 'Orange & Alexandria')!;
  expect(line.kind).toBe('rail');
  expect(list(line.hexes).filter((hex) => stations.includes(hex))).toEqual(stations);
});
