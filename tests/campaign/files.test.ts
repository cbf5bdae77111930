import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import virginia from '../../campaigns/maps/virginia.json';
import memphis from '../../campaigns/memphis-1862.json';
import valley from '../../campaigns/valley-1864.json';
import overland from '../../campaigns/overland-1864.json';
import { playOut } from '../../src/ai/play-out';
import { shippedCampaigns, findCampaign, MAPS, shippedText } from '../../src/campaign/catalogue';
import { checkSize, decode } from '../../src/campaign/json';
import { readCampaignText } from '../../src/campaign/read';
import { refereeFor } from '../../src/games/registry';
import { edited, linesFrom } from './edited';

const read = (text: string) => readCampaignText(decode(new TextEncoder().encode(text)), MAPS);
const problemsIn = (text: string) => linesFrom(() => read(text));
const problemsOf = (file: object, edits: Record<string, unknown>) =>
  problemsIn(JSON.stringify(edited(file, edits)));
const clean = JSON.stringify(overland, null, 2);
const lineOf = (text: string) => clean.slice(0, clean.indexOf(text)).split('\n').length;
const withMap = { ...overland, map: virginia };

describe('a file as people save it', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['tabs, and blank lines at each end', `\n\n${JSON.stringify(overland, null, '\t')}\n\n`],
    ['no indentation', JSON.stringify(overland)],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(findCampaign('overland-1864'));
  });

  it.each([
    ['a lost comma', clean.replace('"turns": 15,', '"turns": 15'), lineOf('"turns"') + 1, 'expected a comma'],
    ['a comma too many', clean.replace(/\n}$/, ',\n}'), clean.split('\n').length, 'comma after the last'],
    ['curly quotes', clean.replace('"blocks"', '“blocks”'), lineOf('"blocks"'), 'straight double quotes'],
    ['a comment', clean.replace('"turns"', '// mine\n"turns"'), lineOf('"turns"'), 'no comments'],
    ['its end cut off', clean.slice(0, -2), clean.split('\n').length - 1, 'cut short'],
  ])('with %s is refused with its line, whatever the line ends', (_, text, line, cause) => {
    for (const ending of ['\n', '\r\n']) {
      expect(problemsIn(text.replaceAll('\n', ending))).toEqual([
        expect.stringMatching(`^line ${line}, column \\d+: .*${cause}`),
      ]);
    }
  });

  it('reads the same when Notepad has saved it as UTF-16', () => {
    const text = '{"title": "Frémont"}';
    expect(decode(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toBe(text);
  });

  it('is refused if it is empty, or not UTF-8', () => {
    expect(problemsIn(' \n')).toEqual(['the file is empty']);
    expect(linesFrom(() => decode(Buffer.from('{"title": "Frémont"}', 'latin1')))).toEqual([
      expect.stringContaining('UTF-8'),
    ]);
  });

  it('may not give a key twice', () => {
    expect(problemsIn(clean.replace('"turns": 15,', '"turns": 15,\n"turns": 15,'))).toEqual([
      `turns: given again on line ${lineOf('"turns"') + 1}`,
    ]);
  });
});

describe('a mistyped name', () => {
  it.each([
    ['Culpepper', 'culpeper'],
    ['CULPEPER', 'culpeper'],
    [' elk-run ', 'elk-run'],
    ['Harper’s Ferry', 'harpers-ferry'],
    ['Stannardsville', 'stanardsville'],
  ])('%j gets the near one', (typed, near) => {
    expect(problemsOf(overland, { 'setup.3.area': typed })).toEqual([
      `setup[3].area: no area "${typed}"; did you mean "${near}"?`,
    ]);
  });

  it.each([
    ['map', 'Virginia', 'virginia'],
    ['ruleset', 'Blocks', 'blocks'],
    ['first', 'Union', 'union'],
    ['setup.0.kind', 'infantery', 'infantry'],
    ['sides.union.commander', 'Grant', 'grant'],
    ['within', 'Valley', 'valley'],
  ])('of a %s gets it too', (path, typed, near) => {
    expect(problemsOf(overland, { [path]: typed })).toEqual([
      expect.stringContaining(`did you mean "${near}"?`),
    ]);
  });

  it('of an area that is out of play says so', () => {
    expect(problemsOf(memphis, { 'armies.0.area': 'richmond' })).toEqual([
      'armies[0].area: "richmond" is outside the region that "within" names',
    ]);
  });

  it('cannot break its line', () => {
    expect(problemsOf(overland, { 'setup.3.area': 'a\nb\u001b[2J' })).toEqual([
      'setup[3].area: no area "a b [2J"',
    ]);
  });
});

it('lists faults of shape, every unknown key and every bad name together', () => {
  expect(
    problemsOf(overland, {
      'setup.0.colour': 'blue',
      'setup.0.flag': true,
      'setup.1.sp': 99,
      'setup.2.sp': '12',
      'setup.3.area': 'Culpepper',
      turns: undefined,
      truns: 15,
      'setup.4.area': undefined,
      'sides.union.replacments': 2,
      'sides.union.replacements': undefined,
    }).sort(),
  ).toEqual([
    'setup[0].colour: unknown key',
    'setup[0].flag: unknown key',
    'setup[1].sp: at most 12, not 99',
    'setup[2].sp: expected a number, not "12"',
    'setup[3].area: no area "Culpepper"; did you mean "culpeper"?',
    'setup[4].area: missing',
    'sides.union.replacments: unknown key; did you mean "replacements"?',
    'truns: unknown key; did you mean "turns"?',
  ]);
});

