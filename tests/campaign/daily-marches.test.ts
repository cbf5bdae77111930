import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import monocacy from '../../campaigns/monocacy-1864.json';
import overland from '../../campaigns/overland-1864.json';
import war from '../../campaigns/war-1862.json';
import { playOut } from '../../src/ai/play-out';
import { MAPS } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';
import { SpecialRuleEntry } from '../../src/games/daily-marches/rules/special';
import { refereeFor } from '../../src/games/registry';
import { edited, linesFrom } from './edited';

const problemsOf = (file: object, edits: Record<string, unknown>) =>
  linesFrom(() => readCampaignText(JSON.stringify(edited(file, edits)), MAPS));

it.each([
  [
    { 'units.0.manpower': undefined, 'units.0.manpwer': 1 },
    'units[0].manpwer: unknown key; did you mean "manpower"?',
  ],
  [{ 'units.0.hex': '9917' }, 'units[0].hex: hex 9917 is off the map, which is 3511 to 5224'],
  [{ 'units.0.hex': 'Urbana' }, 'units[0].hex: a hex is four digits, such as "4317"'],
  [
    { 'units.6.corps': 'breckenridge' },
    'units[6].corps: no leader "breckenridge"; did you mean "breckinridge"?',
  ],
  [{ 'rules.2.unit': 'stanton' }, 'rules[2].unit: no unit "stanton"; did you mean "staunton"?'],
  [{ 'scoring.1.hexes': 'georgetown' }, 'scoring[1].hexes: no region "georgetown"'],
  [{ 'scoring.1.hexes': ['4317'] }, 'scoring[1].hexes: expected text in quotes, not a list'],
  [{ 'victory.levels': [5, 4, 3, 2, 1] }, 'victory.levels: they must rise'],
  [
    { map: 'virginia' },
    'map: "daily-marches" needs a map of hexes, and "virginia" is one of areas; try culpeper,',
  ],
])('%j is refused in one line', (edits, line) => {
  expect(problemsOf(monocacy, edits)).toEqual([expect.stringContaining(line)]);
});

it.each([overland, war])('$id on a map of hexes is told so, and not of every area that it lacks', (file) => {
  expect(problemsOf(file, { map: 'monocacy' })).toEqual([
    expect.stringMatching(/^map: ".*" needs a map of areas, and "monocacy" is one of hexes; try .*virginia/),
  ]);
});

const PAGE = readFileSync('docs/daily-march-campaigns.md', 'utf8');

it('the example in the docs plays to its end', () => {
  const setup = readCampaignText(PAGE.match(/```json\n([^`]*)```/)![1], MAPS);
  expect(playOut(refereeFor(setup), 1).last.view.result).not.toBeNull();
});

it('the docs have a row for each special rule, with all its fields', () => {
  for (const { entries } of SpecialRuleEntry.options) {
    const { rule, ...fields } = entries;
    const row = PAGE.split('\n').find((line) => line.startsWith(`| \`${rule.literal}\``));
    for (const field of [rule.literal, ...Object.keys(fields)]) expect(row).toContain(`\`${field}\``);
  }
});
