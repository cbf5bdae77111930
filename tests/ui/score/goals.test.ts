import { expect, test } from 'vitest';
import { findCampaign, shippedCampaigns } from '../../../src/campaign/catalogue';
import { seedFrom } from '../../../src/engine/dice';
import { nearestGoals } from '../../../src/engine/goals';
import { type Side, SIDES } from '../../../src/engine/side';
import { refereeFor } from '../../../src/games/registry';
import { goalRows } from '../../../src/ui/kit/goal-rows';
import { diceFrom } from '../../games/random-games';
import { playedOut, scoreIn } from './scored';

function opening(id: string, viewer: Side = 'union') {
  const referee = refereeFor(findCampaign(id)!);
  const { scenario } = referee;
  const view = referee.view(referee.start(seedFrom(1)).moment.position, viewer);
  const area = (name: string) => scenario.map.areas.findIndex((each) => each.id === name);
  /** Every goal that is left, with these changes to the view. */
  const titles = (side: Side, changes = {}) =>
    nearestGoals(scenario.map, scoreIn(scenario, { ...view, ...changes }).goalsOf(side)).map(
      ({ title, nearest }) =>
        typeof title === 'string' ? title : title(scenario.map.areas[nearest!.area].name),
    );
  return { scenario, view, area, titles };
}

test('an objective is offered with its worth, its distance and its place on the map', () => {
  const { scenario, view, area } = opening('piedmont-1864');
  expect(goalRows(scenario.map, scoreIn(scenario, view), 'union')).toContainEqual({
    label: 'Take Staunton',
    note: expect.stringMatching(/^\d links from /),
    pay: '7 VP',
    area: area('staunton'),
  });
});

test('a place that is too far for the turns left is left out, and so is a raid that could not come back', () => {
  const { titles } = opening('valley-1864');
  expect(titles('union')).toEqual(expect.arrayContaining(['Take Staunton', 'Send cavalry on a raid']));
  const last = titles('union', { turn: 10 });
  expect(last).toContain('Take Winchester');
  expect(last).not.toContain('Take Staunton');
  expect(last).not.toContain('Send cavalry on a raid');
  // The Union moves first, so it has no march left while the Confederacy plays the last turn.
  expect(titles('union', { turn: 10, active: 'confederate' })).not.toContain('Take Winchester');
});

test('what pays once is not offered again, and what the enemy has taken can be taken back', () => {
  const { titles, view, area } = opening('overland-1864');
  const title = 'Virginia Central Railroad cut';
  expect(titles('union')).toContain(title);
  expect(
    titles('union', { awards: [{ side: 'union', source: 'bounty', index: 0, vp: 1, turn: 1 }] }),
  ).not.toContain(title);
  const control = view.control.with(area('staunton'), 'union');
  expect(titles('union', { control })).not.toContain('Take Staunton');
  expect(titles('confederate', { control })).toContain('Take back Staunton');
});

test.each([
  ['early-1864', 'confederate', ['Levy at Frederick', 'Point Lookout', 'Take Washington']],
  ['early-1864', 'union', ['Keep enemy infantry from ending south of the Potomac']],
  [
    'gettysburg-1863',
    'confederate',
    ['Win a battle with Lee', 'Pennsylvania towns entered', 'Inflict losses'],
  ],
  ['burnside-1862', 'union', ['Hold objectives worth 16 VP']],
  ['west-1861', 'confederate', ['Win a battle', 'Beat the enemy’s gunboats', 'Wait for Kentucky to secede']],
  ['twin-rivers-1862', 'union', ['Take Nashville', 'Win a battle', 'Sink a ship']],
  [
    'meade-1862',
    'union',
    ['Take Military Road', 'Heavy casualties for A. P. Hill', 'Inflict the greater losses'],
  ],
  ['fredericksburg-1862', 'confederate', ['Hold Sunken Road', 'Heavy casualties for II Corps']],
  ['first-year-1861', 'confederate', ['Take Cairo', 'Take St. Louis']],
  ['war-1862', 'confederate', ['Hold Washington for two turns running', 'Take Baltimore']],
] as const)('the special rules of %s give the %s side its ways', (id, side, expected) => {
  expect(opening(id, side).titles(side)).toEqual(expect.arrayContaining([...expected]));
});

test('a city is offered with the men that its home guard calls for, and a neutral one is not', () => {
  const { scenario, view, titles } = opening('first-year-1861');
  expect(goalRows(scenario.map, scoreIn(scenario, view), 'union')).toContainEqual(
    expect.objectContaining({ label: 'Take Nashville', note: expect.stringMatching(/needs [\d,]+ men$/) }),
  );
  expect(titles('union')).not.toContain('Take Louisville');
});

test('on the last turn of a war, two turns cannot be held, and armies that have stopped take nothing', () => {
  const { titles, view, scenario } = opening('war-1862');
  const board = { ...view.board, turn: scenario.lastTurn };
  expect(titles('confederate', { board })).toContain('Take Washington');
  expect(titles('confederate', { board })).not.toContain('Hold Washington for two turns running');
  expect(titles('confederate', { board: { ...board, phase: 'reinforcements' } })).toEqual([]);
});

test.each(shippedCampaigns().map(({ campaign }) => campaign.id))(
  'in %s the score and the ways are the same whatever the enemy hides',
  (id) => {
    const { referee, scenario, positions } = playedOut(id, 3);
    const told = (position) => {
      const score = scoreIn(scenario, referee.view(position, 'union'));
      return [score.leads, score.ledgers, SIDES.map((side) => goalRows(scenario.map, score, side))];
    };
    const asked = positions.filter((position) => referee.look(position).decision?.side === 'union');
    for (const position of asked.filter((_, nth) => nth % Math.ceil(asked.length / 5) === 0)) {
      const state = referee.rules.imagine(scenario, referee.view(position, 'union'), diceFrom(7));
      expect(told({ ...position, state })).toEqual(told(position));
      expect(JSON.stringify(told(position))).not.toMatch(/undefined|NaN|Infinity/);
    }
  },
);