it.each(['__proto__', 'constructor'])('reports the key %s, which JavaScript would swallow', (key) => {
  expect(problemsIn(JSON.stringify(memphis).replace('"cities":{', `"cities":{"${key}":1,`))).toEqual([
    `cities.${key}: unknown key`,
  ]);
});

describe('a campaign that brings its own map', () => {
  const island = { id: 'island', name: 'Island', at: [-75, 37] };

  it('plays on it', () => {
    const map = {
      ...virginia,
      id: 'mine',
      areas: [...virginia.areas, island],
      links: [...virginia.links, { between: ['island', 'norfolk'] }],
    };
    const referee = refereeFor(
      read(JSON.stringify(edited({ ...overland, map }, { 'objectives.1.area': 'island' }))),
    );
    expect(referee.scenario.map.areas.at(-1)).toMatchObject(island);
    expect(playOut(referee, 1).last.view.result).not.toBeNull();
  });

  it.each([
    [{ 'map.areas.90': island }, /^map\.areas\[90\]: "island" is unreachable/],
    [
      { 'map.areas.1.seat': virginia.areas[0].seat ?? virginia.areas[0].at },
      /^map\.areas\[1\]: .* on top of/,
    ],
    [{ 'map.links.182': { between: ['norfolk', 'norfolk'] } }, /^map\.links\[182\]: .* to itself/],
    [{ links: [{ between: virginia.links[0].between.toReversed() }] }, /^links\[0\]: .* linked already/],
    [{ links: [{ between: ['Norfolk', 'richmond'] }] }, /^links\[0\]\.between: .*did you mean "norfolk"/],
    [{ 'map.areas.2.at': [38.5, -77.9] }, /^map\.areas\[2\]\.at: .*longitude comes first/],
    [{ 'map.areas.2.harbour': true }, /^map\.areas\[2\]\.harbour: unknown key/],
  ])('with %j is refused', (edits, message) => {
    expect(problemsOf(withMap, edits)).toEqual([expect.stringMatching(message)]);
  });
});

it.each([
  ['blocks', overland, []],
  ['blocks', overland, ['washington']],
  ['field armies', memphis, []],
  ['field armies', memphis, ['cairo']],
])('refuses a side with no supply source in %s', (_, file, sources) => {
  expect(problemsOf(file, { 'sides.confederate.sources': sources })).toEqual([
    expect.stringMatching(/^sides\.confederate\.sources: .*source/),
  ]);
});

describe('a limit', () => {
  it.each([
    [{ turns: 201 }, 'turns: at most 200, not 201'],
    [{ setup: new Array(1001).fill({}) }, 'setup: at most 1,000 pieces'],
    [{ 'map.areas': new Array(2001).fill({}) }, 'map.areas: at most 2,000 areas'],
    [{ summary: 'x'.repeat(5000) }, 'summary: at most 4,000 characters'],
    [{ junk: new Array(500).fill(new Array(500).fill(0)) }, 'a campaign file holds at most 200,000 values'],
  ])('is the only complaint of a file that is past it (%#)', (edits, message) => {
    expect(problemsOf(withMap, edits)).toEqual([message]);
  });

  it('on depth stops a file that would overflow the stack', () => {
    expect(problemsIn('['.repeat(100_000))).toEqual(['line 1: nested too deeply for a campaign']);
  });

  it('on size is known before the file is read', () => {
    expect(linesFrom(() => checkSize(5_000_000))).toEqual([]);
    expect(linesFrom(() => checkSize(6_200_000))).toEqual([
      'a campaign file is at most 5 MB, and this is 6.2',
    ]);
  });
});

describe.each(shippedCampaigns().map((setup) => [setup.campaign.id, setup] as const))('%s', (id, setup) => {
  it('is the same game from its file, and exported with or without its map', () => {
    for (const text of [
      readFileSync(`campaigns/${id}.json`, 'utf8'),
      shippedText(id, false),
      shippedText(id, true),
    ]) {
      expect(read(text)).toEqual(setup);
    }
  });
});

it.each([
  [{ 'rules.0': { rule: 'ban', title: 'Ban', when: 'never' } }, /^rules\[0\]\.rule: expected one of/],
  [{ ruleset: undefined, Ruleset: 'blocks' }, /^Ruleset: unknown key; did you mean "ruleset"/],
])('lists a misspelt area beside %j', (edits, message) => {
  expect(problemsOf(overland, { ...edits, 'setup.3.area': 'Culpepper' })).toEqual([
    expect.stringMatching(message),
    'setup[3].area: no area "Culpepper"; did you mean "culpeper"?',
  ]);
});

it('says that a name is outside the region in play, however it is typed', () => {
  expect(problemsOf(valley, { 'setup.0.area': 'Culpeper' })).toEqual([
    'setup[0].area: "culpeper" is outside the region that "within" names',
  ]);
});

it('reads a file indented with no-break spaces', () => {
  const read = (indent: string) => readCampaignText(JSON.stringify(overland, null, indent), MAPS);
  expect(read('\u00a0\u00a0')).toEqual(read('  '));
});
