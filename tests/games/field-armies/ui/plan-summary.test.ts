import { expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import type { FieldArmyTypes } from '../../../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { planSummary } from '../../../../src/games/field-armies/ui/plan-summary';
import { namesOf } from '../../../../src/games/field-armies/ui/names';

const referee = refereeFor(findCampaign('memphis-1862') as Setup<FieldArmyTypes>);
const names = namesOf(referee.scenario);
const { board } = referee.start(seedFrom(1)).moment.view;
const marker = (army: number) => ({ type: 'marker', army }) as const;
const PASS = { type: 'pass' } as const;

test('markers are counted for each army', () => {
  expect(planSummary({ names, board }, [marker(0), marker(1), marker(0), PASS])).toBe(
    'The plan: place 3 markers on armies A (2) and B.',
  );
});

test('a muster names where an army is raised', () => {
  const raise = { type: 'raise', area: 0, units: [], commander: 0 } as const;
  expect(planSummary({ names, board }, [raise, { type: 'assign', army: 0, commander: 1 }, PASS])).toBe(
    `The plan: raise an army at ${names.area(0)} and post 1 commander.`,
  );
});

test('one step and a pass need no summing up', () => {
  expect(planSummary({ names, board }, [marker(0), PASS])).toBeNull();
});

test('a plan that has not settled the number of markers says that more may follow', () => {
  expect(planSummary({ names, board }, [marker(0), marker(1)])).toMatch(
    /^For now, place 2 markers on armies A and B\. Spare markers may follow.*discarded\.$/,
  );
  expect(planSummary({ names, board }, [marker(0)])).toMatch(
    /^You have 0 markers down, and the enemy 0\. Spare/,
  );
});
