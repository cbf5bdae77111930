import { describe, expect, it } from 'vitest';
import gettysburg from '../../../../campaigns/gettysburg-1863.json';
import overland from '../../../../campaigns/overland-1864.json';
import valley from '../../../../campaigns/valley-1864.json';
import { MAPS } from '../../../../src/campaign/catalogue';
import { readCampaign } from '../../../../src/campaign/read';
import { CampaignError } from '../../../../src/engine/problem';

/** What is said of a file once a value is put at a dotted path. */
function complaints(file: object, path: string, value: unknown) {
  const copy = structuredClone(file);
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce((node, key) => Reflect.get(node, key), copy);
  if (value === undefined) Reflect.deleteProperty(parent, keys[keys.length - 1]);
  else Reflect.set(parent, keys[keys.length - 1], value);
  try {
    readCampaign(copy, MAPS);
    return [];
  } catch (error) {
    if (error instanceof CampaignError)
      return error.problems.map(({ place, problem }) => `${place}: ${problem}`);
    throw error;
  }
}

describe('a name that names nothing', () => {
  it.each(
    [
      [gettysburg, 'sides.confederate.sourceRegions', ['nowhere'], 'region'],
      [gettysburg, 'rules.0.startingAt', 'nowhere', 'area'],
      [gettysburg, 'rules.0.enemyEnters', ['nowhere'], 'region'],
      [gettysburg, 'rules.1.targets', ['nowhere'], 'area'],
      [gettysburg, 'rules.1.enemyIn', ['nowhere'], 'region'],
      [gettysburg, 'rules.2.leader', 'nowhere', 'leader'],
      [gettysburg, 'rules.2.successor', 'nowhere', 'leader'],
      [gettysburg, 'rules.2.region', 'nowhere', 'region'],
      [gettysburg, 'rules.3.leader', 'nowhere', 'leader'],
      [gettysburg, 'rules.4.block', 'nowhere', 'block'],
      [gettysburg, 'rules.4.orAt', ['nowhere'], 'area'],
      [gettysburg, 'rules.5.region', 'nowhere', 'region'],
      [valley, 'rules.0.leader', 'nowhere', 'leader'],
    ].map(([file, path, value, noun]) => ({ file: file as object, path: path as string, value, noun })),
  )('is reported at $path', ({ file, path, value, noun }) => {
    const place = path.replace(/\.(\d+)/, '[$1]');
    expect(complaints(file, path, value)).toEqual([
      expect.stringContaining(`${place}: no ${noun} "nowhere"`),
    ]);
  });
});

describe('what cannot be meant', () => {
  const beauregard = gettysburg.setup.findIndex(({ id }) => id === 'cs-ma');
  const cases: [string, object, string, unknown][] = [
    ['start: that month has no such day', valley, 'start', '1864-09-31'],
    ['setup: there are no blocks', valley, 'setup', []],
    ['setup[0].turn: the campaign ends on turn 10', valley, 'setup.0.turn', 11],
    ['sides.confederate.sources: this side has no source', valley, 'sides.confederate.sources', []],
    ['sides.union.commander: he is not in play', gettysburg, 'sides.union.commander', 'meade'],
    ['leaders[1].area: missing', valley, 'leaders.1.area', undefined],
    ['leaders[3].reaction: only one', gettysburg, 'leaders.3', { ...gettysburg.leaders[2], id: 'hill' }],
    ['objectives[0]: "washington" ends the game', gettysburg, 'objectives.0.vp', 3],
    ['rules[1]: this side already has garrison drafts', overland, 'rules.1', overland.rules[0]],
    ['rules[2]: this side already sends men home', overland, 'rules.2.turn', 6],
    ['rules[2].turn: the campaign ends', overland, 'rules.2.turn', 16],
    ['rules[2].exempt: "cs-ii" is not this side’s', overland, 'rules.2.exempt', ['cs-ii']],
    ['rules[0].certainOn: the campaign ends', valley, 'rules.0.certainOn', 11],
    ['rules[1]: there is no area in play', valley, 'rules.1.region', 'pennsylvania'],
    ['rules[0].startingAt: no block of this side', gettysburg, 'rules.0.startingAt', 'culpeper'],
    [
      'rules[0].enemyEnters: "cs-i-a" starts there',
      gettysburg,
      'rules.0.enemyEnters',
      ['south-of-the-potomac'],
    ],
    [
      'rules[0]: nothing could end',
      gettysburg,
      'rules.0',
      { ...gettysburg.rules[0], enemyEnters: [], enemyAttacks: false },
    ],
    ['rules[1].enemyIn: it has no area', gettysburg, 'rules.1.enemyIn', []],
    ['rules[2].successor: he is the enemy’s', gettysburg, 'leaders.1.side', 'confederate'],
    ['rules[2].successor: "meade" is in play already', gettysburg, 'leaders.1.area', 'falmouth'],
    ['rules[2].leader: "meade" has no area', gettysburg, 'rules.2.leader', 'meade'],
    ['rules[2].needs: the best roll is 10', gettysburg, 'rules.2.needs', 11],
    ['rules[6].leader: "hooker" already has a successor', gettysburg, 'rules.6', gettysburg.rules[2]],
    ['rules[6].block: "cs-ma" is offered twice', gettysburg, 'rules.6', gettysburg.rules[4]],
    ['rules[4].block: "cs-ma" comes when it is called', gettysburg, `setup.${beauregard}.turn`, 3],
    ['rules[4].orAt: a garrison has only', gettysburg, 'rules.4.block', 'cs-richmond'],
    ['rules[4]: the block could not arrive', gettysburg, 'turns', 1],
  ];
  it.each(cases)('is refused with “%s”', (message, file, path, value) => {
    expect(complaints(file, path, value)).toContainEqual(expect.stringContaining(message));
  });
});
