// What the check of a campaign file says.
import { expect, it } from 'vitest';
import { refereeFor } from '../../../../src/games/registry';
import { linesFrom } from '../../../campaign/edited';
import { example } from './support/example';
import { CAVALRY, confederate, leader, sketched, union, type Sketch } from './support/sketch';

const FOOT = union('foot', 5, '4410');
const HIDDEN = confederate('hidden', 2);
const deployment = (more: object = {}) => ({
  deployment: {
    side: 'confederate' as const,
    around: '4420',
    within: 2,
    ready: [{ name: 'One', hexes: ['4420'] }],
    ...more,
  },
});
const forts = (hexes: string, side: 'union' | 'confederate') => ({
  forts: { side, hexes, strength: 1, guns: 4 },
});
const corps = (unit: string, more: object = {}) => leader('couch', 'union', unit, { kind: 'corps', ...more });
const faultsOf = (sketch: Partial<Sketch>) =>
  linesFrom(() => refereeFor(sketched({ units: [FOOT], ...sketch })));

it('a plain campaign passes', () => {
  expect(faultsOf({ units: [FOOT, HIDDEN], ...deployment() })).toEqual([]);
});

it.each<[string, Partial<Sketch>]>([
  ['units[0].hex: hex 0101 is off the map, which is 4010 to 5525', { units: [union('foot', 5, '0101')] }],
  ['units[1].id: unit "foot" is listed twice; the first is units[0]', { units: [FOOT, FOOT] }],
  ['units[0].hex: "foot" starts in the water', { water: '4410' }],
  ['units[0].hex: "foot" starts in an enemy fort', forts('4410', 'confederate')],
  [
    'units[0].hex: "foot" starts in the same hex as the enemy\'s "hood"',
    { units: [FOOT, confederate('hood', 5, '4410')] },
  ],
  [
    'units[1].hex: "hidden" needs a hex, unless it is deployed in secret or is a reinforcement',
    { units: [FOOT, HIDDEN] },
  ],
  [
    'units[0].corps: no leader "cuoch"; did you mean "couch"?',
    { units: [{ ...FOOT, corps: 'cuoch' }], leaders: [corps('foot')] },
  ],
  [
    'units[0].corps: "lee" leads no corps of that side',
    { units: [{ ...FOOT, corps: 'lee' }], leaders: [leader('lee', 'union', 'foot', { kind: 'army' })] },
  ],
  [
    'units[1].corps: cavalry and infantry cannot share a leader',
    {
      units: [FOOT, union('horse', 2, '4410', CAVALRY)].map((unit) => ({ ...unit, corps: 'couch' })),
      leaders: [corps('foot')],
    },
  ],
  ['leaders[0].with: "couch" does not command "foot"', { leaders: [corps('foot')] }],
  [
    'leaders[0].grandDivision: "wallace" leads no grand division of that side',
    {
      units: [{ ...FOOT, corps: 'couch' }],
      leaders: [corps('foot', { grandDivision: 'wallace' }), leader('wallace', 'union', 'foot')],
    },
  ],
  ['weather[0].turn: the last turn is 3', { weather: [{ turn: 4, kind: 'rain' }] }],
  ['deployment: every unit of that side has a hex already', deployment()],
  [
    'deployment: it takes in an enemy fort',
    { units: [FOOT, HIDDEN], ...deployment(), ...forts('4421', 'union') },
  ],
  [
    'units[0].hex: "foot" starts where the enemy deploys',
    { units: [union('foot', 5, '4418'), HIDDEN], ...deployment() },
  ],
  [
    'deployment.ready[0].hexes: it needs a hex for each of 2 units',
    { units: [FOOT, HIDDEN, confederate('other', 2)], ...deployment() },
  ],
  [
    'deployment.ready[0].hexes: a hex is too far away, or is mountain or water',
    { units: [FOOT, HIDDEN], ...deployment(), mountains: '4420' },
  ],
  [
    'sides.union.bridges[0]: no river parts 4417 and 4418',
    { sides: { union: { bridges: [['4417', '4418']] }, confederate: {} } },
  ],
  [
    'scoring[0]: the Union side has no forts',
    { scoring: [{ for: 'forts-razed', side: 'union', most: 3, vp: 4 }] },
  ],
  ['scoring[0].vp: a line must be worth something', { scoring: [{ for: 'losses', side: 'union', vp: 0 }] }],
  ['victory.levels: they must rise', { victory: { side: 'union', levels: [1, 2, 2, 3, 4] } }],
  [
    'rules[1]: "spent-marches" is listed twice',
    { rules: [{ rule: 'spent-marches' }, { rule: 'spent-marches' }] },
  ],
  [
    'rules[0].units: no unit "fot"; did you mean "foot"?',
    { rules: [{ rule: 'held-back', units: ['fot'], until: 2 }] },
  ],
  ['rules[0].until: the last turn is 3', { rules: [{ rule: 'held-back', units: ['foot'], until: 4 }] }],
  ['rules[0].turn: the last turn is 3', { rules: [{ rule: 'night-work', turn: 4, fatigue: 2 }] }],
  [
    'rules[0].initiatives[0]: "foot" is of the other side',
    { rules: [{ rule: 'opening', side: 'confederate', initiatives: [{ march: 'foot' }] }] },
  ],
  [
    'rules[0].initiatives[0]: it is a march or a lead, and not both',
    {
      leaders: [leader('wallace', 'union', 'foot')],
      rules: [{ rule: 'opening', side: 'union', initiatives: [{ march: 'foot', lead: 'wallace' }] }],
    },
  ],
  [
    'rules[0].units[0]: "foot" starts on the map',
    { rules: [{ rule: 'reinforcements', hexes: '4411', units: [{ unit: 'foot', turn: 1 }] }] },
  ],
  [
    'rules[0].hexes: hex 4411 is water',
    {
      units: [FOOT, HIDDEN],
      water: '4411',
      rules: [{ rule: 'reinforcements', hexes: '4411', units: [{ unit: 'hidden', turn: 1 }] }],
    },
  ],
])('%s', (line, sketch) => {
  expect(faultsOf(sketch)).toContain(line);
});

it('a reinforcement is not among those who are set up in secret', () => {
  const game = example({
    units: [FOOT, HIDDEN, confederate('late', 2)],
    ...deployment(),
    rules: [{ rule: 'reinforcements', hexes: '4425', units: [{ unit: 'late', turn: 1 }] }],
  });
  expect(game.names(game.state.hidden)).toBe('hidden');
});
