import { expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import type { FieldArmyTypes } from '../../../../src/games/field-armies/rules';
import type { Action } from '../../../../src/games/field-armies/rules/actions';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { planSummary } from '../../../../src/games/field-armies/ui/plan-summary';
import { namesOf } from '../../../../src/games/field-armies/ui/names';
import { whyLine } from '../../../../src/ui/kit/reasons';
import { type Example, example } from '../rules/support/example';
import { depot, march, redoubt, removeDepot, type Said } from '../rules/support/orders';

const referee = refereeFor(findCampaign('memphis-1862') as Setup<FieldArmyTypes>);
const names = namesOf(referee.scenario);
const { view } = referee.start(seedFrom(1)).moment;
const board = { ...view.board, step: 'markers' };
const gistOf = (plan: Action[]) =>
  planSummary({ scenario: referee.scenario, names, view, board, latest: [], log: [] }, plan).gist;
const marker = (army: number) => ({ type: 'marker', army }) as const;
const PASS = { type: 'pass' } as const;

test('markers are counted for each army', () => {
  expect(gistOf([marker(0), marker(1), marker(0), PASS])).toBe(
    'The plan: place 3 markers on armies A (2) and B.',
  );
});

test('a muster names where an army is raised', () => {
  const raise = { type: 'raise', area: 0, units: [], commander: 0 } as const;
  expect(gistOf([raise, { type: 'assign', army: 0, commander: 1 }, PASS])).toBe(
    `The plan: raise an army at ${names.area(0)} and post 1 commander.`,
  );
});

test('one step and a pass need no summing up', () => {
  expect(gistOf([marker(0), PASS])).toBeNull();
});

test('a plan that has not settled the number of markers says that more may follow', () => {
  expect(gistOf([marker(0), marker(1)])).toMatch(
    /^The plan: place 2 markers on armies A and B\. Spare markers may follow/,
  );
  expect(gistOf([marker(0)])).toMatch(/^You have 0 markers down, and the enemy 0\. Spare/);
});

function why(game: Example, ...plan: Said[]) {
  const { scenario, board } = game;
  const context = {
    scenario,
    names: namesOf(scenario),
    view: game.view('union'),
    board,
    latest: [],
    log: [],
  };
  return whyLine(
    planSummary(
      context,
      plan.map((said) => said(game)),
    ).reasons,
    true,
  );
}

test('an attack says what it takes and at what odds, and a march what it threatens', () => {
  const sketch = { cities: { town: 3 }, union: { camp: 'A IIII' }, confederate: { town: 'E II' } };
  const game = example(sketch).withMarkers('A');
  expect(why(game, march('A', 'ford town'))).toMatch(/^Takes town, 3 VP, at [\d–]+%\.$/);
  expect(why(game, march('A', 'ford'))).toBe('Threatens town, 3 VP.');
});

test('works say whom they feed and what they hold', () => {
  const sketch = {
    roads: 'a-b-c-d-e-f-g-h-i-j',
    north: 'a',
    sources: { union: 'a' },
    holds: { union: 'd e g' },
    cities: { d: 0, e: 0, g: 2 },
    union: { g: 'A II' },
  };
  const hungry = example(sketch).until('union redoubts');
  expect(why(hungry, depot('e'))).toBe('Brings army A back into supply.');
  expect(why(hungry, redoubt('g'))).toBe('Holds g, 2 VP, and digs in.');
  const fed = example({ ...sketch, depots: { union: 'd e' } }).until('union redoubts');
  expect(why(fed, removeDepot('d'))).toBe('Keeps army A fed. Spends less on depots.');
  expect(why(fed, removeDepot('d'), removeDepot('e'))).toBe('Spends less on depots.');
});
