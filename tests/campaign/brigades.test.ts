import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import meade from '../../campaigns/meade-1862.json';
import { playOut } from '../../src/ai/play-out';
import { MAPS } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';
import type { BrigadeTypes } from '../../src/games/brigades/rules';
import { Campaign } from '../../src/games/brigades/rules/campaign';
import { refereeFor } from '../../src/games/registry';
import { boldPlays } from '../games/brigades/rules/support/bold';
import { edited, linesFrom } from './edited';

const PAGE = readFileSync('docs/brigade-campaigns.md', 'utf8');
const EXAMPLE = JSON.parse(PAGE.match(/```json\n([^`]*)```/)![1]);

const read = (file: object, edits = {}) => readCampaignText(JSON.stringify(edited(file, edits)), MAPS);
const problemsOf = (file: object, edits) => linesFrom(() => read(file, edits));

it('in the docs’ example the Confederacy moves first, and earns footholds that bring on the Union’s cavalry', () => {
  const referee = refereeFor<BrigadeTypes>(read(EXAMPLE));
  expect(playOut(referee, 1).last.view).toMatchObject({ turn: 8, side: 'union', result: expect.anything() });

  const plays = boldPlays(referee, 20);
  const events = plays.flatMap(({ after }) => after.reports.table);
  const sidesOf = (type: string) => new Set(events.flatMap((each) => (each.type === type ? each.side : [])));
  expect(events[0]).toMatchObject({ type: 'half-turn', side: 'confederate', turn: 1 });
  expect(sidesOf('foothold')).toEqual(new Set(['confederate']));
  expect(sidesOf('released')).toEqual(new Set(['union']));
  for (const type of ['arrives', 'charge', 'result']) expect(sidesOf(type).size).toBe(2);
});

it('the docs name every field', () => {
  const fieldsOf = ({ entries = {}, item, wrapped }): string[] => [
    ...Object.entries(entries).flatMap(([name, inner]) => [name, ...fieldsOf(inner)]),
    ...[item, wrapped].flatMap((inner) => (inner ? fieldsOf(inner) : [])),
  ];
  // Links are the map's business.
  const entries = { ...Campaign.entries, links: {} };
  const pages = PAGE + readFileSync('docs/campaigns.md', 'utf8').split('## Blocks')[0];
  expect(fieldsOf({ entries }).filter((name) => !pages.includes(`\`${name}\``))).toEqual(['$schema']);
});

const [ADAMS, FORD] = ['sides.union.divisions.0', 'sides.confederate.divisions.0'];
const brigades = (count: number) => Array(count).fill({ name: 'Gray', stands: 9, at: 'pike' });

it.each([
  [{ map: 'virginia' }, 'map: "virginia" is no battlefield: it needs a "field"'],
  [{ 'map.areas.2.ground': ['wood'] }, 'did you mean "woods"?'],
  [{ 'map.areas.3.faces': ['pike'] }, 'map.areas[3].faces: '],
  [{ date: '1863-06-31' }, 'date: that month has no such day'],
  [{ date: '20 June 1863' }, 'date: a date is written as "1862-12-13"'],
  [{ start: '5 pm' }, 'start: a time is written as "12:00"'],
  [{ twilight: 9 }, 'twilight: the battle has only 8 turns'],
  [{ footholds: 17 }, 'footholds: no more than 16 can be earned'],
  [{ 'sectors.0.key.areas': ['rige'] }, 'sectors[0].key.areas[0]: no area "rige"; did you mean "ridge"?'],
  [
    { 'map.links.3': { between: ['wheat', 'ridge'], crosses: 'river' }, 'map.links.4.crosses': 'barrier' },
    'sectors[0].key.areas: rivers or barriers cut it off from the attacker',
  ],
  [{ 'sides.union.rear': ['pike', 'frm'] }, 'sides.union.rear[1]: no area "frm"'],
  [{ [`${ADAMS}.command`]: 'first' }, 'sides.union.divisions[0].command: no command "first"'],
  [{ [`${ADAMS}.brigades.0.stands`]: 1 }, 'brigades[0].stands: at least 2, not 1'],
  [{ [`${ADAMS}.brigades.0.at`]: 'releif' }, 'did you mean "relief"?'],
  [{ [`${FORD}.brigades.0.at`]: 'knoll' }, 'brigades[0].at: both sides start in "knoll"'],
  [{ [`${FORD}.corps`]: undefined }, 'sides.confederate.corps[0].with: that division is not of his corps'],
  [{ [`${FORD}.batteries.0`]: 'wood', 'map.areas.2.ground': ['swamp'] }, 'guns cannot stand in "wood"'],
  [{ [`${FORD}.batteries.0`]: 'irwin', [`${FORD}.brigades`]: brigades(5) }, '"pike" holds only 4 brigades'],
  [
    { [`${ADAMS}.brigades.0.at`]: 'farm', [`${FORD}.brigades.0.at`]: 'ridge' },
    '"ridge" is a key position, which the attacker cannot start in',
  ],
  [{ [`${FORD}.brigades.2.at`]: 'pike' }, 'arrivals[0]: no brigade or battery is "at" "irwin"'],
  [{ [`${ADAMS}.batteries.0`]: 'irwin' }, 'arrivals[0]: it has troops of both sides'],
  [{ 'arrivals.0.turn': 9 }, 'arrivals[0].turn: the battle has only 8 turns'],
  [{ 'arrivals.1.turn': 2 }, 'arrivals[1]: an arrival needs just one of "turn", "afterKey" and "afterMove"'],
  [{ 'arrivals.1.afterKey': 'ridge' }, 'arrivals[1].afterKey: no sector "ridge"'],
  [
    { 'arrivals.1.afterKey': undefined, 'arrivals.1.afterMove': { division: 'frod', enters: ['wood'] } },
    'arrivals[1].afterMove.division: no division "frod"; did you mean "ford"?',
  ],
  [
    { 'sides.union.roads': [{ between: ['farm', 'farm'], turns: 1 }] },
    'sides.union.roads[0].between: it leads back to where it began',
  ],
])('%j is refused in one line', (edits, line) => {
  expect(problemsOf(EXAMPLE, edits)).toEqual([expect.stringContaining(line)]);
});

it.each([
  [{ [`${ADAMS}.brigades.0.at`]: 'depot' }, '"depot" is outside the region that "within" names'],
  [{ [`${ADAMS}.batteries.0`]: 'pollocks-mill' }, 'only fixed guns may stand there'],
])('on the shipped field, %j is refused in one line', (edits, line) => {
  expect(problemsOf(meade, edits)).toEqual([expect.stringContaining(line)]);
});
