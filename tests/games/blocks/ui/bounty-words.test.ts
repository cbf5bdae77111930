import { expect, test } from 'vitest';
import { PETERSBURG, VALLEY } from '../rules/support/campaigns';
import { bountiesAt, bountyWords } from '../../../../src/games/blocks/rules/special/bounties';

function wordsAt({ referee: { scenario } }: typeof VALLEY, id: string) {
  const area = scenario.map.areas.findIndex((each) => each.id === id);
  return bountiesAt(scenario, area).map((bounty) => bountyWords(scenario, bounty));
}

test('an area of the harvest says what each side earns, and names its district', () => {
  expect(wordsAt(VALLEY, 'staunton')).toEqual([
    'Harvest burned along the Turnpike: 1 VP a turn to the Union for infantry in New Market, Harrisonburg or Staunton.',
    'Harvest gathered along the Turnpike: ½ VP a turn to the Confederacy for infantry in New Market, Harrisonburg or Staunton.',
  ]);
});

test('an area of a wide region does not list the rest', () => {
  expect(wordsAt(PETERSBURG, 'rockville')).toEqual([
    'Infantry north of the Potomac: 1 VP a turn to the Confederacy for infantry here.',
  ]);
});
