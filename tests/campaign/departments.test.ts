import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import firstYear from '../../campaigns/first-year-1861.json';
import { playOut } from '../../src/ai/play-out';
import { MAPS } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';
import { Campaign } from '../../src/games/departments/rules/campaign';
import { ITEMS } from '../../src/games/departments/rules/state';
import { refereeFor } from '../../src/games/registry';
import { edited, linesFrom } from './edited';

const PAGE = readFileSync('docs/department-campaigns.md', 'utf8');
const EXAMPLE = JSON.parse(PAGE.match(/```json\n([^`]*)```/)![1]);

const problemsOf = (file: object, edits: Record<string, unknown>) =>
  linesFrom(() => readCampaignText(JSON.stringify(edited(file, edits)), MAPS));

it('the example in the docs has three seats, and plays to its end', () => {
  const referee = refereeFor(readCampaignText(JSON.stringify(EXAMPLE), MAPS));
  expect(referee.seats).toEqual(['union', 'union-2', 'confederate']);
  expect(playOut(referee, 1).last.view.result).not.toBeNull();
});

it('the docs name every field and item', () => {
  const { departments, sides } = Campaign.entries;
  const force = departments.item.entries.forces.item;
  const fields = [Campaign, sides.entries.union, departments.item, force].flatMap(({ entries }) =>
    Object.keys(entries),
  );
  const pages = PAGE + readFileSync('docs/campaigns.md', 'utf8').split('## Blocks')[0];
  expect([...fields, ...ITEMS].filter((name) => !pages.includes(`\`${name}\``))).toEqual(['$schema']);
});

it.each([
  [{ start: '1862-02-10' }, 'start: a turn begins on the 1st or the 16th'],
  [{ 'cities.nashvile': 5 }, 'cities.nashvile: no area "nashvile"; did you mean "nashville"?'],
  [{ 'cities.atlanta': 25 }, 'cities.atlanta: "atlanta" is outside the region that "within" names'],
  [{ 'departments.0.forces.0.infantry': 0 }, 'departments[0].forces[0]: a force needs a brigade'],
  [
    { 'departments.0.forces.0.area': 'memphis' },
    'departments[0].forces[0].area: the Union does not hold "memphis"',
  ],
  [{ 'departments.2.forces.1.turn': 5 }, 'departments[2].forces[1].turn: the last turn is 4'],
  [{ 'departments.0.squadrons.0.ships': ['ironcald'] }, 'did you mean "ironclad"?'],
  [{ 'departments.0.squadrons.0.area': 'munfordville' }, 'squadrons[0].area: it is not on a navigable river'],
  [{ 'departments.2.wishes': ['siege-guns'] }, 'departments[2].wishes[0]: the Confederacy cannot make it'],
  [
    { 'departments.2.with': 'ohio' },
    'departments[2].with: it must be an earlier department of the same side',
  ],
  [
    { 'departments.1.areas': ['munfordville', 'cairo'] },
    'departments[1].areas[1]: "cairo" is already in a department',
  ],
  [{ 'sides.union.recruits': { '62': 2 } }, 'a year has four figures'],
  [{ 'victory.par': 2.5 }, 'victory: these points are whole numbers'],
])('%j is refused in one line', (edits, line) => {
  expect(problemsOf(EXAMPLE, edits)).toEqual([expect.stringContaining(line)]);
});

it('land that nobody holds is named', () => {
  expect(problemsOf(firstYear, { kentucky: undefined })).toEqual([
    expect.stringMatching(/^departments: no department holds "/),
  ]);
});
